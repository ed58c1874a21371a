// Room codes, made to be read aloud.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/room/decide.hpp"

namespace ladders {

std::string new_code(const Entropy& entropy);
// The same for all who have come this far from that room, and unknown to anyone else.
std::string overflow_code(const Overflow& overflow);
// For a room, a node or an entry: from 1 to 2^63 - 1.
std::uint64_t new_id(const Entropy& entropy);

// The code in what someone typed or pasted: in any case, with spaces or dashes in it, in an invite
// link, or with words after it. Nothing if no room could have it.
std::optional<std::string> read_code(std::string_view typed);

}  // namespace ladders
