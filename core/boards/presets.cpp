#include "core/boards/presets.hpp"

#include <initializer_list>

#include "core/text.hpp"

namespace ladders {
namespace {

std::map<Square, Square> jumps(std::initializer_list<std::pair<int, int>> pairs) {
  std::map<Square, Square> all;
  for (const auto& [from, to] : pairs) all.emplace(Square{from}, Square{to});
  return all;
}

Variant classic() {
  return {.board = {.name = "Classic",
                    .description = "One die, and an exact throw to finish.",
                    .snakes = jumps({{8, 4}, {16, 6}, {32, 10}, {43, 22}, {55, 36}, {62, 41}, {69, 49}, {85, 65}, {93, 74}, {98, 79}}),
                    .ladders = jumps({{1, 38}, {14, 34}, {18, 37}, {28, 53}, {31, 51}, {44, 63}, {54, 75}, {61, 81}, {71, 92}, {77, 96}})}};
}

Variant arcade() {
  return {.board = {.name = "Arcade",
                    .description = "A six rolls again, and a throw too high bounces back.",
                    .first_row = FirstRow::right_to_left,
                    .snakes = jumps({{27, 7}, {39, 19}, {54, 33}, {72, 50}, {86, 66}, {98, 44}}),
                    .ladders = jumps({{4, 25}, {11, 31}, {22, 43}, {35, 56}, {48, 68}, {60, 81}, {74, 93}})},
          .rules = {.overshoot = Overshoot::bounce,
                    .extra_turn = Trigger::top,
                    .first_player = FirstPlayer::roulette}};
}

Variant party() {
  return {.board = {.name = "Party",
                    .description = "Two dice. Doubles move twice, and pieces bump each other.",
                    .columns = 9,
                    .rows = 8,
                    .snakes = jumps({{25, 6}, {38, 18}, {51, 32}, {65, 44}, {70, 56}}),
                    .ladders = jumps({{4, 21}, {10, 29}, {34, 53}, {41, 60}}),
                    .extra_turn_squares = {Square{14}, Square{36}, Square{48}},
                    .missed_turn_squares = {Square{23}, Square{46}, Square{62}}},
          .rules = {.dice = {.count = 2},
                    .double_move = Trigger::doubles,
                    .collisions = true,
                    .first_player = FirstPlayer::roulette}};
}

}  // namespace

tl::expected<Variant, Problem> preset(std::string_view name) {
  const std::string wanted = lower_case(trimmed(name));
  if (wanted == "classic") return classic();
  if (wanted == "arcade") return arcade();
  if (wanted == "party") return party();
  return tl::unexpected(
      Problem{.message = "There is no such preset. Choose classic, arcade or party."});
}

}  // namespace ladders
