// What clients are shown of a room.
#pragma once

#include <optional>
#include <string>

#include "core/room/room.hpp"
#include "ladders/v1/api.pb.h"
#include "ladders/v1/wire.pb.h"

namespace ladders {

// All that the room knows of a welcome. A spectator is `no_member`.
v1::Welcome welcome_to(const Room& room, MemberId member, Time now);

v1::GroupState group_state_of(const Room& group);
v1::GroupRoom group_room_of(const Room& table, Time now);

// All of a finished game's record but its moves.
v1::Record record_of(const v1::State& state);

// The encoded Record of the game that this entry would end, if it would end one that was locked.
std::optional<std::string> record_ended_by(const Room& room, const v1::Entry& entry);

// The node of a connected member, seated or not, or 0 if there is none.
NodeId attended_by(const Room& room);

// Nothing unless the room belongs in the room list, as a quick match does while it is played.
std::optional<v1::Listing> listing_of(const Room& room);

// All that a snapshot has for the operator's list. The snapshot need not be sound.
v1::AdminRoom admin_view_of(const v1::Snapshot& snapshot);

}  // namespace ladders
