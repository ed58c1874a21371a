// A lone piece's game as a Markov chain. Every transition is found by asking
// SnakesAndLadders::move, so the odds cannot drift from the rules.
#pragma once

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
  // Where each leg of the move ended, which is where it would bump; 0 for a leg not made.
  std::array<std::uint16_t, 2> landings{};
  Then then = Then::pass;
};

// What these faces do to a piece on `from`. Its chance is left at 0.
Transition transition_of(const SnakesAndLadders& game, Square from, const Faces& faces);

// The transitions from each square. The last square has none.
using Chain = std::vector<std::vector<Transition>>;

Chain chain_of(const SnakesAndLadders& game);

// For each square, the fewest rolls that take a piece there from the start; -1 if none do.
std::vector<int> fewest_rolls(const Chain& chain);

// The highest square that a piece can reach and never finish from.
std::optional<Square> highest_trap(const Chain& chain);

// For each square, whether a piece that stands there is sure to finish in the end.
std::vector<bool> sure_to_finish(const Chain& chain);

}  // namespace ladders
