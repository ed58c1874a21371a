#pragma once

#include <cstdint>

#include "core/game/variant.hpp"

namespace ladders {

// A variant that passes `check`, with any rules, chains of jumps, shared ends and special squares.
// A lone piece needs at most 100 rolls on average, so that tests of whole games stay quick.
Variant random_variant(std::uint32_t seed);

}  // namespace ladders
