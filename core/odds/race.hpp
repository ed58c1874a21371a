// A position in a form that can be played on in a few nanoseconds a roll, by following a chain's
// transitions. It bumps and passes the dice by itself, so a property test holds it to the game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/odds/chain.hpp"

namespace ladders {

// The rules must have collisions.
class Race {
public:
  // If the seat that is next owes a turn, it is skipped.
  explicit Race(const Position& position)
      : seats_(position.pieces.size()), next_(index(position.next)) {
    for (std::size_t seat = 0; seat < seats_; ++seat) {
      squares_[seat] = static_cast<std::uint16_t>(position.pieces[seat].square);
      owing_[seat] = position.pieces[seat].owes_turn;
    }
    skip_missed_turns();
  }

  // The index of the seat to roll, and where its piece stands.
  std::size_t next() const { return next_; }
  std::uint16_t square() const { return squares_[next_]; }

  // The transition must start on `square()`, and not end the game.
  void move(const Transition& transition) {
    for (std::uint16_t& square : squares_) {
      square = square == transition.landings[0] || square == transition.landings[1] ? 0 : square;
    }
    squares_[next_] = transition.to;
    owing_[next_] = transition.then == Transition::Then::owe_turn;
    next_ += transition.then == Transition::Then::roll_again ? 0 : 1;
    if (next_ == seats_) next_ = 0;
    skip_missed_turns();
  }

  bool operator==(const Race&) const = default;

private:
  void skip_missed_turns() {
    while (owing_[next_]) {
      owing_[next_] = false;
      if (++next_ == seats_) next_ = 0;
    }
  }

  // By the index of each seat: its piece's square, and whether it owes a turn.
  std::array<std::uint16_t, max_seats> squares_{};
  std::array<bool, max_seats> owing_{};
  // How many seats there are, and the index of the one to roll, which owes no turn.
  std::size_t seats_;
  std::size_t next_;
};

}  // namespace ladders
