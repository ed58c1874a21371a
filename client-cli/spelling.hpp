// Guesses what a mistyped name was meant to be.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ladders {

// The names that begin with what was typed, or else the nearest within a slip or two. Letter case
// does not count. They keep their order.
std::vector<std::string> likely_meant(std::string_view typed, std::span<const std::string> names);

}  // namespace ladders
