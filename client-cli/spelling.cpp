#include "client-cli/spelling.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace ladders {
namespace {

// The optimal string alignment distance: Levenshtein's, with a swap of neighbours as one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

std::vector<std::string> likely_meant(std::string_view typed, std::span<const std::string> names) {
  const std::string word = lower_case(excerpt(typed));
  // Two edits would turn a short word into almost any other.
  std::size_t nearest = word.size() > 5 ? 2 : 1;
  std::vector<std::string> guesses;
  for (const std::string& name : names) {
    const bool begun = word.size() > 1 && name.starts_with(word);
    const std::size_t distance = begun ? 0 : edit_distance(word, name);
    if (distance > nearest) continue;
    if (distance < nearest) guesses.clear();
    nearest = distance;
    guesses.push_back(name);
  }
  return guesses;
}

}  // namespace ladders
