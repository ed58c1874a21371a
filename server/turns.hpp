// Runs the event loop. Waking up costs more than a move does, and a commit more than several, so a
// busy loop rests between turns and then does together all that has come. A quiet one never waits.
#pragma once

#include <boost/asio/io_context.hpp>
#include <chrono>
#include <cstddef>
#include <thread>

namespace ladders {

inline void run_in_turns(boost::asio::io_context& loop) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds turn{4};
  // About four moves.
  constexpr std::size_t busy_handlers = 32;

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
