#include "core/odds/estimate.hpp"

#include <algorithm>
#include <array>

#include "core/game/random.hpp"

namespace ladders {
namespace {

constexpr double standard_error = 0.01 / 4;
// The error is judged from the games so far, so a few thousand must come first.
constexpr int games_between_looks = 4000;

// Picks one of a square's links from random bits, nearly always without a search.
class Picker {
public:
  explicit Picker(const std::vector<ChainLink>& links) {
    double sum = 0;
    for (const ChainLink& link : links) {
      sum += link.chance;
      ends_.push_back(static_cast<std::uint64_t>(sum * 0x1p53));
    }
    ends_.back() = std::uint64_t{1} << 53;
    for (std::uint64_t slice = 0; slice < firsts_.size(); ++slice) {
      const auto first = std::ranges::upper_bound(ends_, slice << 43);
      firsts_[slice] = static_cast<std::uint8_t>(first - ends_.begin());
    }
  }

  std::size_t operator()(std::uint64_t bits) const {
    std::size_t link = firsts_[bits >> 54];
    while (bits >> 11 >= ends_[link]) ++link;
    return link;
  }

private:
  std::vector<std::uint64_t> ends_;
  std::array<std::uint8_t, 1024> firsts_{};
};

// The pieces, in a form that a game can be played on in a few nanoseconds a roll.
struct Table {
  std::array<std::uint16_t, max_seats> squares{};
  std::array<bool, max_seats> owing{};
  std::size_t seats = 0;
  std::size_t next = 0;
};

Table table_of(const Position& position) {
  Table table{.seats = position.pieces.size(), .next = index(position.next)};
  for (std::size_t seat = 0; seat < table.seats; ++seat) {
    table.squares[seat] = static_cast<std::uint16_t>(position.pieces[seat].square);
    table.owing[seat] = position.pieces[seat].owes_turn;
  }
  return table;
}

class Simulation {
public:
  // A square throws either all the dice, as the start does, or as many as the last but one.
  explicit Simulation(const Chain& chain)
      : chain_(chain), far_(chain.front()), near_(chain[chain.size() - 2]) {}

  // The index of the winning seat, if there is one.
  std::optional<std::size_t> play(Table table, std::int64_t& budget) {
    const std::size_t last = chain_.size() - 1;
    const std::size_t far_links = chain_.front().size();
    std::size_t seat = table.next;
    for (int rolls = 1; rolls <= max_rolls; ++rolls) {
      while (table.owing[seat]) {
        table.owing[seat] = false;
        if (++seat == table.seats) seat = 0;
      }
      const std::vector<ChainLink>& links = chain_[table.squares[seat]];
      const ChainLink& link = links[(links.size() == far_links ? far_ : near_)(random_.bits())];
      if (link.to == last) {
        budget -= rolls;
        return seat;
      }
      for (std::uint16_t& square : table.squares) {
        square = square == link.landings[0] || square == link.landings[1] ? 0 : square;
      }
      table.squares[seat] = link.to;
      table.owing[seat] = link.then == ChainLink::Then::owe_turn;
      seat += link.then == ChainLink::Then::roll_again ? 0 : 1;
      if (seat == table.seats) seat = 0;
    }
    budget -= max_rolls;
    return std::nullopt;
  }

private:
  const Chain& chain_;
  Picker far_;
  Picker near_;
  Random random_{1};
};

}  // namespace

std::optional<std::vector<double>> estimate_wins(const Chain& chain, const Position& position,
                                                 std::int64_t& budget) {
  const Table table = table_of(position);
  Simulation simulation(chain);
  std::vector<double> wins(table.seats);
  double games = 0;
  const auto precise = [&](double won) {
    return won / games * (1 - won / games) / games <= standard_error * standard_error;
  };
  do {
    for (int game = 0; game < games_between_looks; ++game) {
      if (budget <= 0) return std::nullopt;
      if (const auto winner = simulation.play(table, budget)) ++wins[*winner];
    }
    games += games_between_looks;
  } while (!std::ranges::all_of(wins, precise));
  for (double& won : wins) won /= games;
  return wins;
}

}  // namespace ladders
