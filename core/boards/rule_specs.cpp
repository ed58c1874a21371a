#include "core/boards/rule_specs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <type_traits>

namespace ladders {
namespace {

template <auto member>
RuleField field() {
  using Value = std::remove_cvref_t<decltype(Rules{}.*member)>;
  return {.get = [](const Rules& rules) { return static_cast<int>(rules.*member); },
          .set = [](Rules& rules, int value) { rules.*member = static_cast<Value>(value); },
          .is_flag = std::is_same_v<Value, bool>};
}

}  // namespace

std::span<const RuleSpec> rule_specs() {
  static const std::vector<RuleSpec> specs{
      {.key = "overshoot",
       .field = field<&Rules::overshoot>(),
       .values = {{"stay", "exact roll to finish"},
                  {"bounce", "bounce back from the end"},
                  {"win", "pass the end to win"}},
       .placeholder = "RULE"},
      {.key = "extra_turn",
       .field = field<&Rules::extra_turn>(),
       .values = {{"never"}, {"top", "{top} roll again"}, {"doubles", "doubles roll again"}},
       .placeholder = "WHEN"},
      {.key = "double_move",
       .field = field<&Rules::double_move>(),
       .values = {{"never"}, {"top", "{top} move twice"}, {"doubles", "doubles move twice"}},
       .placeholder = "WHEN"},
      {.key = "collisions",
       .field = field<&Rules::collisions>(),
       .values = {{"false"}, {"true", "land on a piece to send it back"}},
       .help = "Landing on a piece sends it back; or give false"},
      {.key = "first_player",
       .field = field<&Rules::first_player>(),
       .values = {{"first-seat"}, {"roulette", "anyone may go first"}},
       .placeholder = "WHO"},
      {.key = "choice",
       .field = field<&Rules::choice>(),
       .values = {{"false"}, {"true", "move by either die or their sum"}},
       .help = "Move by either of two dice, or their sum; or give false",
       .revision = 2},
      {.key = "enter",
       .field = field<&Rules::enter>(),
       .values = {{"any"}, {"top", "only {face}s enter"}},
       .placeholder = "WHEN",
       .revision = 2},
      {.key = "third_in_a_row",
       .field = field<&Rules::third_in_a_row>(),
       .values = {{"counts"},
                  {"lose-turn", "the third in a row loses the turn"},
                  {"back-to-start", "the third in a row goes back to the start"}},
       .placeholder = "RULE",
       .revision = 2},
      {.key = "places",
       .field = field<&Rules::places>(),
       .values = {{"false"}, {"true", "play on for places"}},
       .help = "Play on for second and third place; or give false",
       .revision = 2}};
  return specs;
}

std::uint32_t revision_of(const Rules& rules, Asked asked) {
  std::uint32_t revision = asked == Asked::never ? 1 : 2;
  for (const RuleSpec& rule : rule_specs()) {
    if (rule.field.get(rules) != 0) revision = std::max(revision, rule.revision);
  }
  return revision;
}

std::vector<std::string_view> RuleSpec::words() const {
  std::vector<std::string_view> all;
  all.reserve(values.size());
  for (const RuleValue& value : values) all.push_back(value.word);
  return all;
}

std::string one_of(std::span<const std::string_view> words) {
  return fmt::format("{} or {}", fmt::join(words.first(words.size() - 1), ", "), words.back());
}

}  // namespace ladders
