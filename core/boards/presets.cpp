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
                    .snakes = jumps({{8, 4},
                                     {16, 6},
                                     {30, 13},
                                     {37, 25},
                                     {41, 21},
                                     {53, 29},
                                     {65, 44},
                                     {92, 71},
                                     {94, 55},
                                     {97, 79}}),
                    .ladders = jumps({{1, 38},
                                      {2, 24},
                                      {14, 34},
                                      {31, 51},
                                      {35, 54},
                                      {42, 77},
                                      {52, 93},
                                      {60, 62},
                                      {75, 85},
                                      {80, 99}})}};
}

Variant arcade() {
  return {
      .board =
          {.name = "Arcade",
           .description = "A six rolls again, and a throw too high bounces back.",
           .first_row = FirstRow::right_to_left,
           .snakes = jumps({{17, 3}, {21, 2}, {26, 7}, {42, 23}, {49, 28}, {92, 68}, {97, 34}}),
           .ladders = jumps(
               {{9, 50}, {16, 62}, {22, 41}, {35, 56}, {53, 67}, {64, 99}, {69, 90}, {74, 95}})},
      .rules = {.overshoot = Overshoot::bounce,
                .extra_turn = Trigger::top,
                .first_player = FirstPlayer::roulette}};
}

Variant party() {
  return {.board = {.name = "Party",
                    .description = "Two dice. Doubles move twice, and pieces bump each other.",
                    .columns = 9,
                    .rows = 8,
                    .snakes = jumps({{36, 17}, {40, 13}, {44, 28}, {67, 48}, {70, 53}}),
                    .ladders = jumps({{4, 35}, {11, 30}, {47, 66}, {50, 58}, {54, 71}}),
                    .extra_turn_squares = {Square{7}, Square{38}, Square{49}},
                    .missed_turn_squares = {Square{15}, Square{42}, Square{60}}},
          .rules = {.dice = {.count = 2},
                    .double_move = Trigger::doubles,
                    .collisions = true,
                    .first_player = FirstPlayer::roulette}};
}

Variant tactics() {
  return {.board =
              {.name = "Tactics",
               .description = "Move by either die or their sum, and bump the others.",
               .snakes = jumps(
                   {{36, 3}, {61, 41}, {76, 14}, {78, 44}, {79, 38}, {91, 71}, {93, 74}, {97, 85}}),
               .ladders = jumps({{2, 21}, {12, 51}, {18, 39}})},
          .rules = {.dice = {.count = 2},
                    .overshoot = Overshoot::bounce,
                    .collisions = true,
                    .first_player = FirstPlayer::roulette,
                    .choice = true}};
}

Variant little() {
  return {.board = {.name = "Little",
                    .description = "A short game for the youngest. Any throw past the end wins.",
                    .columns = 6,
                    .rows = 5,
                    .snakes = jumps({{18, 7}, {26, 22}}),
                    .ladders = jumps({{2, 10}, {8, 16}, {20, 28}})},
          .rules = {.overshoot = Overshoot::win}};
}

}  // namespace

tl::expected<Variant, Problem> preset(std::string_view name) {
  const std::string wanted = lower_case(trimmed(name));
  if (wanted == "little") return little();
  if (wanted == "classic") return classic();
  if (wanted == "arcade") return arcade();
  if (wanted == "party") return party();
  if (wanted == "tactics") return tactics();
  return tl::unexpected(Problem{.why = {"no_such_preset"}});
}

}  // namespace ladders
