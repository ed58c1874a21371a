#include "core/odds/review.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/limits.hpp"

namespace ladders {
namespace {

constexpr double least_exact_cost = 0.001;
// The standard error of each side of a cost, at best. The cost is within five times as much.
constexpr double least_error = 0.004;
constexpr double errors_in_margin = 5;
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

// As close as can be afforded, if each game that is played is as long as this one.
Effort effort_for(std::size_t seats, std::size_t moves) {
  const auto rolls_a_round =
      static_cast<double>(seats * suspects_a_seat * 2 * moves * rolls_a_choice);
  const double error = 0.5 * std::sqrt(rolls_a_round / limits::review_rolls);
  return {.standard_error = std::max(error, least_error), .rolls = limits::review_rolls};
}

tl::expected<Mistake, Sentence> weigh(const Odds& odds, const Suspect& suspect,
                                      const Forecaster& forecast, Effort& effort) {
  const auto chance_after = [&](int distance) {
    Position after = suspect.before;
    odds.game().move(after, suspect.move->dice, distance);
    return forecast(after, effort).map([&](const auto& wins) {
      return wins[index(suspect.before.next)];
    });
  };
  const int best = odds.best_option(suspect.before, suspect.move->dice);
  const auto could_have = chance_after(best);
  if (!could_have) return tl::unexpected(could_have.error());
  return chance_after(suspect.move->distance).map([&](double had) {
    return Mistake{.seat = suspect.before.next,
                   .roll = suspect.before.rolls + 1,
                   .from = suspect.before.mover().square,
                   .dice = suspect.move->dice,
                   .distance = suspect.move->distance,
                   .best = best,
                   .cost = *could_have - had};
  });
}

}  // namespace

tl::expected<Review, Sentence> review(const Odds& odds, Position start, std::span<const Move> moves,
                                      const Forecaster& forecast) {
  const SnakesAndLadders& game = odds.game();
  std::vector<std::vector<Suspect>> by_seat(start.pieces.size());
  for (Position position = std::move(start); const Move& move : moves) {
    if (!can_be_played(game, position, move)) {
      return tl::unexpected(Sentence{"bad_record_move", position.rolls + 1});
    }
    // A game that goes on for places has no chance left to lose.
    if (move.distance != 0 && !game.winner(position)) {
      const double regret = odds.regret(position, move.dice, move.distance);
      if (regret > 0) by_seat[index(position.next)].push_back({position, &move, regret});
    }
    game.move(position, move.dice, move.distance);
  }

  Effort effort = effort_for(by_seat.size(), moves.size());
  Review result{.margin =
                    odds.exact(by_seat.size()) ? 0 : errors_in_margin * effort.standard_error};
  for (std::vector<Suspect>& suspects : by_seat) {
    std::ranges::sort(suspects, {}, [](const Suspect& each) {
      return std::pair{-each.regret, each.before.rolls};
    });
    suspects.resize(std::min(suspects.size(), suspects_a_seat));
    Mistake worst;
    for (const Suspect& suspect : suspects) {
      const auto mistake = weigh(odds, suspect, forecast, effort);
      if (!mistake) return tl::unexpected(Sentence{"review_too_slow"});
      if (mistake->cost > worst.cost) worst = *mistake;
    }
    if (worst.cost >= std::max(result.margin, least_exact_cost)) result.mistakes.push_back(worst);
  }
  return result;
}

}  // namespace ladders
