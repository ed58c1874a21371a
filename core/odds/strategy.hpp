// How a hard bot chooses. It looks at the position that each option would leave, as a duel with
// each other piece.
//
// Where it can be afforded, the two-seat game is solved by value iteration, and so with two seats
// the bot plays perfectly. Otherwise a duel is judged by the rolls that each piece needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "core/odds/race.hpp"

namespace ladders {

class Strategy {
public:
  // The chain must have choices.
  explicit Strategy(const Chain& chain);

  bool is_solved() const { return !duels_.empty(); }

  // The seat's chance to win, if the game is solved and has two seats. Otherwise a guess at it.
  double outlook(const Race& race, std::size_t seat) const;
  // The same for the seat that is next, once it has made this transition.
  double outlook_after(Race race, const Transition& transition) const;
  // The index of the one with the best outlook.
  std::size_t best(const Race& race, const Alternatives& alternatives) const;

  std::size_t bytes() const { return (duels_.size() + to_go_.size()) * sizeof(double); }

private:
  // A duel's position.
  struct Duel {
    // Of the piece that is to roll.
    std::size_t state = 0;
    std::size_t other_square = 0;
    bool other_owes = false;
  };

  std::size_t index_of(const Duel& duel) const;
  double chance_in(const Duel& duel) const;
  double chance_against(const Race& race, std::size_t first, std::size_t second) const;

  bool solve(const Chain& chain);
  bool settle(const Chain& chain, std::initializer_list<bool> owing, std::int64_t& budget);
  double look_ahead(const Chain& chain, const Duel& duel) const;

  States states_;
  std::size_t last_square_;
  // By state, the rolls that a lone piece needs.
  std::vector<double> to_go_;
  // By `index_of`, the chance of the piece that is to roll. Empty if the game is not solved.
  std::vector<double> duels_;
};

}  // namespace ladders
