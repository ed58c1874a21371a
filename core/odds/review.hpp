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
  // The option that was taken, and the one that a hard bot takes.
  int distance = 0;
  int best = 0;
  // The chance to win that was lost.
  double cost = 0;
};

// Each side of a cost is estimated to this, which leaves the cost within 0.02.
inline constexpr double review_error = 0.004;

// Gives `Odds::win`, perhaps from a cache.
using Forecaster = std::function<tl::expected<std::vector<double>, std::string>(const Position&)>;

// The choice that cost each seat the most, in seat order; none for a seat that lost too little to
// tell. Only the moves' dice and distances are read. The error says which move cannot be played, or
// that an estimate failed.
tl::expected<std::vector<Mistake>, std::string> review(const Odds& odds, Position start,
                                                       std::span<const Move> moves,
                                                       const Forecaster& forecast);

}  // namespace ladders
