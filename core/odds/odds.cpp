#include "core/odds/odds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/odds/estimate.hpp"

namespace ladders {
namespace {

// Without collisions each piece runs its own race. A seat wins on its nth turn if it finishes then,
// while those before it have not finished in n turns, nor those after it in n - 1.
std::vector<double> exact_wins(const Survival& survival, const Position& position) {
  const std::size_t seats = position.pieces.size();
  const std::size_t turns = survival.front().size() - 1;
  std::vector<double> wins(seats);
  std::vector<double> late_wins(seats);
  std::vector<double> going(seats, 1.0);
  double undecided = 1;
  for (std::size_t turn = 1; turn <= turns; ++turn) {
    for (std::size_t place = 0; place < seats; ++place) {
      const std::size_t seat = (index(position.next) + place) % seats;
      const Piece& piece = position.pieces[seat];
      going[seat] = survival[number(piece.square)][piece.owes_turn ? turn - 1 : turn];
      const double left = std::reduce(going.begin(), going.end(), 1.0, std::multiplies{});
      const double won = std::max(undecided - left, 0.0);
      wins[seat] += won;
      if (turn + tail_turns > turns) late_wins[seat] += won;
      undecided = left;
    }
  }
  // From here each stretch of turns repeats the last on a smaller scale.
  const double late = std::reduce(late_wins.begin(), late_wins.end());
  for (std::size_t seat = 0; seat < seats && late > 0; ++seat) {
    wins[seat] += undecided * late_wins[seat] / late;
  }
  return wins;
}

}  // namespace

Odds::Odds(const Variant& variant)
    : chain_(chain_of(SnakesAndLadders(variant))), sure_to_finish_(sure_to_finish(chain_)) {
  if (!variant.rules.collisions) survival_ = survival(chain_);
}

std::optional<std::string> Odds::validate(const Position& position) const {
  const int seats = static_cast<int>(position.pieces.size());
  const int last = static_cast<int>(chain_.size()) - 1;
  if (seats == 0) return "A position needs at least one piece.";
  if (number(position.next) < 1 || number(position.next) > seats) {
    return fmt::format("Seat {} cannot be next: the seats are 1 to {}.", number(position.next),
                       seats);
  }
  int finished = 0;
  for (const Piece& piece : position.pieces) {
    const int square = number(piece.square);
    if (square < 0 || square > last) {
      return fmt::format("Square {} is off the board, which ends at {}.", square, last);
    }
    if (!sure_to_finish_[square]) {
      return fmt::format("No piece can reach square {}, and one put there might never finish.",
                         square);
    }
    if (square == last && ++finished > 1) {
      return fmt::format("Only one piece can stand on square {}, the last.", last);
    }
  }
  return std::nullopt;
}

tl::expected<std::vector<double>, std::string> Odds::win(const Position& position) const {
  std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
  return win(position, unlimited);
}

tl::expected<std::vector<double>, std::string> Odds::win(const Position& position,
                                                         std::int64_t& budget) const {
  if (auto why = validate(position)) return tl::unexpected(std::move(*why));
  const Square last{static_cast<int>(chain_.size()) - 1};
  const auto winner = std::ranges::find(position.pieces, last, &Piece::square);
  if (winner != position.pieces.end()) {
    std::vector<double> wins(position.pieces.size());
    wins[winner - position.pieces.begin()] = 1;
    return wins;
  }
  if (position.pieces.size() == 1) return std::vector{1.0};
  if (exact()) return exact_wins(survival_, position);
  if (auto wins = estimate_wins(chain_, position, budget)) return std::move(*wins);
  return tl::unexpected<std::string>(
      "With collisions, these chances take too long to estimate within 0.01. Ask about fewer "
      "positions, or a shorter board.");
}

std::size_t Odds::bytes() const {
  std::size_t total = sizeof(Odds);
  for (const auto& transitions : chain_) {
    total += sizeof(Chain::value_type) + transitions.size() * sizeof(Transition);
  }
  for (const auto& row : survival_) {
    total += sizeof(Survival::value_type) + row.size() * sizeof(double);
  }
  return total;
}

}  // namespace ladders
