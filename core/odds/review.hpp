// A game's worst choices, as a chess site would show them.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "core/odds/odds.hpp"

namespace ladders {

struct Mistake {
  Seat seat{};
  // The move's place in the game, counting from 1.
  int roll = 0;
  // Where the piece stood, and its throw.
  Square from{};
  Faces dice;
  // The option that was taken, and the one that a hard bot takes.
  int distance = 0;
  int best = 0;
  // The chance to win that was lost.
  double cost = 0;
};

struct Review {
  // The choice that cost each seat the most, in seat order; none for one that lost too little to
  // tell.
  std::vector<Mistake> mistakes;
  // What each cost is within. 0 if they are exact.
  double margin = 0;
};

// Gives `Odds::win`, perhaps from a cache.
using Forecaster =
    std::function<tl::expected<std::vector<double>, Sentence>(const Position&, Effort&)>;

// Only the moves' dice and distances are read. The work is bounded, so a long game's estimates are
// rougher. The error says which move cannot be played, or that even those would take too long.
tl::expected<Review, Sentence> review(const Odds& odds, Position start, std::span<const Move> moves,
                                      const Forecaster& forecast);

}  // namespace ladders
