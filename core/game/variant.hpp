// A variant of the game is data: a board and its rules. These are plain values that may describe
// an unplayable game; `check` in core/boards says whether they do.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace ladders {

// Squares count from 1. Pieces wait on square 0, off the board.
enum class Square : int {};
inline constexpr Square start_square{0};

constexpr int number(Square square) { return static_cast<int>(square); }

enum class FirstRow : std::uint8_t { left_to_right, right_to_left };
enum class Overshoot : std::uint8_t { stay, bounce, win };
enum class Trigger : std::uint8_t { never, top, doubles };
enum class FirstPlayer : std::uint8_t { first_seat, roulette };
enum class Enter : std::uint8_t { any, top };
enum class ThirdInARow : std::uint8_t { counts, lose_turn, back_to_start };

struct Board {
  std::string name;
  std::string description;
  int columns = 10;
  int rows = 10;
  FirstRow first_row = FirstRow::left_to_right;
  std::map<Square, Square> snakes;
  std::map<Square, Square> ladders;
  std::set<Square> extra_turn_squares;
  std::set<Square> missed_turn_squares;

  int size() const { return columns * rows; }
  Square last() const { return Square{size()}; }
  bool operator==(const Board&) const = default;
};

// Where a square is drawn: column 0 is the left, and row 0 the bottom.
struct Cell {
  int column = 0;
  int row = 0;
  bool operator==(const Cell&) const = default;
};

// The start square is just outside the board, beside square 1.
Cell cell_of(const Board& board, Square square);
Square square_at(const Board& board, Cell cell);

struct Dice {
  int count = 1;
  int sides = 6;
  bool operator==(const Dice&) const = default;
};

struct Rules {
  Dice dice;
  Overshoot overshoot = Overshoot::stay;
  Trigger extra_turn = Trigger::never;
  Trigger double_move = Trigger::never;
  bool collisions = false;
  FirstPlayer first_player = FirstPlayer::first_seat;
  bool choice = false;
  Enter enter = Enter::any;
  ThirdInARow third_in_a_row = ThirdInARow::counts;
  bool places = false;
  bool operator==(const Rules&) const = default;
};

struct Variant {
  Board board;
  Rules rules;
  bool operator==(const Variant&) const = default;
};

}  // namespace ladders
