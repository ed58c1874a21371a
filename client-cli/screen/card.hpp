// A question, drawn over the foot of the game.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client-cli/screen/canvas.hpp"

namespace ladders {

// Its text is printable.
struct Card {
  std::string heading;
  std::string text;
  std::vector<std::string> answers;
  // If there is one, keys are typed into a line, which Enter gives to this.
  std::function<void(const std::string&)> on_typed{};
};

// `typed` is the line so far.
Canvas draw_card(const Card& card, const std::string& typed, int width);

}  // namespace ladders
