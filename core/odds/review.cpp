#include "core/odds/review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace ladders {
namespace {

constexpr double least_exact_cost = 0.001;
constexpr double least_estimated_cost = 0.02;
// Where chances must be estimated, only those of a seat's choices that look worst are.
constexpr std::size_t suspects_a_seat = 2;

// A choice that a hard bot would not have made.
struct Suspect {
  Position before;
  const Move* move = nullptr;
  double regret = 0;
};

bool can_be_played(const SnakesAndLadders& game, const Position& position, const Move& move) {
  const auto is_face = [&](int face) { return face >= 1 && face <= game.rules().dice.sides; };
  if (game.over(position) || std::ssize(move.dice) != game.dice_from(position.mover().square) ||
      !std::ranges::all_of(move.dice, is_face)) {
    return false;
  }
  const Distances options = game.options(position, move.dice);
  return options.empty() ? move.distance == 0 : std::ranges::count(options, move.distance) > 0;
}

tl::expected<Mistake, std::string> weigh(const Odds& odds, const Suspect& suspect,
                                         const Forecaster& forecast) {
  const auto chance_after = [&](int distance) {
    Position after = suspect.before;
    odds.game().move(after, suspect.move->dice, distance);
    return forecast(after).map([&](const auto& wins) { return wins[index(suspect.before.next)]; });
  };
  const int best = odds.best_option(suspect.before, suspect.move->dice);
  const auto could_have = chance_after(best);
  if (!could_have) return tl::unexpected(could_have.error());
  return chance_after(suspect.move->distance).map([&](double had) {
    return Mistake{.seat = suspect.before.next,
                   .roll = suspect.before.rolls + 1,
                   .distance = suspect.move->distance,
                   .best = best,
                   .cost = *could_have - had};
  });
}

}  // namespace

tl::expected<std::vector<Mistake>, std::string> review(const Odds& odds, Position start,
                                                       std::span<const Move> moves,
                                                       const Forecaster& forecast) {
  const SnakesAndLadders& game = odds.game();
  std::vector<std::vector<Suspect>> by_seat(start.pieces.size());
  for (Position position = std::move(start); const Move& move : moves) {
    if (!can_be_played(game, position, move)) {
      return tl::unexpected(
          fmt::format("Move {} is not one that the rules allow.", position.rolls + 1));
    }
    // A game that goes on for places has no chance left to lose.
    if (move.distance != 0 && !game.winner(position)) {
      const double regret = odds.regret(position, move.dice, move.distance);
      if (regret > 0) by_seat[index(position.next)].push_back({position, &move, regret});
    }
    game.move(position, move.dice, move.distance);
  }

  const double least = odds.exact(by_seat.size()) ? least_exact_cost : least_estimated_cost;
  std::vector<Mistake> mistakes;
  for (std::vector<Suspect>& suspects : by_seat) {
    std::ranges::sort(suspects, {}, [](const Suspect& each) {
      return std::pair{-each.regret, each.before.rolls};
    });
    suspects.resize(std::min(suspects.size(), suspects_a_seat));
    Mistake worst;
    for (const Suspect& suspect : suspects) {
      const auto mistake = weigh(odds, suspect, forecast);
      if (!mistake) return tl::unexpected(mistake.error());
      if (mistake->cost > worst.cost) worst = *mistake;
    }
    if (worst.cost >= least) mistakes.push_back(worst);
  }
  return mistakes;
}

}  // namespace ladders
