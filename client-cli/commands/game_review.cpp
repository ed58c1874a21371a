#include "client-cli/commands/game_review.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client-cli/commands/commentary.hpp"
#include "client-cli/screen/words.hpp"
#include "core/wire/convert.hpp"

namespace ladders {

GameReview review_of(const Variant& variant, const History& history,
                     const std::vector<std::string>& names) {
  if (!variant.rules.choice || history.moves.empty() || check(variant)) return {};
  const Odds odds{variant};
  Effort effort{.standard_error = review_error};
  auto mistakes = review(odds, history.positions.front(), history.moves,
                         [&](const Position& position) { return odds.win(position, effort); });
  if (!mistakes) return {};

  GameReview result{std::move(*mistakes), odds.exact(names.size())};
  for (int seat = 1; seat <= std::ssize(names); ++seat) {
    const auto own = std::ranges::find(result.mistakes, Seat{seat}, &Mistake::seat);
    result.lines.push_back(own != result.mistakes.end()
                               ? tell_mistake(*own, result.exact, names)
                               : names[seat - 1] +
                                     " made no choice that cost anything to speak of.");
  }
  return result;
}

GameReview review_of(const v1::Record& record) {
  const auto variant = from_proto(record.board(), record.rules());
  if (!variant || !variant->rules.choice) return {};
  return review_of(*variant, history_of(record), names_of(record.seats()));
}

std::string tell_mistake(const Mistake& mistake, bool exact, std::span<const std::string> names) {
  const double points = mistake.cost * 100;
  return fmt::format(
      "{}'s costliest choice was roll {}: {} was better than {}, by {} of their chance.",
      names[index(mistake.seat)], mistake.roll, mistake.best, mistake.distance,
      exact ? fmt::format("{:.1f} points", points)
            : "about " + counted(std::llround(points), "point"));
}

void offer_review(const GameReview& review, GameView& view, std::vector<Action>& actions) {
  if (review.lines.empty()) return;
  actions.insert(actions.begin(), {'m', "review", [&view, lines = review.lines] {
                                     view.open_page("Review", lines);
                                   }});
}

}  // namespace ladders
