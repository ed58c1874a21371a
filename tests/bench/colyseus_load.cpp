// `ladders load --json` for peers/colyseus-server.js: the same sockets, timing and checks, with
// Colyseus's wire format in place of ours.
//
//   colyseus-load URL RATE WARM_UP SECONDS < ROUTES
//
// ROUTES has the WebSocket path of one reserved seat on each line, four to a room, in seat order.
#include <fmt/format.h>

#include <cstdint>
#include <iostream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "client-cli/load/dialect.hpp"

namespace ladders {
namespace {

constexpr int seats = 4;

// The first byte of a message.
enum Kind : std::uint8_t { join_room = 10, error = 11, room_data = 13, state = 14, patch = 15 };
// The server's own messages, and the fields of its state.
enum Request : std::uint8_t { start, roll };
enum Field : std::uint8_t { seq, next, die, squares };

// In a patch, this and a reference choose the structure that the following changes are to.
constexpr std::uint8_t switch_structure = 255;
constexpr std::uint8_t root = 0;
// A change to the root begins with a byte that has the operation above the field's number.
constexpr std::uint8_t field_mask = 0x3f;
constexpr char msgpack_uint32 = '\xce';

std::string bytes(std::initializer_list<std::uint8_t> values) {
  return {values.begin(), values.end()};
}

class ColyseusDialect final : public load::Dialect {
public:
  ColyseusDialect(std::string route, std::uint32_t seat) : route_(std::move(route)), seat_(seat) {}

  std::string route() const override { return route_; }

  std::string encode(const v1::ClientMessage& request) const override {
    if (request.has_start()) return bytes({room_data, start});
    if (!request.has_roll()) return {};
    std::string message = bytes({room_data, roll}) + msgpack_uint32;
    for (const int shift : {24, 16, 8, 0}) {
      message += static_cast<char>(request.roll().turn() >> shift);
    }
    return message;
  }

  bool decode(std::string_view payload, v1::ServerMessage& into, std::string& reply) override {
    if (payload.empty()) return false;
    switch (static_cast<std::uint8_t>(payload.front())) {
      case join_room: reply = bytes({join_room}); return true;
      case error: into.mutable_error()->set_message("Colyseus sent an error."); return true;
      case state:
        into.mutable_welcome()->set_seat(seat_);
        into.mutable_welcome()->mutable_state()->set_turn(1);
        return true;
      case patch: return read_patch(payload.substr(1), *into.mutable_delta());
      default: return false;
    }
  }

private:
  bool read_patch(std::string_view changes, v1::Delta& delta) {
    const bool playing = next_ != 0;
    bool complete = true;
    const auto take = [&]() -> std::uint32_t {
      complete = complete && !changes.empty();
      if (!complete) return 0;
      const auto byte = static_cast<std::uint8_t>(changes.front());
      changes.remove_prefix(1);
      return byte;
    };

    for (std::uint32_t structure = root; !changes.empty();) {
      const std::uint32_t head = take();
      if (head == switch_structure) {
        structure = take();
      } else if (structure != root) {
        take();  // Which piece,
        take();  // and its square.
      } else if ((head & field_mask) == seq) {
        for (const int shift : {0, 8, 16, 24}) delta.set_seq(delta.seq() | take() << shift);
      } else if (const std::uint32_t value = take(); (head & field_mask) == next) {
        next_ = value;
      }
    }

    if (playing) {
      delta.mutable_move()->set_next(next_);
    } else {
      delta.mutable_started()->set_first(next_);
    }
    return complete;
  }

  std::string route_;
  std::uint32_t seat_;
  std::uint32_t next_ = 0;
};

int drive(const std::vector<std::string>& arguments) {
  if (arguments.size() != 4) {
    fmt::print(stderr, "Usage: colyseus-load URL RATE WARM_UP SECONDS < ROUTES\n");
    return 2;
  }
  const auto server = parse_address(arguments[0]);
  if (!server) {
    fmt::print(stderr, "{}\n", server.error());
    return 2;
  }
  const std::vector<std::string> routes{std::istream_iterator<std::string>(std::cin), {}};
  const LoadOptions options{.servers = {*server},
                            .rooms = static_cast<int>(routes.size()) / seats,
                            .players = seats,
                            .rate = std::stod(arguments[1]),
                            .warm_up_seconds = std::stod(arguments[2]),
                            .seconds = std::stod(arguments[3]),
                            .json = true};
  return load::run_in_dialect(options, [&routes](int room, int client) {
    return std::make_unique<ColyseusDialect>(routes[room * seats + client], client + 1);
  });
}

}  // namespace
}  // namespace ladders

int main(int argc, char** argv) { return ladders::drive({argv + 1, argv + argc}); }
