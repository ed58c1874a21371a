// The one judge of whether a variant can be played, wherever it came from.
#pragma once

#include <optional>
#include <string>

#include "core/game/variant.hpp"

namespace ladders {

struct Problem {
  // A sentence that names the square or key at fault.
  std::string message;
  std::optional<Square> square{};
  // Counts from 1; 0 unless the board came from a file.
  int line = 0;
};

// This solves the board's Markov chain, so a server runs it off its event loop.
std::optional<Problem> check(const Variant& variant);

}  // namespace ladders
