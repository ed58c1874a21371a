#include "core/odds/exact.hpp"

#include <algorithm>
#include <numeric>

namespace ladders {

// Each piece runs its own race. A seat wins on its nth turn if it finishes then, while those before
// it have not finished in n turns, nor those after it in n - 1.
Shares exact_wins(const Survival& survival, const Position& position, double negligible) {
  const std::size_t seats = position.pieces.size();
  const auto seat_in = [&](std::size_t place) { return (index(position.next) + place) % seats; };
  // All by place in the order of play. A row begins with the piece's first turn.
  std::array<const double*, max_seats> rows{};
  Shares wins{};
  Shares late_wins{};
  Shares going;
  going.fill(1);
  for (std::size_t place = 0; place < seats; ++place) {
    const Piece& piece = position.pieces[seat_in(place)];
    const std::size_t state =
        survival.states.at(number(piece.square), place == 0 ? position.run : 0);
    rows[place] = &survival.rows[state][piece.owes_turn ? 0 : 1];
  }

  const std::size_t turns = survival.length() - 1;
  double undecided = 1;
  for (std::size_t turn = 0; turn < turns && undecided > negligible; ++turn) {
#pragma GCC unroll 4
    for (std::size_t place = 0; place < max_seats; ++place) {
      if (place < seats) going[place] = rows[place][turn];
      const double left = std::reduce(going.begin(), going.end(), 1.0, std::multiplies{});
      const double won = std::max(undecided - left, 0.0);
      wins[place] += won;
      if (turn + tail_turns >= turns) late_wins[place] += won;
      undecided = left;
    }
  }

  // From here each stretch of turns repeats the last on a smaller scale.
  const double late = std::reduce(late_wins.begin(), late_wins.end());
  Shares by_seat{};
  for (std::size_t place = 0; place < seats; ++place) {
    by_seat[seat_in(place)] = wins[place] + (late > 0 ? undecided * late_wins[place] / late : 0);
  }
  return by_seat;
}

}  // namespace ladders
