#include "core/odds/chain.hpp"

#include <algorithm>
#include <cmath>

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
// the 64 million of 6d20.
std::vector<Throw> distinct_throws(Dice dice) {
  const std::vector<int> ways = ways_to_make(dice);
  const double all = std::pow(dice.sides, dice.count);
  std::vector<Throw> throws;
  for (int total = dice.count; total <= dice.count * dice.sides; ++total) {
    int uneven = ways[total];
    if (total % dice.count == 0) {
      throws.push_back({Faces(dice.count, total / dice.count), 1 / all});
      --uneven;
    }
    if (uneven > 0) throws.push_back({uneven_faces(dice, total), uneven / all});
  }
  return throws;
}

// Adds every square from which a piece can get to one of `goals`.
std::vector<bool> leading_to(const Chain& chain, std::vector<bool> goals) {
  const auto arrives = [&](const Transition& transition) -> bool { return goals[transition.to]; };
  for (bool grew = true; grew;) {
    grew = false;
    for (std::size_t square = chain.size(); square-- > 0;) {
      if (goals[square] || std::ranges::none_of(chain[square], arrives)) continue;
      goals[square] = grew = true;
    }
  }
  return goals;
}

std::vector<bool> traps(const Chain& chain) {
  std::vector<bool> squares(chain.size());
  squares.back() = true;
  squares = leading_to(chain, std::move(squares));
  squares.flip();
  return squares;
}

}  // namespace

Transition transition_of(const SnakesAndLadders& game, Square from, const Faces& faces) {
  // A second piece, off the board, shows whether the dice are passed on.
  Position position = opening(2);
  position.pieces.front().square = from;
  const Move move = game.move(position, faces);

  const Piece& piece = position.pieces.front();
  Transition transition{.to = static_cast<std::uint16_t>(piece.square)};
  if (piece.owes_turn) transition.then = Transition::Then::owe_turn;
  if (move.next == move.seat) transition.then = Transition::Then::roll_again;
  std::size_t legs = 0;
  for (const Step& step : move.steps) {
    if (step.kind == Step::Kind::stay) break;
    if (step.kind == Step::Kind::walk || step.kind == Step::Kind::bounce) ++legs;
    transition.landings.at(legs - 1) = static_cast<std::uint16_t>(step.square);
  }
  return transition;
}

Chain chain_of(const SnakesAndLadders& game) {
  const Dice dice = game.rules().dice;
  const std::vector<Throw> of_all = distinct_throws(dice);
  const std::vector<Throw> of_one = distinct_throws({.count = 1, .sides = dice.sides});
  Chain chain(static_cast<std::size_t>(game.last()) + 1);
  for (int square = 0; square < number(game.last()); ++square) {
    const std::vector<Throw>& throws = game.dice_from(Square{square}) == 1 ? of_one : of_all;
    chain[square].reserve(throws.size());
    for (const Throw& thrown : throws) {
      chain[square].push_back(transition_of(game, Square{square}, thrown.faces));
      chain[square].back().chance = thrown.chance;
    }
  }
  return chain;
}

std::vector<int> fewest_rolls(const Chain& chain) {
  std::vector<int> rolls(chain.size(), -1);
  rolls.front() = 0;
  std::vector<std::size_t> queue{0};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const std::size_t from = queue[head];
    for (const Transition& transition : chain[from]) {
      if (rolls[transition.to] >= 0) continue;
      rolls[transition.to] = rolls[from] + 1;
      queue.push_back(transition.to);
    }
  }
  return rolls;
}

std::optional<Square> highest_trap(const Chain& chain) {
  const std::vector<bool> trapped = traps(chain);
  const std::vector<int> rolls = fewest_rolls(chain);
  for (std::size_t square = chain.size(); square-- > 0;) {
    if (trapped[square] && rolls[square] >= 0) return Square{static_cast<int>(square)};
  }
  return std::nullopt;
}

std::vector<bool> sure_to_finish(const Chain& chain) {
  std::vector<bool> squares = leading_to(chain, traps(chain));
  squares.flip();
  return squares;
}

}  // namespace ladders
