// One turn: a throw, a choice if it offers one, a question if it asks one, and the move. A throw
// that awaits its player is stored as an event, and its dice are the next of the committed secret,
// so nothing can give a second one.
//
// These skip the copy that a RoomChange makes, since a turn changes nothing of Hidden.
#pragma once

#include "core/room/decide.hpp"

namespace ladders {

Decision roll(const Room& room, MemberId member, const v1::Roll& request,
              const DecisionContext& context);
Decision choose(const Room& room, MemberId member, const v1::Choose& request,
                const DecisionContext& context);
Decision answer(const Room& room, MemberId member, const v1::GiveAnswer& request,
                const DecisionContext& context);
// For a bot, a covered seat, or a player whose time has run out.
v1::Entry play_unprompted(const Room& room, const DecisionContext& context);

}  // namespace ladders
