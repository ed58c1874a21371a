#include "core/odds/policy.hpp"

#include <algorithm>
#include <limits>

#include "core/odds/solve.hpp"

namespace ladders {
namespace {

// For each state, the rolls that a piece needs with the best of luck and of choices.
std::vector<double> luckiest_rolls(const Chain& chain) {
  std::vector<double> rolls(chain.rows.size(), std::numeric_limits<double>::infinity());
  rolls.back() = 0;
  for (bool fell = true; fell;) {
    fell = false;
    for (std::size_t state = rolls.size(); state-- > 0;) {
      const double before = rolls[state];
      for (const Alternatives& alternatives : chain.choices[state]) {
        for (const Transition& each : alternatives) {
          rolls[state] = std::min(rolls[state], 1 + rolls[chain.states.after(each)]);
        }
      }
      fell |= rolls[state] < before;
    }
  }
  return rolls;
}

// Takes each option that leaves fewer rolls to go. False if there was none.
bool improve(Chain& chain, const std::vector<double>& to_go) {
  // Rounding must not make equal options trade places for ever.
  constexpr double clearly_less = 1 - 1e-12;
  const auto left_by = [&](const Transition& each) { return to_go[chain.states.after(each)]; };
  bool improved = false;
  for (std::size_t state = 0; state < chain.rows.size(); ++state) {
    for (std::size_t thrown = 0; Transition & taken : chain.rows[state]) {
      const Transition best = std::ranges::min(chain.choices[state][thrown++], {}, left_by);
      if (left_by(best) >= left_by(taken) * clearly_less) continue;
      taken = best;
      improved = true;
    }
  }
  return improved;
}

}  // namespace

// Policy iteration, from a policy that is sure to finish. It settles in about five rounds.
void choose_for_fewest_rolls(Chain& chain) {
  constexpr int most_rounds = 30;
  improve(chain, luckiest_rolls(chain));
  for (int round = 0; round < most_rounds && improve(chain, rolls_to_go(chain)); ++round) {
  }
}

}  // namespace ladders
