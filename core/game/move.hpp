// The words for a game in progress: where the pieces stand, and what one roll does to them.
#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/game/variant.hpp"

namespace ladders {

inline constexpr int min_seats = 2;
inline constexpr int max_seats = 4;
inline constexpr int max_dice = 6;
// A game that gets this far ends with no winner.
inline constexpr int max_rolls = 10'000;
// So does one in a room, once its moves have this many steps. Chained jumps can give a move 800.
inline constexpr int max_steps = 100'000;

// Seats count from 1.
enum class Seat : int {};

constexpr int number(Seat seat) { return static_cast<int>(seat); }
constexpr std::size_t index(Seat seat) { return static_cast<std::size_t>(number(seat) - 1); }

struct Piece {
  Square square = start_square;
  bool owes_turn = false;
  bool operator==(const Piece&) const = default;
};

using Places = boost::container::static_vector<Seat, max_seats>;

// The throws in a row that are played, under `third_in_a_row`.
inline constexpr int longest_run = 2;

struct Position {
  // In seat order. The odds play a lone piece, so there may be just one.
  boost::container::static_vector<Piece, max_seats> pieces;
  Seat next{1};
  int rolls = 0;
  // Under `third_in_a_row`, how many such throws the next seat has just made.
  int run = 0;
  // Under `places`, the seats that have finished, in order; and once only one is left, that one.
  Places places;

  const Piece& mover() const { return pieces[index(next)]; }
  bool operator==(const Position&) const = default;
};

using Faces = boost::container::static_vector<int, max_dice>;

// The distances that a throw lets its player choose from, in rising order.
using Distances = boost::container::static_vector<int, 3>;

struct Step {
  enum class Kind : std::uint8_t { walk, bounce, stay, ladder, snake, miss, bump };
  Kind kind = Kind::walk;
  // Where the moving piece then stands. A bump leaves this at the start, and names a seat.
  Square square = start_square;
  Seat bumped{};
  bool operator==(const Step&) const = default;
};

// When a roll asks a question, and how that was answered.
enum class Asked : std::uint8_t { never, every_roll, at_jumps };
enum class Mark : std::uint8_t { none, right, wrong };

struct Move {
  Seat seat{1};
  Faces dice;
  boost::container::small_vector<Step, 4> steps;
  boost::container::static_vector<Seat, max_seats> skipped;
  // Nobody, once the game is over.
  std::optional<Seat> next;
  // The option that was taken, or 0 if the throw offered none.
  int distance = 0;
  Mark mark = Mark::none;

  bool rolls_again() const { return next == seat && skipped.empty(); }
  bool operator==(const Move&) const = default;
};

}  // namespace ladders
