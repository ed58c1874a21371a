// A room is a value. `decide` (decide.hpp) proposes an entry and changes nothing; `apply` is the
// only thing that changes a room's game, live and in recovery alike.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/game/snakes_and_ladders.hpp"
#include "core/ids.hpp"
#include "core/time.hpp"
#include "ladders/v1/journal.pb.h"

namespace ladders {

class Room {
public:
  // A room to be made, by its first entry.
  Room(RoomId id, std::string code);
  // Nothing unless the snapshot is sound: see soundness.hpp.
  static std::optional<Room> restore(v1::Snapshot snapshot);

  const v1::Snapshot& snapshot() const { return snapshot_; }
  const v1::State& state() const { return snapshot_.state(); }
  const v1::Hidden& hidden() const { return snapshot_.hidden(); }
  RoomId id() const { return RoomId{snapshot_.id()}; }
  // The last event applied.
  Seq seq() const { return Seq{snapshot_.seq()}; }
  bool is_stored() const { return seq() != Seq{}; }
  bool has_ended() const { return hidden().ended(); }
  // A group is stored as a room too: see group.hpp.
  bool is_group() const { return hidden().has_group(); }
  bool is_table() const { return hidden().has_table(); }
  // When the present turn or wait began.
  Time clock() const { return from_ms(snapshot_.clock_ms()); }
  // In all of this game's moves.
  int steps() const { return steps_; }
  // The state's board and rules, converted afresh.
  Variant variant() const;
  // Null if it has none of its own, as a table has not.
  const v1::Questions* deck() const { return deck_.get(); }
  // For a room that has been restored, the deck that was stored beside it.
  void set_deck(v1::Questions deck);
  // Only while playing.
  const SnakesAndLadders& game() const { return game_.value(); }
  Position position() const;

  // Whether the entry comes next, and holds only events that this release knows.
  bool accepts(const v1::Entry& entry) const;
  void apply(const v1::Entry& entry, Time now);

  // Brings the start of the turn, and of each wait for a member, within these times. This is for
  // after an outage, so that nobody loses a turn or a seat to it.
  void clamp_clocks(Time earliest, Time latest);

private:
  Room(v1::Snapshot snapshot, int steps);

  void apply(const v1::Delta& delta, Time now);
  void count_move(const v1::Move& move);

  // All that is stored of the room.
  v1::Snapshot snapshot_;
  int steps_ = 0;
  // The engine for the board and rules of the game that started last.
  std::optional<SnakesAndLadders> game_;
  // Copies of the room share it.
  std::shared_ptr<const v1::Questions> deck_;
};

inline MemberId id_of(const v1::Member& member) { return MemberId{member.number()}; }
inline NodeId node_of(const v1::Member& member) { return NodeId{member.node()}; }
inline ConnectionId connection_of(const v1::Member& member) {
  return ConnectionId{member.connection()};
}
inline bool is_connected(const v1::Member& member) { return member.node() != 0; }

// Null if there is no such member.
const v1::Member* find_member(const v1::Hidden& hidden, MemberId id);

}  // namespace ladders
