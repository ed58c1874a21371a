// How many rolls a lone piece needs from the start, or a whole game. Each variant here must have
// passed `check`.
#pragma once

#include <vector>

#include "core/game/variant.hpp"
#include "core/odds/odds.hpp"

namespace ladders {

struct Length {
  double mean_rolls = 0;
  int median_rolls = 0;
  int min_rolls = 0;
};

Length length_of(const Variant& variant);

// Element n is the chance of finishing on exactly roll n. It ends once `share` of all games have
// finished, or at `max_rolls`.
std::vector<double> length_distribution(const Variant& variant, double share = 0.99);

struct GameLength {
  // Of all the seats together.
  double mean_rolls = 0;
  // If not, it is the mean of a million rolls' worth of seeded games between hard bots.
  bool exact = false;
};

GameLength game_length(const Odds& odds, int seats);

// What one snake or ladder does to a game.
struct Influence {
  Square from{};
  Square to{};
  // The mean length with it, less the mean without it. Minus infinity if the board could not be
  // finished without it.
  double rolls = 0;
};

// One for each snake and ladder, those that matter most first.
std::vector<Influence> influences(const Variant& variant);

}  // namespace ladders
