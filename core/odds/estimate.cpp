#include "core/odds/estimate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/game/random.hpp"
#include "core/odds/race.hpp"

namespace ladders {
namespace {

constexpr int games_a_batch = 50;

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

  std::size_t size() const { return ends_.size(); }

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

// The mean of what each game says of the seats' chances.
class Mean {
public:
  void add(const Shares& sample) {
    ++games_;
    for (std::size_t seat = 0; seat < max_seats; ++seat) {
      sums_[seat] += sample[seat];
      squares_[seat] += sample[seat] * sample[seat];
    }
  }

  double games() const { return games_; }
  Shares shares() const {
    Shares means = sums_;
    for (double& mean : means) mean /= games_;
    return means;
  }

  // The error is judged from the games so far, so enough must be played to show rare events.
  double games_needed(double standard_error) const {
    const Shares means = shares();
    double needed = 3 / standard_error;
    for (std::size_t seat = 0; seat < max_seats; ++seat) {
      const double variance = squares_[seat] / games_ - means[seat] * means[seat];
      needed = std::max(needed, variance / (standard_error * standard_error));
    }
    return needed;
  }

private:
  double games_ = 0;
  Shares sums_{};
  Shares squares_{};
};

// Corrections can leave a share a little below 0, and the sum a little off 1.
Shares as_chances(Shares shares) {
  for (double& share : shares) share = std::max(share, 0.0);
  const double sum = std::reduce(shares.begin(), shares.end());
  for (double& share : shares) share /= sum;
  return shares;
}

class Simulation {
public:
  Simulation(const Chain& chain, const Survival& survival, const std::optional<Strategy>& strategy,
             const Position& position, Effort& effort)
      : chain_(chain),
        survival_(survival),
        strategy_(strategy),
        start_(position),
        effort_(effort),
        first_(chain.rows.front()),
        far_(chain.rows[chain.states.at(1)]),
        near_(chain.rows[chain.rows.size() - 2]),
        corrects_(survival.length() > 0),
        without_bumps_(corrects_ ? exact_wins(survival, position) : Shares{}) {}

  // Nothing if the rolls run out.
  std::optional<Shares> run() {
    const auto needed = [&](const Mean& mean) { return mean.games_needed(effort_.standard_error); };
    do {
      if (!play_batch()) return std::nullopt;
      corrects_ &= needed(corrected_) * (rolls_ + solving_) < needed(counted_) * rolls_;
    } while (counted_.games() < needed(corrects_ ? corrected_ : counted_));
    return corrects_ ? as_chances(corrected_.shares()) : counted_.shares();
  }

private:
  bool play_batch() {
    for (int game = 0; game < games_a_batch; ++game) {
      if (effort_.rolls <= 0) return false;
      const double before = rolls_ + solving_;
      play();
      effort_.rolls -= std::llround(rolls_ + solving_ - before);
    }
    return true;
  }

  const Transition& roll(const Race& race) {
    const std::size_t state = chain_.states.at(race.square(), race.run());
    const std::vector<Transition>& row = chain_.rows[state];
    const Sampler& pick = row.size() == far_.size() ? far_ : race.square() == 0 ? first_ : near_;
    const std::size_t thrown = pick(random_.bits());
    if (!strategy_) return row[thrown];
    const Alternatives& alternatives = chain_.choices[state][thrown];
    return alternatives[strategy_->best(race, alternatives)];
  }

  void play() {
    const std::size_t last = chain_.last_square();
    Race race = start_;
    Shares won{};
    Shares chances = without_bumps_;
    int rolls = 0;
    int corrections = 0;
    while (++rolls <= max_rolls) {
      const Transition& transition = roll(race);
      if (transition.to == last) {
        won[race.next()] = 1;
        break;
      }
      if (race.is_in_the_way(transition)) {
        const Race spared = race;
        race.bump(transition);
        if (corrects_) {
          add_chances_after(race, transition, +1, chances);
          add_chances_after(spared, transition, -1, chances);
          ++corrections;
        }
      }
      race.move(transition);
    }
    corrects_ &= rolls <= max_rolls;
    rolls_ += strategy_ ? rolls * rolls_a_choice : rolls;
    // Each looks about as far ahead as a game lasts, at half the cost of playing it.
    if (corrections > 0) {
      solving_ += 0.5 * corrections * std::min(rolls, static_cast<int>(survival_.length()));
    }
    counted_.add(won);
    corrected_.add(chances);
  }

  void add_chances_after(Race race, const Transition& transition, double sign, Shares& sum) const {
    race.move(transition);
    const Shares wins = exact_wins(survival_, race.position(), effort_.standard_error / 4);
    for (std::size_t seat = 0; seat < max_seats; ++seat) sum[seat] += sign * wins[seat];
  }

  const Chain& chain_;
  const Survival& survival_;
  const std::optional<Strategy>& strategy_;
  const Race start_;
  Effort& effort_;
  // For the start, where entering may tell more throws apart; for squares where all the dice are
  // thrown; and for those near the end where one may be.
  Sampler first_;
  Sampler far_;
  Sampler near_;
  // A fixed seed, so that one position always gives one answer.
  Random random_{1};

  // The two ways to judge a game: see the header. The second costs more, and is given up once it
  // does not pay, or a game has had no winner.
  Mean counted_;
  Mean corrected_;
  bool corrects_;
  const Shares without_bumps_;
  // The work so far, in rolls and their equal.
  double rolls_ = 0;
  double solving_ = 0;
};

}  // namespace

std::optional<Shares> estimate_wins(const Chain& chain, const Survival& survival,
                                    const std::optional<Strategy>& strategy,
                                    const Position& position, Effort& effort) {
  return Simulation(chain, survival, strategy, position, effort).run();
}

}  // namespace ladders
