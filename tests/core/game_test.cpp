#include <string>
#include <vector>

#include "core/game/narration.hpp"
#include "core/game/random.hpp"
#include "core/game/snakes_and_ladders.hpp"
#include "core/text.hpp"
#include "tests/core/given.hpp"
#include "tests/support/catch.hpp"

namespace ladders::testing {
namespace {

// The narration of one throw, with a bar between its lines.
std::string told(std::string_view file, Position position, const Faces& faces,
                 const std::vector<std::string>& names = numbered_players(4), int distance = 0) {
  const Square from = position.pieces[index(position.next)].square;
  const Move move = SnakesAndLadders(board(file)).move(position, faces, distance);
  std::string all;
  for (const std::string& line : narrate(board(file), move, from, names))
    all += (all.empty() ? "" : "|") + line;
  return all;
}

}  // namespace

TEST_CASE("The four fixed sentences", "[narration]") {
  const auto* file = "{snakes: {8: 4}, ladders: {14: 34}}";
  CHECK(told(file, at({0, 0}), {4}) == "Player 1 rolls a 4. Moving from 0 to 4.");
  CHECK(told(file, at({12, 0}), {2}) ==
        "Player 1 rolls a 2. Moving from 12 to 14. Yay! A ladder! Moving from 14 to 34.");
  CHECK(told(file, at({0, 6}, 2), {2}) ==
        "Player 2 rolls a 2. Moving from 6 to 8. Oops! A snake! Moving from 8 to 4.");
  CHECK(narrate_win("Player 1") == "Player 1 wins the game!");
}

TEST_CASE("Every other step has a sentence", "[narration]") {
  CHECK(told("size: 100", at({97, 0}), {5}) == "Player 1 rolls a 5. Too far! Staying on 97.");
  CHECK(told("overshoot: bounce", at({97, 0}), {5}) ==
        "Player 1 rolls a 5. Too far! Bouncing from 97 to 98.");
  CHECK(told("dice: 3d6", at({0, 0}), {1, 5, 2}) ==
        "Player 1 rolls 1, 5 and 2, making 8. Moving from 0 to 8.");
  CHECK(told("{dice: 2d6, double_move: doubles, collisions: true}", at({0, 4}), {2, 2},
             {"Ada", "{Bo}"}) ==
        "Ada rolls 2 and 2, making 4. Moving from 0 to 4. Bump! {Bo} goes back to the start. "
        "A double move! Moving from 4 to 8.");
  Position owing = at({0, 0});
  owing.pieces[1].owes_turn = true;
  CHECK(told("missed_turn_squares: [3]", owing, {3}) ==
        "Player 1 rolls a 3. Moving from 0 to 3. Oh no! Square 3 costs a turn."
        "|Player 2 misses a turn.|Player 1 misses a turn.");
}

TEST_CASE("The sentences read well for every throw", "[narration]") {
  for (const int face : {8, 11, 18}) {
    CHECK(told("dice: 1d20", at({0, 0}), {face}).starts_with("Player 1 rolls an "));
  }
  CHECK(told("overshoot: bounce", at({98, 0}), {4}) ==
        "Player 1 rolls a 4. Too far! Bouncing back to 98.");
}

TEST_CASE("Another roll is told when it is earned, and not when others are skipped",
          "[narration]") {
  CHECK(told("extra_turn: top", at({0, 0}), {6}) ==
        "Player 1 rolls a 6. Moving from 0 to 6. Player 1 gets another roll.");
  Position owing = at({0, 0});
  owing.pieces[1].owes_turn = true;
  CHECK(told("size: 100", owing, {6}) ==
        "Player 1 rolls a 6. Moving from 0 to 6.|Player 2 misses a turn.");
}

TEST_CASE("A seat with no name is narrated by its number", "[narration]") {
  CHECK(told("size: 100", at({0, 0}, 2), {1}, {"Ada"}) ==
        "Player 2 rolls a 1. Moving from 0 to 1.");
}

TEST_CASE("A game knows its snakes and ladders", "[game]") {
  const SnakesAndLadders game(board("{snakes: {8: 4}, ladders: {14: 34}}"));
  CHECK(game.snake_at(Square{8}) == Square{4});
  CHECK(game.ladder_at(Square{14}) == Square{34});
  for (const int square : {0, 4, 14, 100}) CHECK_FALSE(game.snake_at(Square{square}));
  for (const int square : {0, 8, 34, 100}) CHECK_FALSE(game.ladder_at(Square{square}));
}

TEST_CASE("Only under stay is a single die thrown near the end", "[game]") {
  const SnakesAndLadders game(board("dice: 3d4"));
  CHECK(game.dice_from(Square{97}) == 3);
  CHECK(game.dice_from(Square{98}) == 1);
  CHECK(SnakesAndLadders(board("{dice: 3d4, overshoot: win}")).dice_from(Square{99}) == 3);
}

TEST_CASE("A single die near the end is never doubles", "[game]") {
  Position position = at({99, 0});
  CHECK(SnakesAndLadders(board("{dice: 2d6, extra_turn: doubles}")).move(position, {3}).next ==
        Seat{2});
}

TEST_CASE("A game that reaches 10,000 rolls ends with no winner", "[game]") {
  int moves = 0;
  Move last;
  const SnakesAndLadders game(board("snakes: {2: 1}"));
  const Position end = game.play(
      opening(2), [](int) { return 1; }, {},
      [&](const Position&, const Move& move) {
        ++moves;
        last = move;
      });
  CHECK_FALSE(game.winner(end));
  CHECK(moves == 10'000);
  CHECK_FALSE(last.next);
}

TEST_CASE("A choice, and a throw that is not played, are told with their cause", "[game]") {
  CHECK(told("{dice: 2d6, choice: true}", at({0, 0}), {2, 5}, {}, 5) ==
        "Player 1 rolls 2 and 5, and takes 5. Moving from 0 to 5.");
  CHECK(told("{enter: top, dice: 1d8}", at({0, 0}), {5}) ==
        "Player 1 rolls a 5. It takes an 8 to enter.");
  const char* losing = "{extra_turn: top, third_in_a_row: lose-turn}";
  Position third = at({97, 0});
  CHECK(told(losing, third, {6}) ==
        "Player 1 rolls a 6. Too far! Staying on 97. Player 1 gets another roll.");
  third.run = 2;
  CHECK(told(losing, third, {5}) == "Player 1 rolls a 5. Too far! Staying on 97.");
  CHECK(told(losing, third, {6}) == "Player 1 rolls a 6. Three in a row! Staying on 97.");
  CHECK(told("{extra_turn: top, third_in_a_row: back-to-start}", third, {6}) ==
        "Player 1 rolls a 6. Three in a row! Back to the start.");
  CHECK(told("places: true", at({99, 0, 0}), {1}) ==
        "Player 1 rolls a 1. Moving from 99 to 100. Player 1 has finished!");
}

TEST_CASE("The last roll allowed can still win", "[game]") {
  const SnakesAndLadders game(Variant{});
  Position position = at({99, 0});
  position.rolls = max_rolls - 1;
  game.move(position, {1});
  CHECK(game.winner(position) == Seat{1});
}

TEST_CASE("Rows alternate from the bottom up", "[game]") {
  const Board usual = board("size: 42").board;
  const Board mirrored = board("{size: 42, first_row: right-to-left}").board;
  CHECK(cell_of(usual, Square{1}) == Cell{0, 0});
  CHECK(cell_of(usual, Square{8}) == Cell{6, 1});
  CHECK(cell_of(usual, Square{42}) == Cell{0, 5});
  CHECK(cell_of(usual, start_square) == Cell{-1, 0});
  CHECK(cell_of(mirrored, Square{1}) == Cell{6, 0});
  for (int square = 1; square <= 42; ++square) {
    CHECK(square_at(mirrored, cell_of(mirrored, Square{square})) == Square{square});
  }
}

TEST_CASE("Random is SplitMix64", "[game]") { CHECK(Random(0).bits() == 0xe220a8397b1dcdaf); }

TEST_CASE("Printable text keeps what people type, and nothing that steers a terminal", "[text]") {
  CHECK(printable("Zoë <b>李</b> 🐍") == "Zoë <b>李</b> 🐍");
  CHECK(printable(" a\tb\nc\u2028d ") == "a b c d");
  CHECK(printable("\x1b[2Ja\x7f\u009b") == "[2Ja");
  CHECK(printable("a\xe2\x80\xae"
                  "b\xe2\x80\xac") == "ab");
  CHECK(printable("a\xff!") == "a\ufffd!");
  CHECK(printable("a\xf0\x9f") == "a\ufffd");
}

TEST_CASE("A letter and its marks are one character", "[text]") {
  using Characters = std::vector<std::string_view>;
  CHECK(characters("e\u0301कि👩\u200d🚀🇮🇳🇧🇷") ==
        Characters{"e\u0301", "कि", "👩\u200d🚀", "🇮🇳", "🇧🇷"});
}

TEST_CASE("An excerpt is cut between characters", "[text]") {
  CHECK(excerpt("🐍🐍🐍", 2) == "🐍🐍...");
  CHECK(excerpt("🐍🐍", 2) == "🐍🐍");
}

}  // namespace ladders::testing
