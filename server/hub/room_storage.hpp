// A room in the journal's terms, and back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "core/room/room.hpp"
#include "server/journal/journal.hpp"

namespace ladders {

Checkpoint checkpoint_of(const Room& room);

// The append that would store this entry after the room's last.
Append append_of(const Room& room, const v1::Entry& entry);

// About how many bytes the entry adds to what is kept for good, as a room or a record.
std::size_t growth(const Room& room, const v1::Entry& entry);

enum class Unreadable : std::uint8_t {
  // It fails its checksum, or makes no sense.
  damaged,
  // It is whole, and says that it needs a later release.
  newer,
};

// These two check only the checksum and the revision.
tl::expected<v1::Entry, Unreadable> read_entry(const std::string& stored);
tl::expected<v1::Snapshot, Unreadable> read_snapshot(const std::string& stored);

tl::expected<v1::Entry, Unreadable> next_entry(const Room& room, const std::string& stored);
tl::expected<Room, Unreadable> restore(const Stored& stored);

}  // namespace ladders
