#include "server/hub/room_storage.hpp"

#include <algorithm>
#include <utility>

#include "core/game/fair_dice.hpp"
#include "core/room/views.hpp"

namespace ladders {
namespace {

// A checkpoint goes with an entry that may change how the room is found, which in a private room is
// only its first and last. One also goes with an arrival in a lobby, to save a later commit.
bool needs_checkpoint(const Room& room, const v1::Entry& entry) {
  const bool lobby_waits = room.state().phase() == v1::PHASE_LOBBY && entry.deltas(0).has_seated();
  return !room.is_stored() || entry.hidden().ended() || lobby_waits ||
         room.state().access() != v1::ACCESS_PRIVATE;
}

}  // namespace

Checkpoint checkpoint_of(const Room& room) {
  const std::optional<v1::Listing> listing = listing_of(room);
  return {
      .code = room.snapshot().code(),
      .snapshot = room.snapshot().SerializeAsString(),
      .seq = room.seq(),
      .listing = listing ? listing->SerializeAsString() : "",
      .attended_by = attended_by(room),
      .matching = room.hidden().matching(),
      .ended = room.has_ended(),
  };
}

Append append_of(const Room& room, const v1::Entry& entry) {
  Append append{
      .room = room.id(),
      .after = room.seq(),
      .seq = Seq{entry.deltas().rbegin()->seq()},
      .entry = entry.SerializeAsString(),
  };
  append.shareable = entry.deltas_size() == 1 && entry.deltas(0).has_move();
  // A plain move ends no game, and needs no checkpoint.
  if (append.shareable) return append;

  if (std::optional<std::string> record = record_ended_by(room, entry)) {
    append.game = {game_id(room.state().commitment()), std::move(*record)};
  }
  if (needs_checkpoint(room, entry)) {
    Room after = room;
    after.apply(entry, from_ms(entry.at_ms()));
    append.checkpoint = checkpoint_of(after);
  }
  return append;
}

std::optional<v1::Entry> next_entry(const Room& room, const std::string& encoded) {
  v1::Entry entry;
  if (!entry.ParseFromString(encoded) || !room.accepts(entry)) return std::nullopt;
  return entry;
}

std::optional<Room> restore(const Stored& stored) {
  v1::Snapshot snapshot;
  if (!snapshot.ParseFromString(stored.snapshot) || !Room::is_sound(snapshot)) return std::nullopt;
  Room room(std::move(snapshot));
  for (const std::string& encoded : stored.entries) {
    const std::optional<v1::Entry> entry = next_entry(room, encoded);
    if (!entry) return std::nullopt;
    room.apply(*entry, from_ms(entry->at_ms()));
  }
  return room;
}

}  // namespace ladders
