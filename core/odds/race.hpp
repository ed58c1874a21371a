// A position in a form that can be played on in a few nanoseconds a roll, by following a chain's
// transitions. It bumps and passes the dice by itself, so a property test holds it to the game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/odds/chain.hpp"

namespace ladders {

// No piece may have finished.
class Race {
public:
  // If the seat that is next owes a turn, it is skipped.
  explicit Race(const Position& position)
      : seats_(position.pieces.size()), next_(index(position.next)), run_(position.run) {
    for (std::size_t seat = 0; seat < seats_; ++seat) {
      squares_[seat] = static_cast<std::uint16_t>(position.pieces[seat].square);
      owing_[seat] = position.pieces[seat].owes_turn;
    }
    skip_missed_turns();
  }

  std::size_t seats() const { return seats_; }
  // The index of the seat to roll, where its piece stands, and its run.
  std::size_t next() const { return next_; }
  std::uint16_t square() const { return squares_[next_]; }
  std::size_t run() const { return run_; }
  std::uint16_t square(std::size_t seat) const { return squares_[seat]; }
  bool owes_turn(std::size_t seat) const { return owing_[seat]; }

  Position position() const {
    Position position{.next = Seat{static_cast<int>(next_) + 1}, .run = static_cast<int>(run_)};
    for (std::size_t seat = 0; seat < seats_; ++seat) {
      position.pieces.push_back({Square{squares_[seat]}, owing_[seat]});
    }
    return position;
  }

  // Whether a piece stands where the transition lands. It may be the one that is to move.
  bool is_in_the_way(const Transition& transition) const {
    int in_the_way = 0;
    for (const std::uint16_t square : squares_)
      in_the_way |= is_hit(square, transition) ? square : 0;
    return in_the_way != 0;
  }

  void bump(const Transition& transition) {
    for (std::uint16_t& square : squares_) square = is_hit(square, transition) ? 0 : square;
  }

  // After any bump. The transition must not end the game.
  void move(const Transition& transition) {
    squares_[next_] = transition.to;
    run_ = transition.run;
    owing_[next_] = transition.then == Transition::Then::owe_turn;
    next_ += transition.then == Transition::Then::roll_again ? 0 : 1;
    if (next_ == seats_) next_ = 0;
    skip_missed_turns();
  }

  bool operator==(const Race&) const = default;

private:
  static bool is_hit(std::uint16_t square, const Transition& transition) {
    return square == transition.landings[0] || square == transition.landings[1];
  }

  void skip_missed_turns() {
    while (owing_[next_]) {
      owing_[next_] = false;
      run_ = 0;
      if (++next_ == seats_) next_ = 0;
    }
  }

  // By the index of each seat: its piece's square, and whether it owes a turn.
  std::array<std::uint16_t, max_seats> squares_{};
  std::array<bool, max_seats> owing_{};
  // How many seats there are, and the index of the one to roll, which owes no turn.
  std::size_t seats_;
  std::size_t next_;
  std::size_t run_;
};

}  // namespace ladders
