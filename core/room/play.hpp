// A room's round of games: lobby, starting, playing, finished, and the lobby again.
#pragma once

#include "core/room/change.hpp"

namespace ladders {

// Commits to a new secret, and opens the lobby with the room's board, rules and access. `by` is
// the member who restarted the room, or nobody if it is new or its group did.
void new_lobby(RoomChange& change, MemberId by);
// Fills the empty seats with bots and fixes the game. Only then may players stir.
void lock(RoomChange& change);
void begin(RoomChange& change);
// Begins, if the game is locked and no connected member's stir is still awaited.
void begin_if_stirred(RoomChange& change);
void set_paused(RoomChange& change, bool paused);
// The event that would end the room's game as it stands.
v1::Finished cut_short(const Room& room, v1::Ending ending);
// Cuts the game short, and reveals the secret.
void end_game(RoomChange& change, v1::Ending ending);
// Ends the game, if it is not yet over, and frees the code.
void end_room(RoomChange& change, v1::Ending ending);

Status start(RoomChange& change);
Status stir(RoomChange& change, MemberId member, const v1::Stir& request);
Status pause(RoomChange& change, const v1::Pause& request);

Status require_playing(const v1::State& state);
// The event that ends a game which stands so.
v1::Finished finished_event(const v1::State& state, const v1::Hidden& hidden, v1::Ending ending,
                            std::optional<Seat> winner, const Places& places);

}  // namespace ladders
