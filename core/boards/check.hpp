// The one judge of whether a variant can be played, wherever it came from.
#pragma once

#include <optional>
#include <string>

#include "core/game/variant.hpp"
#include "core/sentence.hpp"

namespace ladders {

struct Problem {
  // It names the square or key at fault.
  Sentence why;
  std::optional<Square> square{};
  // Counts from 1; 0 unless the board came from a file.
  int line = 0;
  // The key of a board file that holds the fault, if one does.
  std::string key{};
  // If a table does not fit its grid and a bigger one can hold it, the fewest squares that do.
  int squares_needed = 0;
};

// The message, after its line if it has one.
std::string describe(const Problem& problem);

// For readers of boards, because a Variant cannot hold this fault.
Problem two_jumps_from(Square square);

inline constexpr int min_side = 4;
inline constexpr int max_side = 20;
inline constexpr int min_die_sides = 2;
inline constexpr int max_die_sides = 20;
inline constexpr int max_mean_rolls = 1000;

// All of `check` but whether the game can be finished in good time. It is quick.
std::optional<Problem> check_form(const Variant& variant);

// This solves the board's Markov chain, so a server runs it off its event loop.
std::optional<Problem> check(const Variant& variant);

}  // namespace ladders
