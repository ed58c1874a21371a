#include "core/odds/bots.hpp"

#include <algorithm>
#include <utility>

#include "core/game/prospect.hpp"
#include "core/odds/odds.hpp"
#include "core/text.hpp"

namespace ladders {

std::optional<BotLevel> level_named(std::string_view text) {
  const auto* found = std::ranges::find(bot_levels, lower_case(trimmed(text)));
  if (found == bot_levels.end()) return std::nullopt;
  return static_cast<BotLevel>(found - bot_levels.begin());
}

Mark bots_mark(BotLevel level, const Die& luck) {
  const int misses = level == BotLevel::easy ? 2 : level == BotLevel::normal ? 1 : 0;
  return luck(4) <= misses ? Mark::wrong : Mark::right;
}

Chooser bot(BotLevel level, const SnakesAndLadders& game, const Odds* odds, Die luck) {
  if (level == BotLevel::easy) {
    return [luck = std::move(luck)](const Position& /*position*/, const Faces& faces) {
      const Distances options = distances_of(faces);
      return options[luck(static_cast<int>(options.size())) - 1];
    };
  }
  if (level == BotLevel::hard && odds != nullptr) return std::bind_front(&Odds::best_option, odds);
  return [&game](const Position& position, const Faces& faces) {
    return furthest(prospects_of(game, position, faces)).distance;
  };
}

}  // namespace ladders
