// Connects on a thread of its own: libpq looks names up with a call that blocks, even in its
// non-blocking mode.
#pragma once

#include <boost/asio/post.hpp>
#include <functional>
#include <future>
#include <memory>
#include <string>

#include "core/invariant.hpp"
#include "server/journal/postgres/connection.hpp"

namespace ladders::postgres {

class Connector {
public:
  using Connected = std::function<void(tl::expected<Handle, std::string>)>;

  Connector(boost::asio::io_context& io, std::string url) : io_(io), url_(std::move(url)) {}

  bool busy() const { return attempt_.valid(); }

  // Answers on the loop, unless this has been destroyed by then.
  void connect(Connected connected) {
    invariant(!busy(), "there is one attempt to connect at a time");
    auto answer = [this, alive = std::weak_ptr(lifetime_), connected = std::move(connected)] {
      if (!alive.expired()) connected(attempt_.get());
    };
    attempt_ = std::async(std::launch::async, [this, answer = std::move(answer)] {
      auto handle = postgres::connect(url_);
      boost::asio::post(io_, answer);
      return handle;
    });
  }

private:
  boost::asio::io_context& io_;
  const std::string url_;
  std::shared_ptr<const bool> lifetime_ = std::make_shared<const bool>();
  // Last, because it waits for its thread, which uses the rest.
  std::future<tl::expected<Handle, std::string>> attempt_;
};

}  // namespace ladders::postgres
