#include "server/net/listener.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <stdexcept>
#include <utility>

#include "core/text.hpp"

namespace ladders {
namespace {

using boost::asio::ip::tcp;
using boost::system::error_code;

// A failed accept leaves its connection waiting, so trying again at once would spin.
constexpr std::chrono::milliseconds pause_after_failure{100};

}  // namespace

Listener::Listener(boost::asio::io_context& loop, const std::string& host, std::uint16_t port)
    : acceptor_(loop.get_executor()), pause_(loop.get_executor()) {
  try {
    const tcp::endpoint endpoint = *tcp::resolver(loop).resolve(host, std::to_string(port)).begin();
    acceptor_.open(endpoint.protocol());
    acceptor_.set_option(tcp::acceptor::reuse_address(true));
    // Accepted sockets inherit these two.
    acceptor_.set_option(tcp::no_delay(true));
    acceptor_.set_option(tcp::acceptor::send_buffer_size(limits::socket_buffer_bytes));
    acceptor_.bind(endpoint);
    acceptor_.listen();
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        error.code() == boost::asio::error::address_in_use
            ? fmt::format("Port {} is already in use. Stop what is using it, or choose another "
                          "with --port.",
                          port)
            : fmt::format("Cannot listen on {} port {}: {}.", printable(host), port,
                          error.code().message()));
  }
}

void Listener::accept(const HttpContext& context) {
  acceptor_.async_accept([this, &context](error_code error, Socket socket) {
    if (!acceptor_.is_open()) return;
    if (error && !failing_) spdlog::warn("Cannot accept connections for now: {}.", error.message());
    failing_ = error.failed();
    if (!error) {
      keep(serve_http(std::move(socket), context));
      accept(context);
      return;
    }
    pause_.expires_after(pause_after_failure);
    pause_.async_wait([this, &context](error_code cancelled) {
      if (!cancelled) accept(context);
    });
  });
}

void Listener::keep(std::weak_ptr<PacedSocket> connection) {
  if (connections_.size() == connections_.capacity()) {
    std::erase_if(connections_, [](const auto& each) { return each.expired(); });
    connections_.reserve(2 * connections_.size());
  }
  connections_.push_back(std::move(connection));
}

void Listener::stop() {
  error_code ignored;
  acceptor_.close(ignored);
  pause_.cancel();
  for (const auto& connection : connections_) {
    if (const auto socket = connection.lock()) socket->close();
  }
}

}  // namespace ladders
