// The three levels of bot. Each sees only the position and the throw.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/game/snakes_and_ladders.hpp"

namespace ladders {

class Odds;

enum class BotLevel : std::uint8_t { easy, normal, hard };
// In the order of the enum.
inline constexpr std::array<std::string_view, 3> bot_levels{"easy", "normal", "hard"};

constexpr std::string_view word(BotLevel level) {
  return bot_levels.at(static_cast<std::size_t>(level));
}

std::optional<BotLevel> level_named(std::string_view text);

// Half the time, three times in four, or always.
Mark bots_mark(BotLevel level, const Die& luck);

// An easy bot draws on `luck`, which must not be the game's dice. A hard one needs the variant's
// `odds`, and without them plays as a normal one. What is passed by reference must outlive it.
Chooser bot(BotLevel level, const SnakesAndLadders& game, const Odds* odds = nullptr,
            Die luck = {});

}  // namespace ladders
