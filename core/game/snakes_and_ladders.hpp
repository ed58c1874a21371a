// The rules, for every variant. One roll goes like this:
//
//   1. Throw the dice; under `stay`, just one when fewer squares remain than there are dice.
//      A third in a row is not played (go to 8), nor is a throw that cannot enter (go to 7). Where
//      every roll asks a question, nor is one that is answered wrongly (go to 8).
//   2. Advance by the total, or by the distance chosen. Past the last square: stay (and go to 7),
//      bounce back, or win.
//   3. Follow the snake or ladder that starts here, and any that starts where it ends. Where
//      jumps ask a question, follow only ladders after a right answer, and only snakes after a
//      wrong.
//   4. On the last square, the game is won; or under `places`, the piece takes the next (go to 8).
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

// Gives one of the options of a throw.
using Chooser = std::function<int(const Position&, const Faces&)>;

// Either of two faces, or their sum.
Distances distances_of(const Faces& faces);

// Whether the throw sets off a rule that has this trigger.
bool meets(Trigger trigger, const Faces& faces, int sides);

// A position's `run` after this move, if it was `run` before.
int run_after(const Rules& rules, int run, const Move& move);

class SnakesAndLadders {
public:
  // The variant's squares must be on its board, and its jumps must form no loop.
  explicit SnakesAndLadders(const Variant& variant, Asked asked = Asked::never);

  const Rules& rules() const { return rules_; }
  Square last() const { return Square{static_cast<int>(squares_.size()) - 1}; }

  std::optional<Square> snake_at(Square square) const;
  std::optional<Square> ladder_at(Square square) const;

  // How many dice a piece on this square throws.
  int dice_from(Square square) const;
  // Throws the dice for the seat that is next.
  Faces roll(const Position& position, const Die& die) const;
  // None unless this throw gives the seat that is next a choice.
  Distances options(const Position& position, const Faces& faces) const;
  // Whether this throw, played so, asks a question.
  bool asks(const Position& position, const Faces& faces, int distance) const;
  // Moves the seat that is next, and passes the dice on. `distance` is one of the throw's options,
  // or 0 if it has none. Without a mark, it is played as if there were no questions.
  Move move(Position& position, const Faces& faces, int distance = 0, Mark mark = Mark::none) const;
  // Throws, asks for a choice if there is one, and moves.
  Move take_turn(Position& position, const Die& die, const Chooser& choose) const;

  // Under `places`, the game may go on after it has one.
  std::optional<Seat> winner(const Position& position) const;
  // It has been played to its proper end.
  bool decided(const Position& position) const;
  bool over(const Position& position) const;

  // Plays to the end, showing each move with the position before it. Gives the last position.
  Position play(Position position, const Die& die, const Chooser& choose,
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
  bool is_third_in_a_row(const Position& position, const Faces& faces) const;
  bool is_kept_out(const Position& position, const Faces& faces) const;
  bool advance(Position& position, int total, Move& move) const;
  bool forfeit(Position& position, Move& move) const;
  bool play_throw(Position& position, Move& move) const;

  Rules rules_;
  Asked asked_;
  // By square, from the start to the last.
  std::vector<Features> squares_;
};

}  // namespace ladders
