// Boards and rules in a few plain words.
#pragma once

#include <string>

#include "core/game/variant.hpp"

namespace ladders {

// Like "Classic (10x10)". It is printable.
std::string title_of(const Board& board);
// Like "1d6; exact roll to finish."
std::string summary_of(const Rules& rules);
// Like "1 roll" or "12 rolls".
std::string counted(long long count, std::string_view thing);

// "1st" for 0, up to "4th".
std::string_view ordinal(std::size_t place);

}  // namespace ladders
