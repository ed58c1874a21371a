// A room's round of games: lobby, starting, playing, finished, and the lobby again.
#pragma once

#include <cstdint>

#include "core/room/draft.hpp"

namespace ladders {

// Commits to a new secret, and opens the lobby with the draft's board, rules and access.
void open_lobby(Draft& draft);
// Fills the empty seats with bots and fixes the game. Only then may players stir.
void lock(Draft& draft);
void begin(Draft& draft);
// Begins, if the game is locked and no connected member's stir is still awaited.
void begin_if_stirred(Draft& draft);
// Reveals the secret, if it is not yet out, and frees the code.
void end_room(Draft& draft, v1::Ending ending);

Ruling start(Draft& draft);
Ruling stir(Draft& draft, std::uint32_t member, const v1::Stir& request);
Ruling pause(Draft& draft, const v1::Pause& request);
Ruling restart(Draft& draft, std::uint32_t member, const v1::Restart& request);

// These two need no draft, since a move changes nothing private. `member` is null for a spectator.
Decision roll(const Room& room, const v1::Member* member, const v1::Roll& request);
v1::Entry next_move(const Room& room);

}  // namespace ladders
