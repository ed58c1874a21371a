// A room in the journal's terms, and back.
#pragma once

#include <optional>
#include <string>

#include "core/room/room.hpp"
#include "server/journal/journal.hpp"

namespace ladders {

Checkpoint checkpoint_of(const Room& room);

// The append that would store this entry after the room's last.
Append append_of(const Room& room, const v1::Entry& entry);

// Both give nothing for what this release cannot read.
std::optional<v1::Entry> next_entry(const Room& room, const std::string& encoded);
std::optional<Room> restore(const Stored& stored);

}  // namespace ladders
