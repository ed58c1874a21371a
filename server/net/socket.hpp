#pragma once

#include <array>
#include <boost/asio/ip/tcp.hpp>
#include <memory>
#include <utility>

#include "server/loop/timer.hpp"

namespace ladders {

using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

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
