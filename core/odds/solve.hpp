// The linear algebra of a chain.
#pragma once

#include <cstddef>
#include <vector>

#include "core/odds/chain.hpp"

namespace ladders {

// For each state, how many rolls a piece there needs on average. Infinite if it may never finish.
std::vector<double> rolls_to_go(const Chain& chain);
inline double mean_rolls(const Chain& chain) { return rolls_to_go(chain).front(); }

// The mean of all seats' rolls in a whole game, where no piece affects another.
double mean_game_rolls(const Chain& chain, int seats, bool places);

// Each state's row holds the chances that a piece there has not finished after 0, 1, 2... turns,
// counting those that it misses. The rows end together, once each has fallen to almost nothing or
// shrinks by the same factor over every `tail_turns`. Only rows for states that are sure to finish
// have a meaning.
struct Survival {
  States states;
  std::vector<std::vector<double>> rows;

  // The length of each row; 0 if there are none.
  std::size_t length() const { return rows.empty() ? 0 : rows.front().size(); }
};

// Missed turns can make a chain periodic. This is a multiple of every period up to 4.
inline constexpr std::size_t tail_turns = 12;

// The rows stop after `most_turns` in any case.
Survival survival(const Chain& chain, std::size_t most_turns);

}  // namespace ladders
