#include "core/odds/strategy.hpp"

#include <algorithm>
#include <cmath>

#include "core/odds/solve.hpp"

namespace ladders {
namespace {

// In throws that are looked at. It is counted in work, so that a slow machine has the same bots.
constexpr std::int64_t solving_budget = 50'000'000;
constexpr std::int64_t fewest_sweeps = 25;
constexpr double settled_change = 1e-9;

}  // namespace

Strategy::Strategy(const Chain& chain)
    : states_(chain.states), last_square_(chain.last_square()), to_go_(rolls_to_go(chain)) {
  if (!solve(chain)) duels_ = std::vector<double>();
}

std::size_t Strategy::index_of(const Duel& duel) const {
  return ((duel.other_owes ? to_go_.size() : 0) + duel.state) * (last_square_ + 1) +
         duel.other_square;
}

double Strategy::chance_in(const Duel& duel) const {
  if (is_solved()) return duels_[index_of(duel)];
  const double mine = std::min<double>(to_go_[duel.state], max_rolls);
  const double theirs = std::min<double>(to_go_[states_.at(duel.other_square)], max_rolls);
  // A race's spread grows as the root of its length. Rolling first is worth half a roll.
  const double lead =
      (theirs - mine + (duel.other_owes ? 1.5 : 0.5)) / std::sqrt(1 + mine + theirs);
  return 0.5 + 0.5 * lead / std::sqrt(1 + lead * lead);
}

// The chance of `first`, which comes before `second` in the order of play from here.
double Strategy::chance_against(const Race& race, std::size_t first, std::size_t second) const {
  if (race.owes_turn(first) && !race.owes_turn(second)) {
    return 1 - chance_in({states_.at(race.square(second)), race.square(first)});
  }
  return chance_in({states_.at(race.square(first), first == race.next() ? race.run() : 0),
                    race.square(second), race.owes_turn(second) && !race.owes_turn(first)});
}

double Strategy::outlook(const Race& race, std::size_t seat) const {
  const auto turn_of = [&](std::size_t each) {
    return each < race.next() ? each + max_seats : each;
  };
  // Each rival adds its odds against the seat, as if they were strengths in one contest.
  constexpr double least = 1e-12;
  double against = 0;
  for (std::size_t rival = 0; rival < race.seats(); ++rival) {
    if (rival == seat) continue;
    const double chance = turn_of(seat) < turn_of(rival) ? chance_against(race, seat, rival)
                                                         : 1 - chance_against(race, rival, seat);
    if (race.seats() == 2) return chance;
    against += (1 - chance) / std::max(chance, least);
  }
  return 1 / (1 + against);
}

double Strategy::outlook_after(Race race, const Transition& transition) const {
  if (transition.to == last_square_) return 1;
  const std::size_t seat = race.next();
  race.bump(transition);
  race.move(transition);
  return outlook(race, seat);
}

std::size_t Strategy::best(const Race& race, const Alternatives& alternatives) const {
  std::size_t best = 0;
  double highest = -1;
  for (std::size_t each = 0; each < alternatives.size(); ++each) {
    if (alternatives[each].to == last_square_) return each;
    const double chance = outlook_after(race, alternatives[each]);
    if (chance < highest) continue;
    best = each;
    highest = chance;
  }
  return best;
}

// False if that would go over the budget.
bool Strategy::solve(const Chain& chain) {
  std::int64_t budget = solving_budget;
  const auto sweep = static_cast<std::int64_t>(to_go_.size() * last_square_ * chain.rows[0].size());
  if (sweep * fewest_sweeps > budget) return false;
  duels_.assign(2 * to_go_.size() * (last_square_ + 1), 0.5);

  // On a board where no turn is missed, a debt is paid once and never comes back.
  const bool misses_turns = std::ranges::any_of(chain.choices, [](const auto& throws) {
    return std::ranges::any_of(throws, [](const Alternatives& each) {
      return std::ranges::count(each, Transition::Then::owe_turn, &Transition::then) > 0;
    });
  });
  return misses_turns ? settle(chain, {false, true}, budget)
                      : settle(chain, {false}, budget) && settle(chain, {true}, budget);
}

// Sweeps from the end of the board to its start, until nothing changes.
bool Strategy::settle(const Chain& chain, std::initializer_list<bool> owing, std::int64_t& budget) {
  for (double change = 1; change > settled_change;) {
    change = 0;
    for (std::size_t state = to_go_.size() - 1; state-- > 0;) {
      for (std::size_t other = last_square_; other-- > 0;) {
        if (std::isinf(to_go_[state]) || std::isinf(to_go_[states_.at(other)])) continue;
        for (const bool owes : owing) {
          const Duel duel{state, other, owes};
          const double chance = look_ahead(chain, duel);
          change = std::max(change, std::abs(chance - duels_[index_of(duel)]));
          duels_[index_of(duel)] = chance;
          budget -= std::ssize(chain.rows[state]);
        }
      }
      if (budget < 0) return false;
    }
  }
  return true;
}

// The mean, over the throws, of the best option's outlook.
double Strategy::look_ahead(const Chain& chain, const Duel& duel) const {
  const Race race({.pieces = {{Square{static_cast<int>(duel.state / states_.runs)}},
                              {Square{static_cast<int>(duel.other_square)}, duel.other_owes}},
                   .run = static_cast<int>(duel.state % states_.runs)});
  double mean = 0;
  for (const Alternatives& alternatives : chain.choices[duel.state]) {
    double highest = 0;
    for (const Transition& each : alternatives)
      highest = std::max(highest, outlook_after(race, each));
    mean += alternatives.front().chance * highest;
  }
  return mean;
}

}  // namespace ladders
