#include "core/odds/odds.hpp"

#include <cmath>

#include "core/boards/presets.hpp"
#include "core/game/random.hpp"
#include "core/odds/length.hpp"
#include "tests/core/given.hpp"
#include "tests/support/catch.hpp"

namespace ladders::testing {
namespace {

double first_seat(const Odds& odds, const Position& position) {
  return odds.win(position).value().front();
}

}  // namespace

TEST_CASE("The length of a game that ends on its first or second roll", "[odds]") {
  const Variant variant = board("{size: 16, dice: d2, ladders: {2: 16, 3: 16}}");
  const Length length = length_of(variant);
  CHECK(length.mean_rolls == Approx(1.5));
  CHECK(length.median_rolls == 1);
  CHECK(length.min_rolls == 1);
  CHECK(length_distribution(variant) == std::vector{0.0, 0.5, 0.5});
}

TEST_CASE("The distribution of lengths has the solved mean", "[odds]") {
  const Variant variant = board("{size: 42, snakes: {40: 3}, ladders: {5: 30}, overshoot: bounce}");
  const std::vector<double> chances = length_distribution(variant, 1 - 1e-10);
  double mean = 0;
  for (int rolls = 0; rolls < std::ssize(chances); ++rolls) mean += rolls * chances[rolls];
  CHECK(mean == Approx(length_of(variant).mean_rolls).epsilon(1e-7));
}

TEST_CASE("Chances in a race of coins", "[odds]") {
  // From 15, a coin finishes on a one and stays on a two.
  const Odds odds(board("{size: 16, dice: d2}"));
  CHECK(odds.exact(2));
  CHECK(first_seat(odds, at({15, 15})) == Approx(2.0 / 3));
  CHECK(first_seat(odds, at({15, 15, 15}, 2)) == Approx(1.0 / 7));
  Position owing = at({15, 15});
  owing.pieces[0].owes_turn = true;
  CHECK(first_seat(odds, owing) == Approx(1.0 / 3));
  CHECK(odds.win(at({3, 16})).value() == std::vector{0.0, 1.0});
  CHECK(odds.win(at({3})).value() == std::vector{1.0});
}

TEST_CASE("Chances stay exact in a very long race", "[odds]") {
  // From 97, only three ones will do.
  const Odds odds(board("dice: 3d9"));
  CHECK(first_seat(odds, at({97, 97})) == Approx(1 / (2 - 1.0 / 729)).epsilon(1e-9));
}

TEST_CASE("With collisions, chances are a repeatable estimate within 0.01", "[odds]") {
  const Odds odds(board("{size: 16, dice: d2, collisions: true, ladders: {1: 15, 2: 16}}"));
  CHECK_FALSE(odds.exact(2));
  // Every roll wins half the time, wherever the piece stands, so bumps change nothing.
  CHECK(first_seat(odds, at({15, 0})) == Approx(2.0 / 3).margin(0.01));
  CHECK(odds.win(at({15, 0})).value() == odds.win(at({15, 0})).value());
}

TEST_CASE("An estimate agrees with games that are played in full", "[odds]") {
  // Bumps are few on the first, and many on the second.
  const Variant variant =
      GENERATE(preset("party").value(), board("{size: 16, dice: d3, collisions: true}"));
  const SnakesAndLadders game(variant);
  const Position start = at({9, 12, 3, 11}, 3);
  constexpr int games = 10'000;
  Random random(1);
  std::vector<double> played(start.pieces.size());
  for (int each = 0; each < games; ++each) {
    Position position = start;
    while (!game.over(position)) game.move(position, game.roll(position, std::ref(random)));
    played[index(game.winner(position).value())] += 1.0 / games;
  }
  const std::vector<double> wins = Odds(variant).win(start).value();
  for (std::size_t seat = 0; seat < wins.size(); ++seat) {
    CHECK(wins[seat] == Approx(played[seat]).margin(0.02));
  }
}

TEST_CASE("An estimate stops when its budget is spent", "[odds]") {
  Effort effort{.rolls = 1000};
  const auto wins = Odds(board("collisions: true")).win(at({0, 0}), effort);
  REQUIRE_FALSE(wins);
  CHECK(wins.error().message.find("too long") != std::string::npos);
  CHECK(effort.rolls > -max_rolls);
}

TEST_CASE("A position that cannot be is refused", "[odds]") {
  const Odds odds(board("{size: 16, dice: d2, ladders: {1: 12, 2: 12}, snakes: {6: 5, 7: 5}}"));
  const auto objection = [&](const Position& position) {
    const auto wins = odds.win(position);
    return wins ? "none" : wins.error().message;
  };
  CHECK(objection(at({0, 12})) == "none");
  CHECK(objection(at({})) == "A position needs at least one piece.");
  CHECK(objection(at({0, 0}, 3)).starts_with("Seat 3 cannot be next"));
  CHECK(objection(at({0, 17})).starts_with("Square 17 is off the board"));
  CHECK(objection(at({-1, 0})).starts_with("Square -1 is off the board"));
  CHECK(objection(at({0, 5})).starts_with("No piece can reach square 5"));
  CHECK(objection(at({16, 16})).starts_with("Only one piece"));
}

TEST_CASE("Jumps are ranked by what they do to the mean", "[odds]") {
  const Variant variant = board("{size: 42, snakes: {9: 8, 40: 2}, ladders: {5: 30}}");
  const std::vector<Influence> all = influences(variant);
  REQUIRE(all.size() == 3);
  CHECK(all[0].from == Square{40});
  CHECK(all[0].rolls ==
        Approx(length_of(variant).mean_rolls -
               length_of(board("{size: 42, snakes: {9: 8}, ladders: {5: 30}}")).mean_rolls));
  CHECK(all[1].rolls < 0);
  CHECK(all[2].from == Square{9});
}

TEST_CASE("The only ladder over a wall matters without limit", "[odds]") {
  const auto all = influences(board("{size: 16, dice: d2, snakes: {6: 1, 7: 1}, ladders: {3: 9}}"));
  CHECK(all.front().from == Square{3});
  CHECK(std::isinf(all.front().rolls));
}

}  // namespace ladders::testing
