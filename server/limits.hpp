// Every limit that the server sets, each above what a school brings. docs/limits.md lists them.
#pragma once

#include <chrono>
#include <cstddef>

namespace ladders {

// So many at once, and then one for each interval.
struct Rate {
  int burst = 0;
  std::chrono::microseconds interval{};
};

namespace limits {

using namespace std::chrono_literals;

// Sizes and queues.
inline constexpr std::size_t message_bytes = std::size_t{32} * 1024;
inline constexpr std::size_t http_header_bytes = std::size_t{16} * 1024;
inline constexpr std::size_t http_body_bytes = std::size_t{128} * 1024;
inline constexpr std::size_t unsent_bytes = std::size_t{256} * 1024;
inline constexpr int socket_buffer_bytes = 128 * 1024;
inline constexpr std::size_t waiting_jobs = 256;

// Deadlines.
inline constexpr std::chrono::seconds http_request = 10s;
inline constexpr std::chrono::seconds farewell = 2s;
inline constexpr int heartbeats_outside_a_room = 4;

// In all. Options can change these two, and --no-rate-limits lifts them and all that follow.
inline constexpr std::size_t connections = 16'384;
inline constexpr std::size_t rooms = 200'000;

// For each connection. A roll that moves a piece is not counted as a request.
inline constexpr Rate requests{200, 20ms};
inline constexpr Rate emotes{10, 500ms};

// For each address.
inline constexpr std::size_t address_connections = 1'000;
inline constexpr Rate address_requests{10'000, 1ms};
inline constexpr Rate address_wrong_codes{150, 2s};
inline constexpr Rate address_rooms{500, 4s};
inline constexpr Rate address_games{1'000, 500ms};
inline constexpr Rate address_boards{300, 50ms};
inline constexpr Rate address_odds{500, 20ms};

}  // namespace limits
}  // namespace ladders
