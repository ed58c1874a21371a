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
  // A sentence for each seat. There are none if the game cannot be reviewed.
  std::vector<std::string> lines;
};

// It takes up to a few seconds.
GameReview review_of(const Variant& variant, const History& history,
                     const std::vector<std::string>& names);
GameReview review_of(const v1::Record& record);

std::string tell_mistake(const Mistake& mistake, bool exact, std::span<const std::string> names);

// Puts a key that shows it first among the actions, if there is anything to show.
void offer_review(const GameReview& review, GameView& view, std::vector<Action>& actions);

}  // namespace ladders
