// A lone piece's game as a Markov chain. Every transition is found by asking
// SnakesAndLadders::move, so the odds cannot drift from the rules.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/game/snakes_and_ladders.hpp"

namespace ladders {

// One way that a roll can go. Throws that the rules cannot tell apart share one.
struct Transition {
  enum class Then : std::uint8_t { pass, roll_again, owe_turn };
  double chance = 0;
  std::uint16_t to = 0;
  // With collisions, where each leg of the move ended, and so would bump; 0 for a leg not made.
  std::array<std::uint16_t, 2> landings{};
  Then then = Then::pass;
  // The position's `run` afterwards.
  std::uint8_t run = 0;
};

// The ways to play one throw, in the order of its options. A throw with no choice has one.
using Alternatives = boost::container::static_vector<Transition, Distances::static_capacity>;

// For a piece on `from`, with that run behind it. Their chance is left at 0.
Alternatives alternatives_of(const SnakesAndLadders& game, Square from, int run,
                             const Faces& faces);

// A state is a square and a run. They are numbered in that order, and the last square has one.
struct States {
  // How many runs there are on each other square.
  std::size_t runs = 1;

  std::size_t at(std::size_t square, std::size_t run = 0) const {
    return square * runs + std::min(run, runs - 1);
  }
  std::size_t after(const Transition& transition) const {
    return at(transition.to, transition.run);
  }
};

struct Chain {
  States states;
  // By state, a transition for each throw. The last state has none. Under `choice` it is the one
  // that needs the fewest rolls on average.
  std::vector<std::vector<Transition>> rows;
  // Under `choice`, by state and then by throw, all that could be taken. Otherwise empty.
  std::vector<std::vector<Alternatives>> choices;

  std::size_t last_square() const { return (rows.size() - 1) / states.runs; }
};

Chain chain_of(const SnakesAndLadders& game);

// The fewest rolls in which a piece can finish.
int fewest_rolls(const Chain& chain);

// These two hold for any choices that the piece might make.

// The highest square that a piece can reach and never finish from.
std::optional<Square> highest_trap(const Chain& chain);

// For each state, whether a piece that stands there can always go on to finish.
std::vector<bool> sure_to_finish(const Chain& chain);

}  // namespace ladders
