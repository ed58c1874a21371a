#include "tests/core/random_variant.hpp"

#include "core/boards/check.hpp"
#include "core/boards/rule_specs.hpp"
#include "core/game/random.hpp"
#include "core/odds/solve.hpp"

namespace ladders {
namespace {

Rules random_rules(Random& random) {
  Rules rules;
  rules.dice.count = random(2) == 1 ? 1 : random(max_dice);
  rules.dice.sides = random.between(min_die_sides, random(4) == 1 ? max_die_sides : 6);
  for (const RuleSpec& rule : rule_specs()) {
    do {
      rule.field.set(rules, random(static_cast<int>(rule.values.size())) - 1);
    } while (rules.dice.count == 1 && rule.value_in(rules).word == "doubles");
  }
  // Half of all mixes stay within revision 1, and a choice gets the dice that it needs.
  if (random(2) == 1) {
    for (const RuleSpec& rule : rule_specs()) {
      if (rule.revision > 1) rule.field.set(rules, 0);
    }
  }
  if (rules.choice) rules.dice = {2, std::min(rules.dice.sides, 6)};
  return rules;
}

Board random_board(Random& random) {
  const int longest = random(10) == 1 ? max_side : 10;
  Board board;
  board.columns = random.between(min_side, longest);
  board.rows = random.between(min_side, longest);
  board.first_row = static_cast<FirstRow>(random(2) - 1);
  const int rarity = random.between(12, 40);
  for (int square = 1; square < board.size(); ++square) {
    const Square from{square};
    const Square to{random(board.size())};
    const int feature = random(rarity);
    if (feature <= 4 && to < from) board.snakes[from] = to;
    if (feature <= 4 && to > from) board.ladders[from] = to;
    if (feature == 5) board.extra_turn_squares.insert(from);
    if (feature == 6) board.missed_turn_squares.insert(from);
  }
  return board;
}

}  // namespace

Variant random_variant(std::uint32_t seed) {
  Random random(seed);
  for (;;) {
    Variant variant{.board = random_board(random), .rules = random_rules(random)};
    if (!check(variant) && mean_rolls(chain_of(SnakesAndLadders(variant))) <= 100) return variant;
  }
}

}  // namespace ladders
