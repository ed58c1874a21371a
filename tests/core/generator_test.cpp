#include "core/boards/generator.hpp"

#include <complex>

#include "core/boards/layout.hpp"
#include "core/boards/presets.hpp"
#include "core/odds/length.hpp"
#include "tests/core/given.hpp"
#include "tests/support/catch.hpp"

namespace ladders::testing {
namespace {

Variant blank(const Settings& settings) { return with_settings({}, settings).value(); }

// How many rows its jumps climb or fall.
std::set<int> spans(const Board& board, const std::map<Square, Square>& jumps) {
  std::set<int> all;
  for (const auto& [from, to] : jumps) {
    all.insert(std::abs(cell_of(board, from).row - cell_of(board, to).row));
  }
  return all;
}

// The longest stretch, in squares, for which a snake is within half a square of a ladder.
double longest_shared_stretch(const Board& board) {
  using Point = std::complex<double>;
  const auto middle = [&](Square square) {
    return Point(cell_of(board, square).column, cell_of(board, square).row);
  };
  constexpr int steps = 100;
  double longest = 0;
  for (const auto& [from, to] : board.snakes) {
    const Point step = (middle(to) - middle(from)) / double{steps};
    for (const auto& [start, end] : board.ladders) {
      const Point other = middle(end) - middle(start);
      double stretch = 0;
      for (int taken = 0; taken < steps; ++taken) {
        const Point out = middle(from) + step * (taken + 0.5) - middle(start);
        const Point nearest = other * std::clamp((out / other).real(), 0.0, 1.0);
        if (std::abs(out - nearest) < 0.5) stretch += std::abs(step);
      }
      longest = std::max(longest, stretch);
    }
  }
  return longest;
}

}  // namespace

TEST_CASE("The classic preset", "[presets]") {
  const auto [classic, rules] = preset(" Classic").value();
  CHECK(rules == Rules{});
  CHECK((classic.columns == 10 && classic.rows == 10));
  CHECK(classic.snakes.size() >= 10);
  CHECK(classic.ladders.size() >= 10);
  CHECK(classic.snakes.at(Square{16}) == Square{6});
  CHECK(classic.snakes.at(Square{8}) == Square{4});
  CHECK(classic.ladders.at(Square{1}) == Square{38});
  CHECK(classic.ladders.at(Square{14}) == Square{34});
  for (const int square : {3, 4, 6, 7, 9, 12, 34, 40}) {
    CHECK(classic.snakes.count(Square{square}) + classic.ladders.count(Square{square}) == 0);
  }
}

TEST_CASE("The arcade preset", "[presets]") {
  const auto [arcade, rules] = preset("arcade").value();
  CHECK(rules == board("{extra_turn: top, overshoot: bounce, first_player: roulette}").rules);
  CHECK((arcade.columns == 10 && arcade.rows == 10));
  CHECK(arcade.first_row == FirstRow::right_to_left);
  CHECK(arcade.snakes.at(Square{97}) < Square{50});
}

TEST_CASE("The party preset", "[presets]") {
  const auto [party, rules] = preset("party").value();
  CHECK(rules ==
        board("{dice: 2d6, double_move: doubles, collisions: true, first_player: roulette}").rules);
  CHECK((party.columns == 9 && party.rows == 8));
  CHECK_FALSE(party.extra_turn_squares.empty());
  CHECK_FALSE(party.missed_turn_squares.empty());
}

TEST_CASE("Every preset can be played", "[presets]") {
  for (const char* name : {"classic", "arcade", "party"}) CHECK_FALSE(check(preset(name).value()));
}

TEST_CASE("Crossings count jumps that cross or touch", "[generator]") {
  CHECK(crossings(board("ladders: {1: 23, 5: 27}").board) == 0);
  CHECK(crossings(board("ladders: {1: 23, 3: 21}").board) == 1);
  CHECK(crossings(board("{ladders: {1: 23}, snakes: {44: 23}}").board) == 1);
}

TEST_CASE("Every grid gets a board that can be played", "[generator]") {
  for (int columns = min_side; columns <= max_side; ++columns) {
    for (int rows = min_side; rows <= max_side; ++rows) {
      INFO(columns << 'x' << rows);
      const Variant variant = generate(blank({.columns = columns, .rows = rows}), 1).value();
      CHECK_FALSE(check_form(variant));
      CHECK(variant.board.size() == columns * rows);
      CHECK(variant.board.snakes.size() >= 2);
      CHECK(variant.board.ladders.size() >= 2);
      CHECK(crossings(variant.board) == 0);
    }
  }
}

TEST_CASE("Boards of the usual sizes have long and short jumps, and few crossings", "[generator]") {
  for (const int size : {42, 56, 72, 90, 100, 110, 132, 156}) {
    std::set<std::string> different;
    for (int seed = 0; seed < 4; ++seed) {
      const Variant variant = generate(blank({.size = size}), seed).value();
      const Board& made = variant.board;
      INFO(board_yaml(variant));
      for (const auto& jumps : {made.snakes, made.ladders}) {
        const std::set<int> rows = spans(made, jumps);
        CHECK(*rows.begin() <= 2);
        CHECK(*rows.rbegin() >= made.rows / 2);
      }
      CHECK(crossings(made) <= 1);
      different.insert(board_yaml(variant));
    }
    CHECK(different.size() == 4);
  }
}

TEST_CASE("No snake lies along a ladder", "[generator]") {
  CHECK(longest_shared_stretch(board("{ladders: {1: 45}, snakes: {55: 19}}").board) > 3);
  for (const auto& [size, rolls] : {std::pair{100, 70}, {100, 20}, {42, 10}, {156, 120}}) {
    for (int seed = 0; seed < 10; ++seed) {
      const Variant variant = generate(blank({.size = size}), seed, rolls).value();
      INFO(board_yaml(variant));
      // Lines that cross at 30 degrees share two squares.
      CHECK(longest_shared_stretch(variant.board) < 2.1);
    }
  }
}

TEST_CASE("A generated board keeps its rules and special squares", "[generator]") {
  const Variant given = board("{size: 56, dice: 2d4, overshoot: win, missed_turn_squares: [9]}");
  const Variant made = generate(given, 1).value();
  CHECK(made.rules == given.rules);
  CHECK(made.board.missed_turn_squares == given.board.missed_turn_squares);
}

TEST_CASE("Dice that would take all day on a bare board get one that can be played",
          "[generator]") {
  const Variant bare = blank({.dice = Dice{6, 6}});
  REQUIRE(check(bare));
  CHECK_FALSE(check(generate(bare, 1).value()));
}

// People share seeds, so these must never change.
TEST_CASE("One seed gives one board", "[generator]") {
  CHECK(generate(blank({.size = 42}), 7).value() ==
        board("{size: 42, snakes: {28: 13, 31: 9, 38: 23}, ladders: {6: 21, 12: 30, 22: 37}}"));
  CHECK(generate({}, 7, 20).value() ==
        board("snakes: {17: 5, 51: 49, 63: 42}\n"
              "ladders: {6: 25, 13: 74, 19: 38, 27: 85, 41: 79, 45: 84, 60: 82, 69: 88, 87: 96}"));
}

TEST_CASE("A board comes within 10% of the length asked for", "[generator]") {
  for (const auto& [size, rolls] : {std::pair{42, 10}, {42, 40}, {100, 20}, {100, 90}, {156, 35}}) {
    INFO(size << " squares, " << rolls << " rolls");
    const double mean = length_of(generate(blank({.size = size}), 1, rolls).value()).mean_rolls;
    CHECK(std::abs(mean - rolls) <= rolls * 0.1);
  }
}

TEST_CASE("The generator says why it cannot", "[generator]") {
  const auto why = [](const Settings& settings, std::optional<int> rolls) {
    const auto made = generate(blank(settings), 1, rolls);
    return made ? "made" : made.error().why.message;
  };
  CHECK(why({.size = 16}, 1).ends_with("Try a smaller board, bigger dice or overshoot: win."));
  CHECK(why({.size = 16}, 900).ends_with("Try a bigger board or smaller dice."));
  CHECK(why({}, 0).ends_with("not 0."));
  CHECK(why({}, 1001).ends_with("not 1001."));
  CHECK(why({.size = 16, .dice = Dice{1, 20}}, std::nullopt).ends_with("16 squares."));
}

}  // namespace ladders::testing
