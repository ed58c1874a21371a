// A room's round of games: lobby, starting, playing, finished, and the lobby again.
#pragma once

#include <cstdint>

#include "core/room/draft.hpp"

namespace ladders {

// Commits to a new secret, and opens the lobby with the draft's board, rules and access. `by` is
// the member who restarted the room, or 0 if it is new.
void open_lobby(Draft& draft, std::uint32_t by);
// Fills the empty seats with bots and fixes the game. Only then may players stir.
void lock(Draft& draft);
void begin(Draft& draft);
// Begins, if the game is locked and no connected member's stir is still awaited.
void begin_if_stirred(Draft& draft);
// Ends the game with no winner, and reveals the secret.
void end_game(Draft& draft, v1::Ending ending);
// Ends the game, if it is not yet over, and frees the code.
void end_room(Draft& draft, v1::Ending ending);

Ruling start(Draft& draft);
Ruling stir(Draft& draft, std::uint32_t member, const v1::Stir& request);
Ruling pause(Draft& draft, const v1::Pause& request);

// These two need no draft, since a move changes nothing private. `member` is null for a spectator.
Decision roll(const Room& room, const v1::Member* member, const v1::Roll& request);
v1::Entry next_move(const Room& room);

}  // namespace ladders
