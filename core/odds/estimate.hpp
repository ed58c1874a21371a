// Chances to win when pieces bump each other or choose, by playing many games from the position.
//
// A game can be judged by who won it. It can also be judged by the exact chances without bumps,
// plus the change that each of its bumps made to those. If every game ends, that has the same mean,
// and leaves out the luck of all the other rolls, so where bumps are few it needs far fewer games.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "core/odds/exact.hpp"
#include "core/odds/strategy.hpp"

namespace ladders {

// For chances within 0.03.
inline constexpr double rough_error = 0.03 / 4;

// A roll with a choice costs about as much as this many without.
inline constexpr int rolls_a_choice = 8;

struct Effort {
  // Games are played until no chance has a larger standard error.
  double standard_error = 0.01 / 4;
  // Each roll that is played is taken from these.
  std::int64_t rolls = std::numeric_limits<std::int64_t>::max();
};

// Without a survival table, games are judged by who won. A chain with choices needs a strategy to
// make them. Nothing if the rolls run out. One position always gives one answer.
std::optional<Shares> estimate_wins(const Chain& chain, const Survival& survival,
                                    const std::optional<Strategy>& strategy,
                                    const Position& position, Effort& effort);

}  // namespace ladders
