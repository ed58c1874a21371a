#include "core/odds/length.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/game/random.hpp"
#include "core/odds/solve.hpp"

namespace ladders {
namespace {

Chain chain_of(const Variant& variant) { return chain_of(SnakesAndLadders(variant)); }

std::vector<double> distribution(const Chain& chain, double share) {
  // Exactly half of all games can end by some roll, and rounding must not hide that.
  constexpr double rounding = 1e-12;
  // Arithmetic on the tiniest doubles is slow.
  constexpr double negligible = 1e-100;
  std::vector<double> finishing{0};
  std::vector<double> standing(chain.rows.size());
  standing.front() = 1;
  for (double done = 0; done < share - rounding && std::ssize(finishing) <= max_rolls;) {
    std::vector<double> next(chain.rows.size());
    for (std::size_t from = 0; from < chain.rows.size(); ++from) {
      if (standing[from] < negligible) continue;
      for (const Transition& transition : chain.rows[from])
        next[chain.states.after(transition)] += standing[from] * transition.chance;
    }
    standing = std::move(next);
    finishing.push_back(standing.back());
    done += standing.back();
  }
  return finishing;
}

}  // namespace

Length length_of(const Variant& variant) {
  const Chain chain = chain_of(variant);
  return {.mean_rolls = mean_rolls(chain),
          .median_rolls = static_cast<int>(distribution(chain, 0.5).size()) - 1,
          .min_rolls = fewest_rolls(chain)};
}

std::vector<double> length_distribution(const Variant& variant, double share) {
  return distribution(chain_of(variant), share);
}

GameLength game_length(const Odds& odds, int seats) {
  const SnakesAndLadders& game = odds.game();
  const Rules& rules = game.rules();
  if (!rules.collisions && !rules.choice) {
    return {mean_game_rolls(chain_of(game), seats, rules.places), /*exact=*/true};
  }
  constexpr double rolls_to_play = 1'000'000;
  Random random(1);
  const Chooser choose = std::bind_front(&Odds::best_option, &odds);
  double rolls = 0;
  double games = 0;
  while (rolls < rolls_to_play) {
    ++games;
    rolls += game.play(opening(seats), std::ref(random), choose, [](auto&, auto&) {}).rolls;
  }
  return {rolls / games};
}

std::vector<Influence> influences(const Variant& variant) {
  const double mean = mean_rolls(chain_of(variant));
  std::vector<Influence> all;
  for (const auto jumps : {&Board::snakes, &Board::ladders}) {
    for (const auto& [from, to] : variant.board.*jumps) {
      Variant without = variant;
      (without.board.*jumps).erase(from);
      all.push_back({.from = from, .to = to, .rolls = mean - mean_rolls(chain_of(without))});
    }
  }
  std::ranges::sort(all, {},
                    [](const Influence& one) { return std::pair{-std::abs(one.rolls), one.from}; });
  return all;
}

}  // namespace ladders
