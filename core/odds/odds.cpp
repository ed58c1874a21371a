#include "core/odds/odds.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ladders {
namespace {

// After about this many turns each, two pieces have used up the game's 10,000 rolls.
constexpr std::size_t most_exact_turns = max_rolls / min_seats;
// A longer table would cost an estimate more than it saved.
constexpr std::size_t most_estimated_turns = 400;

template <class Item>
std::size_t bytes_of(const std::vector<std::vector<Item>>& rows) {
  std::size_t total = 0;
  for (const auto& row : rows) total += sizeof(row) + row.capacity() * sizeof(Item);
  return total;
}

// Among the pieces that have yet to finish.
Race race_of(const Position& position) {
  Position rest{.run = position.run};
  for (int seat = 1; seat <= std::ssize(position.pieces); ++seat) {
    if (std::ranges::count(position.places, Seat{seat}) > 0) continue;
    rest.pieces.push_back(position.pieces[index(Seat{seat})]);
    if (Seat{seat} == position.next) rest.next = Seat{static_cast<int>(rest.pieces.size())};
  }
  return Race(rest);
}

}  // namespace

Odds::Odds(const Variant& variant)
    : game_(variant), chain_(chain_of(game_)), sure_to_finish_(sure_to_finish(chain_)) {
  if (variant.rules.choice) {
    strategy_.emplace(chain_);
    return;
  }
  const bool collisions = variant.rules.collisions;
  survival_ = survival(chain_, collisions ? most_estimated_turns : most_exact_turns);
  if (collisions && survival_.length() > most_estimated_turns) survival_ = {};
}

bool Odds::exact(std::size_t seats) const {
  return strategy_ ? strategy_->is_solved() && seats <= 2 : !game_.rules().collisions;
}

bool Odds::is_quick(std::size_t seats) const {
  constexpr std::size_t most_turns = 1000;
  return exact(seats) && survival_.length() <= most_turns;
}

std::optional<Sentence> Odds::validate(const Position& position) const {
  const int seats = static_cast<int>(position.pieces.size());
  const int last = number(game_.last());
  if (seats == 0) return Sentence{"position_empty"};
  if (number(position.next) < 1 || number(position.next) > seats) {
    return Sentence{"bad_position_next", number(position.next), seats};
  }
  if (position.run < 0 || position.run > longest_run) {
    return Sentence{"bad_position_run", longest_run, position.run};
  }
  std::size_t finished = 0;
  for (const Piece& piece : position.pieces) {
    const int square = number(piece.square);
    if (square < 0 || square > last) {
      return Sentence{"position_off_board", square, last};
    }
    if (!sure_to_finish_[chain_.states.at(square)]) {
      return Sentence{"position_unreachable", square};
    }
    if (square == last && ++finished > std::max<std::size_t>(position.places.size(), 1)) {
      return Sentence{"position_two_winners", last};
    }
  }
  return std::nullopt;
}

tl::expected<std::vector<double>, Sentence> Odds::win(const Position& position) const {
  Effort unlimited;
  return win(position, unlimited);
}

tl::expected<std::vector<double>, Sentence> Odds::win(const Position& position,
                                                      Effort& effort) const {
  if (auto why = validate(position)) return tl::unexpected(std::move(*why));
  const std::size_t seats = position.pieces.size();
  if (const std::optional<Seat> winner = game_.winner(position)) {
    std::vector<double> wins(seats);
    wins[index(*winner)] = 1;
    return wins;
  }
  if (seats == 1) return std::vector{1.0};
  if (strategy_ && exact(seats)) {
    const double first = strategy_->outlook(Race(position), 0);
    return std::vector{first, 1 - first};
  }
  const std::optional<Shares> wins =
      exact(seats) ? exact_wins(survival_, position)
                   : estimate_wins(chain_, survival_, strategy_, position, effort);
  if (wins) return std::vector(wins->begin(), wins->begin() + std::ssize(position.pieces));
  const std::string margin = fmt::format("{:.2f}", 4 * effort.standard_error);
  return tl::unexpected(strategy_ ? Sentence{"odds_slow_with_choice", margin}
                                  : Sentence{"odds_slow_with_collisions", margin});
}

int Odds::best_option(const Position& position, const Faces& faces) const {
  const Alternatives all = alternatives_of(game_, position.mover().square, position.run, faces);
  return distances_of(faces).at(strategy_.value().best(race_of(position), all));
}

double Odds::regret(const Position& position, const Faces& faces, int distance) const {
  const Alternatives all = alternatives_of(game_, position.mover().square, position.run, faces);
  const Distances options = distances_of(faces);
  const Strategy& strategy = strategy_.value();
  const Race race = race_of(position);
  return strategy.outlook_after(race, all[strategy.best(race, all)]) -
         strategy.outlook_after(race,
                                all.at(std::ranges::find(options, distance) - options.begin()));
}

std::size_t Odds::bytes() const {
  return sizeof(Odds) + bytes_of(chain_.rows) + bytes_of(chain_.choices) +
         bytes_of(survival_.rows) + (strategy_ ? strategy_->bytes() : 0);
}

}  // namespace ladders
