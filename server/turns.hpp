// Runs the event loop. Waking up costs about as much CPU as a move does, so a busy loop rests
// between turns and then does together all that has come. A quiet one never waits.
#pragma once

#include <boost/asio/io_context.hpp>
#include <chrono>
#include <cstddef>
#include <thread>

#include "server/net/socket.hpp"

namespace ladders {

inline void run_in_turns(boost::asio::io_context& loop) {
  constexpr std::chrono::milliseconds turn{2};
  // Two or three moves.
  constexpr std::size_t busy_handlers = 8;

  Clock::time_point turn_ends;
  std::size_t handlers = 0;
  while (loop.run_one() > 0) {
    if (const Clock::time_point now = Clock::now(); now >= turn_ends) {
      turn_ends = now + turn;
      handlers = 0;
    }
    handlers += 1 + loop.poll();
    if (handlers >= busy_handlers) std::this_thread::sleep_until(turn_ends);
  }
}

}  // namespace ladders
