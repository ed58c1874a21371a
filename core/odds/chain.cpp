#include "core/odds/chain.hpp"

#include <algorithm>
#include <cmath>

#include "core/odds/policy.hpp"

namespace ladders {
namespace {

struct Throw {
  Faces faces;
  double chance = 0;
};

// For each total, how many throws make it.
std::vector<int> ways_to_make(Dice dice) {
  std::vector<int> ways{1};
  for (int die = 0; die < dice.count; ++die) {
    std::vector<int> more(ways.size() + dice.sides);
    for (std::size_t total = 0; total < ways.size(); ++total) {
      for (int face = 1; face <= dice.sides; ++face) more[total + face] += ways[total];
    }
    ways = std::move(more);
  }
  return ways;
}

Faces uneven_faces(Dice dice, int total) {
  Faces faces;
  for (int left = dice.count - 1; left >= 0; --left) {
    faces.push_back(std::min(dice.sides, total - left));
    total -= faces.back();
  }
  return faces;
}

// The rules see only a throw's total and whether its dice are all alike, so 135 throws stand for
// the 64 million of 6d20. A piece that has yet to enter also minds whether a die shows its top
// face.
std::vector<Throw> distinct_throws(Dice dice, bool minds_top = false) {
  const Dice lesser{.count = dice.count, .sides = dice.sides - 1};
  const std::vector<int> ways = ways_to_make(dice);
  std::vector<int> ways_without_top = minds_top ? ways_to_make(lesser) : std::vector<int>{};
  ways_without_top.resize(ways.size());
  const double all = std::pow(dice.sides, dice.count);
  std::vector<Throw> throws;
  for (int total = dice.count; total <= dice.count * dice.sides; ++total) {
    int uneven = ways[total];
    int topless = ways_without_top[total];
    if (total % dice.count == 0) {
      throws.push_back({Faces(dice.count, total / dice.count), 1 / all});
      --uneven;
      topless = std::max(topless - 1, 0);
    }
    if (topless > 0) throws.push_back({uneven_faces(lesser, total), topless / all});
    if (uneven > topless) throws.push_back({uneven_faces(dice, total), (uneven - topless) / all});
  }
  return throws;
}

// With a choice, each face matters.
std::vector<Throw> distinct_pairs(int sides) {
  std::vector<Throw> throws;
  for (int low = 1; low <= sides; ++low) {
    for (int high = low; high <= sides; ++high) {
      throws.push_back({{low, high}, (low == high ? 1.0 : 2.0) / (sides * sides)});
    }
  }
  return throws;
}

Transition transition_of(const SnakesAndLadders& game, Position position, const Faces& faces,
                         int distance) {
  const Move move = game.move(position, faces, distance);
  const Piece& piece = position.pieces.front();
  Transition transition{.to = static_cast<std::uint16_t>(piece.square),
                        .run = static_cast<std::uint8_t>(position.run)};
  if (piece.owes_turn) transition.then = Transition::Then::owe_turn;
  if (move.rolls_again()) transition.then = Transition::Then::roll_again;
  std::size_t legs = 0;
  for (const Step& step : move.steps) {
    if (!game.rules().collisions || step.kind == Step::Kind::stay ||
        step.kind == Step::Kind::bump) {
      break;
    }
    if (step.kind == Step::Kind::walk || step.kind == Step::Kind::bounce) ++legs;
    transition.landings.at(legs - 1) = static_cast<std::uint16_t>(step.square);
  }
  return transition;
}

// For each state, the states that one roll can lead to.
using Successors = std::vector<std::vector<std::size_t>>;

Successors successors_of(const Chain& chain, bool by_any_choice) {
  Successors successors(chain.rows.size());
  for (std::size_t from = 0; from < chain.rows.size(); ++from) {
    const auto add = [&](const auto& transitions) {
      for (const Transition& each : transitions)
        successors[from].push_back(chain.states.after(each));
    };
    if (by_any_choice && !chain.choices.empty()) {
      std::ranges::for_each(chain.choices[from], add);
    } else {
      successors[from].reserve(chain.rows[from].size());
      add(chain.rows[from]);
    }
  }
  return successors;
}

// For each state, the fewest rolls that take a piece there from the start; -1 if none do.
std::vector<int> rolls_to_reach(const Successors& successors) {
  std::vector<int> rolls(successors.size(), -1);
  rolls.front() = 0;
  std::vector<std::size_t> queue{0};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const std::size_t from = queue[head];
    for (const std::size_t to : successors[from]) {
      if (rolls[to] >= 0) continue;
      rolls[to] = rolls[from] + 1;
      queue.push_back(to);
    }
  }
  return rolls;
}

// Adds every state from which a piece can get to one of `goals`.
std::vector<bool> leading_to(const Successors& successors, std::vector<bool> goals) {
  const auto is_goal = [&](std::size_t state) -> bool { return goals[state]; };
  for (bool grew = true; grew;) {
    grew = false;
    for (std::size_t state = successors.size(); state-- > 0;) {
      if (goals[state] || std::ranges::none_of(successors[state], is_goal)) continue;
      goals[state] = grew = true;
    }
  }
  return goals;
}

std::vector<bool> traps(const Successors& successors) {
  std::vector<bool> states(successors.size());
  states.back() = true;
  states = leading_to(successors, std::move(states));
  states.flip();
  return states;
}

}  // namespace

Alternatives alternatives_of(const SnakesAndLadders& game, Square from, int run,
                             const Faces& faces) {
  // A second piece, off the board, shows whether the dice are passed on.
  Position position = opening(2);
  position.pieces.front().square = from;
  position.run = run;
  Alternatives alternatives;
  for (const int distance : game.options(position, faces)) {
    alternatives.push_back(transition_of(game, position, faces, distance));
  }
  if (alternatives.empty()) alternatives.push_back(transition_of(game, position, faces, 0));
  return alternatives;
}

Chain chain_of(const SnakesAndLadders& game) {
  const Rules& rules = game.rules();
  const auto throws_of = [&](bool minds_top) {
    return rules.choice ? distinct_pairs(rules.dice.sides) : distinct_throws(rules.dice, minds_top);
  };
  const std::vector<Throw> at_start = throws_of(rules.enter == Enter::top);
  const std::vector<Throw> of_all = throws_of(false);
  const std::vector<Throw> of_one = distinct_throws({.count = 1, .sides = rules.dice.sides});

  const int runs = rules.third_in_a_row == ThirdInARow::counts ? 1 : longest_run + 1;
  Chain chain{.states = {static_cast<std::size_t>(runs)}};
  chain.rows.resize(chain.states.at(number(game.last())) + 1);
  if (rules.choice) chain.choices.resize(chain.rows.size());
  for (int state = 0; state + 1 < std::ssize(chain.rows); ++state) {
    const Square square{state / runs};
    const std::vector<Throw>& throws = square == start_square        ? at_start
                                       : game.dice_from(square) == 1 ? of_one
                                                                     : of_all;
    chain.rows[state].reserve(throws.size());
    for (const Throw& thrown : throws) {
      Alternatives alternatives = alternatives_of(game, square, state % runs, thrown.faces);
      for (Transition& each : alternatives) each.chance = thrown.chance;
      chain.rows[state].push_back(alternatives.front());
      if (rules.choice) chain.choices[state].push_back(alternatives);
    }
  }
  if (rules.choice) choose_for_fewest_rolls(chain);
  return chain;
}

int fewest_rolls(const Chain& chain) {
  return rolls_to_reach(successors_of(chain, /*by_any_choice=*/false)).back();
}

std::optional<Square> highest_trap(const Chain& chain) {
  const Successors successors = successors_of(chain, /*by_any_choice=*/true);
  const std::vector<bool> trapped = traps(successors);
  const std::vector<int> rolls = rolls_to_reach(successors);
  for (std::size_t state = successors.size(); state-- > 0;) {
    if (trapped[state] && rolls[state] >= 0) {
      return Square{static_cast<int>(state / chain.states.runs)};
    }
  }
  return std::nullopt;
}

std::vector<bool> sure_to_finish(const Chain& chain) {
  const Successors successors = successors_of(chain, /*by_any_choice=*/true);
  std::vector<bool> states = leading_to(successors, traps(successors));
  states.flip();
  return states;
}

}  // namespace ladders
