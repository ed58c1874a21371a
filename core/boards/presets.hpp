// The variants that come with the game.
#pragma once

#include <string_view>
#include <tl/expected.hpp>

#include "core/boards/check.hpp"
#include "core/game/variant.hpp"

namespace ladders {

// "classic", "arcade" or "party", in any letter case. The problem lists these, and does not repeat
// the name asked for.
tl::expected<Variant, Problem> preset(std::string_view name);

}  // namespace ladders
