// Chances under collisions. These tie the pieces' fates together, and a chain over all of them is
// too big to solve, so many games are played instead.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/odds/chain.hpp"

namespace ladders {

// Each seat's share of the wins, in enough games that 0.01 is four standard errors. One position
// always gives one answer. Each roll played is taken from `budget`; nothing, if that runs out.
std::optional<std::vector<double>> estimate_wins(const Chain& chain, const Position& position,
                                                 std::int64_t& budget);

}  // namespace ladders
