// What both ways of playing offline share: the seats, the bots and the ending.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client-cli/commands/commands.hpp"
#include "core/game/random.hpp"
#include "core/odds/odds.hpp"

namespace ladders {

// Its parts refer to each other, so it stays where it is made.
struct OfflineTable {
  OfflineTable(const PlayOptions& options, Variant chosen);
  OfflineTable(const OfflineTable&) = delete;
  OfflineTable& operator=(const OfflineTable&) = delete;

  // Spins the roulette, if the rules have one.
  Position begin();
  std::string tell_end(const Position& end) const;

  const Variant variant;
  const SnakesAndLadders game{variant};
  // In seat order.
  const std::vector<std::string> names;
  // Throws the dice and spins the roulette. The bots have luck of their own.
  Random dice;
  // Only for a hard bot.
  std::optional<Odds> odds;
  Chooser bot;
};

// People and bots at one keyboard. Gives the last line of a game that was played to its end.
std::optional<std::string> play_at_screen(const PlayOptions& options, OfflineTable& table);

}  // namespace ladders
