// How a lone piece should choose.
#pragma once

#include "core/odds/chain.hpp"

namespace ladders {

// Fills the chain's rows from its choices, so that a piece needs the fewest rolls on average.
void choose_for_fewest_rolls(Chain& chain);

}  // namespace ladders
