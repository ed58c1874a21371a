// One connection to PostgreSQL, on the event loop. It runs one statement at a time and never
// blocks.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/steady_timer.hpp>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "core/limits.hpp"
#include "server/journal/postgres/pq.hpp"

namespace ladders::postgres {

struct Failure {
  std::string cause;
  // The connection is closed, and the statement may have been committed. Otherwise the database
  // refused the statement, and rolled it back.
  bool connection_lost = false;
};

using Result = tl::expected<Rows, Failure>;
using Reply = std::function<void(Result)>;

// A statement that takes longer than its limit loses the connection.
// No function that it is given is called from inside a call to it, or after `close`.
class Connection : public std::enable_shared_from_this<Connection> {
public:
  struct Events {
    // A notification's payload. It comes after the reply to any statement that ended before it.
    std::function<void(std::string_view)> notified;
    // The connection was lost between statements.
    std::function<void(const Failure&)> lost;
  };

  Connection(boost::asio::io_context& io, Handle handle, Events events);
  ~Connection() { close(); }

  bool busy() const { return reply_ != nullptr; }
  // Prepares the statement on its first use, and knows it again by its address.
  void run(const std::string& statement, Parameters parameters, Reply reply);
  void run_script(const std::string& script, Reply reply);
  void close();

private:
  void await_reply(Reply reply);
  void send(const std::string& name, const Parameters& parameters);
  void flush(bool queued);
  void await_input();
  void take_input();
  void take_results();
  void lose(std::string cause);

  // Null once it is closed.
  Handle handle_;
  Events events_;
  // libpq's socket, which is only waited on here.
  boost::asio::posix::stream_descriptor socket_;
  // For the statement under way.
  boost::asio::steady_timer deadline_;
  // The names of the prepared statements, by the address of their text.
  std::map<const std::string*, std::string> prepared_;
  // Set exactly while a statement is under way.
  Reply reply_;
  // Its result, which is held back until it is known to be committed.
  Rows rows_;
  // The loop is waiting for the socket to have input.
  bool reading_ = false;
};

}  // namespace ladders::postgres
