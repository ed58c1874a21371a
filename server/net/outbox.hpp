// The stream under a WebSocket. Every write, Beast's own control frames included, goes whole into
// one bounded buffer, so writes never wait and frames never interleave. The buffer is sent a moment
// later, so that several messages to one client cost one system call. What can wait is sent a few
// clients at a time, between other work, so that a crowd of spectators holds up nobody's game.
#pragma once

#include <algorithm>
#include <boost/asio/append.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/role.hpp>
#include <boost/intrusive/list.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/limits.hpp"
#include "server/net/socket.hpp"

namespace ladders {

class Outbox : public boost::intrusive::list_base_hook<
                   boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
public:
  using executor_type = Socket::executor_type;
  using error_code = boost::system::error_code;

  explicit Outbox(PacedSocket socket) : socket_(std::move(socket)) {
    error_code ignored;
    next_layer().non_blocking(true, ignored);
  }

  Outbox(const Outbox&) = delete;
  Outbox& operator=(const Outbox&) = delete;

  ~Outbox() { send(); }

  // The owner is kept alive while a write waits.
  void set_owner(std::weak_ptr<void> owner) { owner_ = std::move(owner); }

  void add(std::string_view header, std::string_view payload, bool can_wait) {
    unsent_.append(header).append(payload);
    largest_ = std::max(largest_, payload.size());
    send_soon(can_wait);
  }

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_.next_layer(); }
  PacedSocket& paced() { return socket_; }

  template <class Buffers, class Handler>
  auto async_read_some(const Buffers& buffers, Handler&& handler) {
    // The system call for one buffer is cheaper than the one for several.
    return socket_.async_read_some(boost::beast::buffers_front(buffers),
                                   std::forward<Handler>(handler));
  }

  // Beast asks for the forms that block or throw too, but never calls them here.
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, error_code& error);
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers);

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, error_code& error) {
    error = {};
    const std::size_t size = boost::asio::buffer_size(buffers);
    const std::size_t end = unsent_.size();
    unsent_.resize(end + size);
    boost::asio::buffer_copy(boost::asio::buffer(unsent_) + end, buffers);
    send_soon();
    return size;
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    error_code error;
    const std::size_t size = write_some(buffers, error);
    boost::asio::post(get_executor(),
                      boost::asio::append(std::forward<Handler>(handler), error, size));
  }

  // Sends what is left and then the end of the stream, and reads until the peer has done likewise.
  // Closing at once could reset the connection, and the peer would lose our last words.
  template <class Handler>
  friend void async_teardown(boost::beast::role_type /*role*/, Outbox& outbox, Handler&& handler) {
    outbox.ending_ = true;
    outbox.send_soon();
    drain(outbox.socket_,
          [handler = std::forward<Handler>(handler)]() mutable { handler(error_code{}); });
  }

  // Whatever is under way on the socket then fails.
  void close() {
    socket_.close();
    std::string().swap(unsent_);
  }

private:
  using Queue = boost::intrusive::list<Outbox, boost::intrusive::constant_time_size<false>>;

  // Of those that can wait, this many are sent in each turn of the loop, or as many as the others.
  static constexpr std::size_t least_a_turn = 32;

  void send_soon(bool can_wait = false) {
    if (unsent_.size() > limits::unsent_bytes) send();
    if (unsent_.size() > limits::unsent_bytes + largest_) close();
    if (blocked_ || (can_wait && is_linked())) return;
    unlink();
    (can_wait ? later_ : due_).push_back(*this);
    post_turn(get_executor());
  }

  static void post_turn(const executor_type& executor) {
    if (!std::exchange(turn_posted_, true)) boost::asio::post(executor, take_turn);
  }

  static void take_turn() {
    turn_posted_ = false;
    std::size_t sent = 0;
    for (; !due_.empty(); ++sent) due_.front().send_or_wait();
    for (std::size_t left = std::max(sent, least_a_turn); left > 0 && !later_.empty(); --left) {
      later_.front().send_or_wait();
    }
    if (!later_.empty()) post_turn(later_.front().get_executor());
  }

  void send_or_wait() {
    unlink();
    send();
    blocked_ = !unsent_.empty();
    if (blocked_) {
      next_layer().async_wait(Socket::wait_write,
                              [this, owner = owner_.lock()](error_code) { send_or_wait(); });
    } else if (ending_) {
      error_code ignored;
      next_layer().shutdown(Socket::shutdown_send, ignored);
    }
  }

  void send() {
    if (unsent_.empty()) return;
    error_code error;
    unsent_.erase(0, next_layer().write_some(boost::asio::buffer(unsent_), error));
    if (error && error != boost::asio::error::would_block) close();
    if (!unsent_.empty()) return;
    std::string().swap(unsent_);
    largest_ = 0;
  }

  // The outboxes that have something to send. Shared by all, since one loop owns every socket.
  static inline Queue due_;
  static inline Queue later_;
  static inline bool turn_posted_ = false;

  PacedSocket socket_;
  // Whole frames, less whatever the socket has taken of the first.
  std::string unsent_;
  // The largest message since that was empty. A group's can be more than the limit by itself.
  std::size_t largest_ = 0;
  // It is waiting for the socket to take more, and so is in neither queue.
  bool blocked_ = false;
  // The stream is to end after what is unsent.
  bool ending_ = false;
  std::weak_ptr<void> owner_;
};

}  // namespace ladders
