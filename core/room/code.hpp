// Room codes, made to be read aloud.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/room/decide.hpp"

namespace ladders {

std::string new_code(const Entropy& entropy);

// Ignores case and surrounding spaces. Nothing if no room could have this code.
std::optional<std::string> read_code(std::string_view typed);

}  // namespace ladders
