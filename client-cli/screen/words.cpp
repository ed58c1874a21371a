#include "client-cli/screen/words.hpp"

#include <fmt/format.h>

#include <array>

#include "core/boards/rule_specs.hpp"
#include "core/boards/settings.hpp"
#include "core/text.hpp"

namespace ladders {

std::string title_of(const Board& board) {
  const std::string name = printable(board.name);
  return fmt::format("{} ({}x{})", name.empty() ? "Board" : name, board.columns, board.rows);
}

std::string summary_of(const Rules& rules) {
  std::string text = word(rules.dice);
  const std::string top =
      fmt::format("{}{}s", rules.dice.count > 1 ? "all " : "", rules.dice.sides);
  for (const RuleSpec& rule : rule_specs()) {
    const std::string_view clause = rule.value_in(rules).summary;
    if (!clause.empty())
      text += "; " + fmt::format(fmt::runtime(clause), fmt::arg("top", top),
                                 fmt::arg("face", rules.dice.sides));
  }
  return text + '.';
}

std::string_view ordinal(std::size_t place) {
  constexpr std::array words{"1st", "2nd", "3rd", "4th"};
  return words.at(place);
}

std::string counted(long long count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

}  // namespace ladders
