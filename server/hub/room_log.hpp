// The log's lines for the opening and the end of a room or a group. They hold no names.
#pragma once

#include <cstdint>
#include <string>

#include "core/room/room.hpp"

namespace ladders {

// What an entry was decided for.
enum class Occasion : std::uint8_t { play, expiry, admin };

// What to log once this entry is stored after the room's last. Mostly it is empty. A group's line
// stands for its tables, and its end is the entry that tells them to end.
std::string log_line(const Room& room, const v1::Entry& entry, Occasion occasion);

}  // namespace ladders
