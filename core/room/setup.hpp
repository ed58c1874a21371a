// Making a room, and choosing what is played in it.
#pragma once

#include <tl/expected.hpp>

#include "core/game/variant.hpp"
#include "core/room/change.hpp"

namespace ladders {

// Whether a request holds a board or rules. These need `check`, which is too slow
// for `decide`. So the caller checks the `chosen_variant` first, and `pin`s it into the request,
// since the room's own board may change in the meantime.
bool brings_variant(const v1::ClientMessage& request);
tl::expected<Variant, Refusal> chosen_variant(const v1::ClientMessage& request,
                                              const v1::State& present);
void pin(v1::ClientMessage& request, const Variant& variant);

// Emits `configured`, with the board, rules and questions that the change has been given.
void announce_game(RoomChange& change);
// That everyone in a seat could play by the rules of `wanted`.
Status require_all_understand(const v1::State& seated, const v1::Hidden& hidden,
                              const v1::State& wanted);
void set_given_names(RoomChange& change, bool given);

// Makes the lobby that a group's tables copy.
Status set_up_group(RoomChange& change, const v1::CreateGroup& request);
Overflow overflow_from(const Room& full);
Status create_overflow(RoomChange& change, const Caller& caller, const v1::Join& request);
Status create(RoomChange& change, const Caller& caller, const v1::Create& request);
// Makes the room if it is new. Refused as full once the lobby is no longer matching.
Status quick(RoomChange& change, const Caller& caller, const v1::Quick& request);
bool needs_lobby(const v1::Configure& request);
Status configure(RoomChange& change, const v1::Configure& request);

}  // namespace ladders
