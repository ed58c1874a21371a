// Unix time. The schema stores it in whole milliseconds.
#pragma once

#include <chrono>
#include <cstdint>

namespace ladders {

using Time = std::chrono::sys_time<std::chrono::microseconds>;

// For a timer that is not set.
inline constexpr Time never = Time::max();

constexpr std::int64_t to_ms(Time time) {
  return std::chrono::floor<std::chrono::milliseconds>(time).time_since_epoch().count();
}
constexpr Time from_ms(std::int64_t ms) { return Time{std::chrono::milliseconds{ms}}; }

}  // namespace ladders
