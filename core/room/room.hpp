// A room is a value. `decide` (decide.hpp) proposes an entry and changes nothing; `apply` is the
// only thing that changes a room's game, live and in recovery alike.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "core/game/snakes_and_ladders.hpp"
#include "ladders/v1/journal.pb.h"

namespace ladders {

using Time = std::chrono::sys_time<std::chrono::microseconds>;

constexpr std::int64_t to_ms(Time time) {
  return std::chrono::floor<std::chrono::milliseconds>(time).time_since_epoch().count();
}
constexpr Time from_ms(std::int64_t ms) { return Time{std::chrono::milliseconds{ms}}; }

class Room {
public:
  // A room to be made: it takes only `create` or `quick`.
  Room(std::uint64_t id, std::string code);
  // The snapshot must be sound.
  explicit Room(v1::Snapshot snapshot);

  // False if it is damaged, or holds a phase or rule from a newer release.
  static bool is_sound(const v1::Snapshot& snapshot);

  const v1::Snapshot& snapshot() const { return snapshot_; }
  const v1::State& state() const { return snapshot_.state(); }
  const v1::Hidden& hidden() const { return snapshot_.hidden(); }
  std::uint32_t seq() const { return snapshot_.seq(); }
  // When the present turn or wait began.
  Time clock() const { return from_ms(snapshot_.clock_ms()); }
  // Only while playing.
  const SnakesAndLadders& game() const { return game_.value(); }
  const std::string& stirs() const { return stirs_; }

  // Whether the entry comes next, and holds only events that this release knows.
  bool accepts(const v1::Entry& entry) const;
  void apply(const v1::Entry& entry, Time now);

  // Brings the start of the turn, and of each wait for a member, within these times. This is for
  // after an outage, so that nobody loses a turn or a seat to it.
  void clamp_clocks(Time earliest, Time latest);

private:
  void apply(const v1::Delta& delta, Time now);
  void set_up_game();

  v1::Snapshot snapshot_;
  std::optional<SnakesAndLadders> game_;
  std::string stirs_;
};

// Nothing if there is no such member.
const v1::Member* find_member(const v1::Hidden& hidden, std::uint32_t number);

inline bool is_connected(const v1::Member& member) { return member.node() != 0; }

}  // namespace ladders
