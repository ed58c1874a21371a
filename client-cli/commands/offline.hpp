// What both ways of playing offline share: the seats, the bots, the questions and the ending.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client-cli/commands/commands.hpp"
#include "client-cli/commands/history.hpp"
#include "core/game/random.hpp"
#include "core/odds/odds.hpp"
#include "core/wire/convert.hpp"
#include "ladders/v1/journal.pb.h"
#include "ladders/v1/wire.pb.h"

namespace ladders {

// Its parts refer to each other, so it stays where it is made.
struct OfflineTable {
  OfflineTable(const PlayOptions& options, Variant chosen, v1::Questions questions);
  OfflineTable(const OfflineTable&) = delete;
  OfflineTable& operator=(const OfflineTable&) = delete;

  // Spins the roulette, if the rules have one.
  Position begin();
  std::string tell_end(const Position& end) const;

  // The seat's next question, which stays open until it is marked.
  v1::Asking ask(Seat seat);
  Mark mark(Seat seat, const v1::GiveAnswer& given);
  Mark mark_bots(Seat seat);
  // The last that was asked.
  const v1::Question& question() const { return deck.items(item); }

  const Variant variant;
  const v1::Questions deck;
  const SnakesAndLadders game{variant, deck.items().empty()
                                           ? Asked::never
                                           : std::max(from_proto(deck.asked()), Asked::every_roll)};
  // In seat order.
  const std::vector<std::string> names;
  // Whether a bot plays each seat.
  std::vector<bool> bots;
  // Throws the dice and spins the roulette. The bots have luck of their own.
  Random dice;
  // Only for a hard bot.
  std::optional<Odds> odds;
  Chooser bot;
  const BotLevel level;
  // Shuffles the deck and each question's answers, and marks the bots'.
  Random luck{Random{dice}.bits() + 1};
  const std::uint64_t deck_key = luck.bits();
  std::array<v1::Progress, max_seats> progress;
  int item = 0;
  // What people have answered.
  std::vector<v1::AnswerNote> answers;
  // What --save writes, once play has stopped.
  History last_game;
};

// People and bots at one keyboard. Gives the last line of a game that was played to its end.
std::optional<std::string> play_at_screen(const PlayOptions& options, OfflineTable& table);

}  // namespace ladders
