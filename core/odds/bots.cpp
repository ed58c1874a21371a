#include "core/odds/bots.hpp"

#include <utility>

#include "core/game/prospect.hpp"
#include "core/odds/odds.hpp"

namespace ladders {

Chooser bot(BotLevel level, const SnakesAndLadders& game, const Odds* odds, Die luck) {
  if (level == BotLevel::easy) {
    return [luck = std::move(luck)](const Position& /*position*/, const Faces& faces) {
      const Distances options = distances_of(faces);
      return options[luck(static_cast<int>(options.size())) - 1];
    };
  }
  if (level == BotLevel::hard && odds != nullptr) return std::bind_front(&Odds::best_option, odds);
  return std::bind_front(furthest_option, std::cref(game));
}

}  // namespace ladders
