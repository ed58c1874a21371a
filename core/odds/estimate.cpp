#include "core/odds/estimate.hpp"

#include <algorithm>
#include <array>

#include "core/game/random.hpp"
#include "core/odds/race.hpp"

namespace ladders {
namespace {

constexpr double standard_error = 0.01 / 4;
// The error is judged from the games so far, so a few thousand must come first.
constexpr int games_a_batch = 4000;

// Picks one of a square's transitions from random bits, nearly always without a search.
class Sampler {
public:
  explicit Sampler(const std::vector<Transition>& transitions) {
    double sum = 0;
    for (const Transition& transition : transitions) {
      sum += transition.chance;
      ends_.push_back(static_cast<std::uint64_t>(sum * 0x1p53));
    }
    ends_.back() = std::uint64_t{1} << 53;
    for (std::uint64_t slice = 0; slice < firsts_.size(); ++slice) {
      const auto first = std::ranges::upper_bound(ends_, slice << 43);
      firsts_[slice] = static_cast<std::uint8_t>(first - ends_.begin());
    }
  }

  std::size_t operator()(std::uint64_t bits) const {
    std::size_t transition = firsts_[bits >> 54];
    while (bits >> 11 >= ends_[transition]) ++transition;
    return transition;
  }

private:
  // The cumulative chance up to each transition, out of 2^53.
  std::vector<std::uint64_t> ends_;
  // By the top ten bits, the first transition that they could pick.
  std::array<std::uint8_t, 1024> firsts_{};
};

class Simulation {
public:
  explicit Simulation(const Chain& chain)
      : chain_(chain), far_(chain.front()), near_(chain[chain.size() - 2]) {}

  // The index of the winning seat, if there is one.
  std::optional<std::size_t> play(Race race, std::int64_t& budget) {
    const std::size_t last = chain_.size() - 1;
    const std::size_t far_transitions = chain_.front().size();
    for (int rolls = 1; rolls <= max_rolls; ++rolls) {
      const std::vector<Transition>& transitions = chain_[race.square()];
      const Sampler& pick = transitions.size() == far_transitions ? far_ : near_;
      const Transition& transition = transitions[pick(random_.bits())];
      if (transition.to == last) {
        budget -= rolls;
        return race.next();
      }
      race.move(transition);
    }
    budget -= max_rolls;
    return std::nullopt;
  }

private:
  const Chain& chain_;
  // For squares where all the dice are thrown, and for those near the end where one may be.
  Sampler far_;
  Sampler near_;
  // A fixed seed, so that one position always gives one answer.
  Random random_{1};
};

}  // namespace

std::optional<std::vector<double>> estimate_wins(const Chain& chain, const Position& position,
                                                 std::int64_t& budget) {
  const Race race(position);
  Simulation simulation(chain);
  std::vector<double> wins(position.pieces.size());
  double games = 0;
  const auto precise = [&](double won) {
    return won / games * (1 - won / games) / games <= standard_error * standard_error;
  };
  do {
    for (int game = 0; game < games_a_batch; ++game) {
      if (budget <= 0) return std::nullopt;
      if (const auto winner = simulation.play(race, budget)) ++wins[*winner];
    }
    games += games_a_batch;
  } while (!std::ranges::all_of(wins, precise));
  for (double& won : wins) won /= games;
  return wins;
}

}  // namespace ladders
