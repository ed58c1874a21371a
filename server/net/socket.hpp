#pragma once

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <chrono>
#include <memory>
#include <utility>

namespace ladders {

// Naming the loop's own executor saves Asio a virtual call and an allocation in each operation.
using Executor = boost::asio::io_context::executor_type;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;
using Clock = std::chrono::steady_clock;
using Timer = boost::asio::basic_waitable_timer<Clock, boost::asio::wait_traits<Clock>, Executor>;

// Reads and discards until the socket ends or is closed.
template <class Done>
void drain(Socket& socket, Done done) {
  auto bin = std::make_unique<std::array<char, 4096>>();
  const auto buffer = boost::asio::buffer(*bin);
  socket.async_read_some(buffer, [&socket, bin = std::move(bin), done = std::move(done)](
                                     boost::system::error_code error, std::size_t) mutable {
    error ? done() : drain(socket, std::move(done));
  });
}

}  // namespace ladders
