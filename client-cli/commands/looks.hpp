// The schema's seats as the screen shows them.
#pragma once

#include "client-cli/commands/commentary.hpp"
#include "client-cli/screen/caption.hpp"
#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {

inline std::string bot_note(BotLevel level) {
  return std::string{level == BotLevel::normal ? "bot" : word(level)};
}

// A colour or piece that this release does not know gives way to the seat's usual one.
inline std::vector<Player> players_of(const Seats& seats) {
  const std::vector<std::string> names = names_of(seats);
  std::vector<Player> players;
  for (const v1::Seat& seat : seats) {
    const std::size_t place = players.size();
    const auto pick = [&](const auto& all, int value) {
      return all[value >= 1 && value <= std::ssize(all) ? value - 1 : place];
    };
    players.push_back({is_empty(seat) ? "" : names[place], pick(player_colours, seat.colour()),
                       pick(player_pieces, seat.piece()),
                       seat.left()  ? "left"
                       : seat.bot() ? bot_note(from_proto(seat.level()))
                                    : ""});
  }
  return players;
}

}  // namespace ladders
