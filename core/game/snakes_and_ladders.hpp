// The rules, for every variant. One roll goes like this:
//
//   1. Throw the dice; under `stay`, just one when fewer squares remain than there are dice.
//   2. Advance by the total. Past the last square: stay (and go to 7), bounce back, or win.
//   3. Follow the snake or ladder that starts here, and any that starts where it ends.
//   4. On the last square, the game is won.
//   5. With collisions, send any other piece on this square back to the start.
//   6. If the throw earns a double move, do 2 to 5 once more.
//   7. Having moved onto a missed-turn square, owe a turn. Otherwise roll again if the throw, or
//      the square moved onto, earns it.
//   8. Pass the dice on, skipping once each seat that owes a turn.
//
// The die is an input, and positions are values, so one object serves any number of games.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/game/move.hpp"
#include "core/game/variant.hpp"

namespace ladders {

// Gives a number from 1 to `sides`.
using Die = std::function<int(int sides)>;

// Every piece off the board, and `first` to roll.
Position opening(int seats, Seat first = Seat{1});

class SnakesAndLadders {
public:
  // The variant's squares must be on its board, and its jumps must form no loop.
  explicit SnakesAndLadders(const Variant& variant);

  const Rules& rules() const { return rules_; }
  Square last() const { return Square{static_cast<int>(squares_.size()) - 1}; }

  std::optional<Square> snake_at(Square square) const;
  std::optional<Square> ladder_at(Square square) const;

  // How many dice a piece on this square throws.
  int dice_from(Square square) const;
  // Throws the dice for the seat that is next.
  Faces roll(const Position& position, const Die& die) const;
  // Moves the seat that is next by these faces, and passes the dice on.
  Move move(Position& position, const Faces& faces) const;

  std::optional<Seat> winner(const Position& position) const;
  bool over(const Position& position) const;

  // Plays to the end, showing each move with the position before it.
  std::optional<Seat> play(Position position, const Die& die,
                           const std::function<void(const Position&, const Move&)>& show) const;

private:
  // Every room holds one for each square, so they are kept small.
  struct Features {
    // Where a snake or ladder from here ends, or 0.
    std::uint16_t jump = 0;
    bool extra_turn = false;
    bool missed_turn = false;
  };

  const Features& at(Square square) const;
  bool advance(Position& position, int total, Move& move) const;

  Rules rules_;
  // By square, from the start to the last.
  std::vector<Features> squares_;
};

}  // namespace ladders
