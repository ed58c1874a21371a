// Bots, reviews and odds where players choose, and the check of the newer rules.
#include "core/boards/generator.hpp"
#include "core/boards/presets.hpp"
#include "core/game/prospect.hpp"
#include "core/game/random.hpp"
#include "core/odds/bots.hpp"
#include "core/odds/length.hpp"
#include "core/odds/review.hpp"
#include "tests/core/given.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ladders::testing {
namespace {

const Odds& tactics() {
  static const Odds odds(preset("tactics").value());
  return odds;
}

// The share of seeded games that one bot wins against others, as they take turns to start.
double share_won(const Odds& odds, BotLevel own, BotLevel others, int seats, int games = 2000) {
  const SnakesAndLadders& game = odds.game();
  const Chooser mine = bot(own, game, &odds, Random(1));
  const Chooser theirs = bot(others, game, &odds, Random(2));
  const Chooser choose = [&](const Position& position, const Faces& faces) {
    return (position.next == Seat{1} ? mine : theirs)(position, faces);
  };
  Random dice(3);
  double won = 0;
  for (int played = 0; played < games; ++played) {
    const Position start = opening(seats, Seat{1 + played % seats});
    won += game.winner(game.play(start, std::ref(dice), choose, [](auto&, auto&) {})) == Seat{1};
  }
  return won / games;
}

std::string refusal_of(std::string_view text) {
  const auto file = read_board("board.yaml", text);
  return file ? "" : describe(file.error());
}

auto review_of(const Odds& odds, const Position& start, const std::vector<Move>& moves) {
  return review(odds, start, moves, [&](const Position& position, Effort& effort) {
    return odds.win(position, effort);
  });
}

}  // namespace

TEST_CASE("Each option's prospect says where it lands and ends, and whom it bumps", "[choice]") {
  const SnakesAndLadders game(board(
      "{dice: 2d6, choice: true, collisions: true, ladders: {12: 30}, missed_turn_squares: [17]}"));
  const Prospects all = prospects_of(game, at({10, 30}), {5, 2});
  REQUIRE(all.size() == 3);
  CHECK((all[0].distance == 2 && all[0].lands == Square{12} && all[0].ends == Square{30}));
  CHECK((all[0].bumps.size() == 1 && all[0].bumps[0] == Seat{2}));
  CHECK((all[1].ends == Square{15} && all[1].bumps.empty() && !all[1].owes_turn));
  CHECK((all[2].distance == 7 && all[2].owes_turn));
  CHECK(furthest(all).distance == 2);
}

TEST_CASE("Each level of bot clearly beats the one below", "[choice]") {
  CHECK(share_won(tactics(), BotLevel::normal, BotLevel::easy, 2, 300) > 0.9);
  CHECK(share_won(tactics(), BotLevel::hard, BotLevel::normal, 2) > 0.62);
  CHECK(share_won(tactics(), BotLevel::hard, BotLevel::normal, 4) > 0.29);
}

TEST_CASE("On a board that is too large to solve, a hard bot still beats a normal one",
          "[choice]") {
  const Odds odds(
      generate(board("{size: 400, dice: 2d6, choice: true, collisions: true}"), 0).value());
  CHECK_FALSE(odds.exact(2));
  CHECK(share_won(odds, BotLevel::hard, BotLevel::normal, 2, 400) > 0.6);
}

TEST_CASE("With three seats, chances are those of hard bots' games", "[choice]") {
  const Odds odds(
      board("{size: 20, dice: 2d3, choice: true, collisions: true, enter: top, "
            "extra_turn: doubles, third_in_a_row: back-to-start, snakes: {17: 4}}"));
  CHECK_FALSE(odds.exact(3));
  const Position start = at({9, 13, 0});
  constexpr int games = 10'000;
  Random dice(1);
  double won = 0;
  for (int played = 0; played < games; ++played) {
    const Position end = odds.game().play(
        start, std::ref(dice), bot(BotLevel::hard, odds.game(), &odds), [](auto&, auto&) {});
    won += odds.game().winner(end) == Seat{1};
  }
  CHECK(odds.win(start).value()[0] == Approx(won / games).margin(0.02));
}

TEST_CASE("A review names each seat's costliest choice, and what it cost", "[choice]") {
  // Seat 1 passes over the ladder on 2 and then the one on 12. Seat 2 plays as a hard bot.
  const int reply = tactics().best_option(at({7, 0}, 2), {4, 4});
  const std::vector<Move> moves{{.dice = {2, 5}, .distance = 7},
                                {.dice = {4, 4}, .distance = reply},
                                {.dice = {5, 2}, .distance = 2}};
  const std::vector<Mistake> mistakes = review_of(tactics(), opening(2), moves).value().mistakes;
  REQUIRE(mistakes.size() == 1);
  const Mistake& worst = mistakes.front();
  CHECK((worst.seat == Seat{1} && worst.roll == 3 && worst.distance == 2 && worst.best == 5));
  const auto chance = [&](int square) { return tactics().win(at({square, reply}, 2)).value()[0]; };
  CHECK(worst.cost == Approx(chance(51) - chance(9)));

  CHECK(review_of(tactics(), opening(2), {{.dice = {2, 5}, .distance = 3}}).error().message ==
        "Move 1 is not one that the rules allow.");
  CHECK_FALSE(review_of(tactics(), opening(2), {{.dice = {7, 5}, .distance = 5}}));
  CHECK_FALSE(review_of(tactics(), opening(2), {{.dice = {5}, .distance = 5}}));
}

TEST_CASE("A long game is reviewed more roughly, within the same work", "[choice]") {
  const Odds odds(board("{size: 400, dice: 2d2, choice: true, overshoot: win}"));
  std::vector<Move> moves;
  odds.game().play(opening(4), Random(1), bot(BotLevel::easy, odds.game(), nullptr, Random(2)),
                   [&](const Position&, const Move& move) { moves.push_back(move); });
  const Review found =
      review(odds, opening(4), moves, [](const Position& position, Effort& effort) {
        const double games = 0.25 / (effort.standard_error * effort.standard_error);
        CHECK(16 * games * 600 * rolls_a_choice < static_cast<double>(effort.rolls));
        return std::vector<double>(position.pieces.size(), 0.25);
      }).value();
  CHECK((found.margin > 0.02 && found.margin < 0.1));
}

TEST_CASE("A game of two on the Milton Bradley board has its published length", "[odds]") {
  Variant variant = board(contents(fixture("../examples/boards/milton-bradley.json")));
  variant.board.snakes.erase(Square{47});
  variant.board.snakes[Square{48}] = Square{26};
  const GameLength length = game_length(Odds(variant), 2);
  CHECK(length.exact);
  CHECK(length.mean_rolls == Approx(52.5188).margin(0.00005).epsilon(0));
}

TEST_CASE("A mix of rules that cannot work is refused with its line and reason", "[boards]") {
  CHECK(
      refusal_of("dice: 3d6\nchoice: true") ==
      "Line 2: A choice needs exactly two dice, not 3. Use dice such as 2d6, or turn choice off.");
  CHECK(refusal_of("third_in_a_row: lose-turn").starts_with("Line 1: No throw earns another roll"));
  // Only a poor choice leads to 9, but nothing leads on from there.
  const std::string jumps =
      "size: 16, dice: 2d2, ladders: {1: 9, 2: 16, 3: 16, 4: 16}, "
      "snakes: {10: 9, 11: 9, 12: 9, 13: 9}";
  CHECK(refusal_of("{" + jumps + "}").empty());
  CHECK(refusal_of("{choice: true, " + jumps + "}").find("never finish") != std::string::npos);
}

TEST_CASE("A written board is one that the first release reads, unless it has a newer rule",
          "[boards]") {
  CHECK(board_yaml(Variant{}).find("choice") == std::string::npos);
  CHECK(board_yaml(preset("tactics").value()).find("\nchoice: true\nsnakes") != std::string::npos);
}

TEST_CASE("The generator steers by the length under the newer rules", "[generator]") {
  for (const char* rules : {"{size: 36, dice: 2d3, choice: true}", "{size: 36, enter: top}",
                            "{size: 36, extra_turn: top, third_in_a_row: back-to-start}"}) {
    const Variant made = generate(board(rules), 1, 14).value();
    CHECK(made.rules == board(rules).rules);
    CHECK(length_of(made).mean_rolls == Approx(14).margin(1.4));
  }
}

}  // namespace ladders::testing
