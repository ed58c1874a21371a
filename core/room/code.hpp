// Room codes, made to be read aloud.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/room/decide.hpp"

namespace ladders {

std::string new_code(const Entropy& entropy);

// The code in what someone typed or pasted: in any case, with spaces or dashes in it, in an invite
// link, or with words after it. Nothing if no room could have it.
std::optional<std::string> read_code(std::string_view typed);

}  // namespace ladders
