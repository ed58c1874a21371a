#include "client-cli/commands/game_review.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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
  auto found =
      review(odds, history.positions.front(), history.moves,
             [&](const Position& position, Effort& effort) { return odds.win(position, effort); });
  if (!found) return {.lines = {found.error().message}};

  GameReview result{std::move(found->mistakes), found->margin == 0};
  const std::string clear = result.exact
                                ? "anything to speak of"
                                : counted(std::llround(found->margin * 100), "point") + " or more";
  for (int seat = 1; seat <= std::ssize(names); ++seat) {
    const auto own = std::ranges::find(result.mistakes, Seat{seat}, &Mistake::seat);
    result.lines.push_back(
        own != result.mistakes.end()
            ? tell_mistake(*own, result.exact, names)
            : fmt::format("{} made no choice that cost {}.", names[seat - 1], clear));
  }
  return result;
}

GameReview review_of(const v1::Record& record) {
  const auto variant = from_proto(record.board(), record.rules());
  if (!variant || !variant->rules.choice || record.asked() != v1::ASKED_UNSPECIFIED) return {};
  return review_of(*variant, history_of(record), names_of(record.seats()));
}

std::string tell_mistake(const Mistake& mistake, bool exact, std::span<const std::string> names) {
  const double points = mistake.cost * 100;
  return fmt::format(
      "{}'s costliest choice was roll {}, with {} on square {}: {} was better than {}, by {} of "
      "their chance.",
      names[index(mistake.seat)], mistake.roll, fmt::join(mistake.dice, " and "),
      number(mistake.from), mistake.best, mistake.distance,
      exact ? fmt::format("{:.1f} points", points)
            : "about " + counted(std::llround(points), "point"));
}

std::optional<Action> review_key(const GameReview& review, GameView& view) {
  if (review.lines.empty()) return std::nullopt;
  return Action{'m', "review", [&view, lines = review.lines] { view.open_page("Review", lines); }};
}

}  // namespace ladders
