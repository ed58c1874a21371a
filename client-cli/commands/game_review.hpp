// The review of a game with choices, worked out on this machine and put into words.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "client-cli/commands/history.hpp"
#include "client-cli/screen/game_view.hpp"
#include "core/odds/review.hpp"

namespace ladders {

struct GameReview {
  std::vector<Mistake> mistakes;
  bool exact = false;
  // A sentence for each seat, or one on why there are none. Empty for a game without choices.
  std::vector<std::string> lines;
};

// It takes up to a few seconds.
GameReview review_of(const Variant& variant, const History& history,
                     const std::vector<std::string>& names);
GameReview review_of(const v1::Record& record);

std::string tell_mistake(const Mistake& mistake, bool exact, std::span<const std::string> names);

// The key that shows it, if there is anything to show.
std::optional<Action> review_key(const GameReview& review, GameView& view);

}  // namespace ladders
