// Making a room, and choosing what is played in it.
#pragma once

#include <tl/expected.hpp>

#include "core/game/variant.hpp"
#include "core/room/change.hpp"

namespace ladders {

// Whether a `create` or `configure` holds a board or rules. These need `check`, which is too slow
// for `decide`. So the caller checks the `chosen_variant` first, and `pin`s it into the request,
// since the room's own board may change in the meantime.
bool brings_variant(const v1::ClientMessage& request);
tl::expected<Variant, Refusal> chosen_variant(const v1::ClientMessage& request,
                                              const v1::State& present);
void pin(v1::ClientMessage& request, const Variant& variant);

Status create(RoomChange& change, const Caller& caller, const v1::Create& request);
// Makes the room if it is new. Refused as full once the lobby is no longer matching.
Status quick(RoomChange& change, const Caller& caller, const v1::Quick& request);
Status configure(RoomChange& change, const v1::Configure& request);

}  // namespace ladders
