// The last moves of a game, for someone who did not see them. They are worked out from the game's
// stored moves when asked for, so that an ordinary move costs nothing more.
#pragma once

#include <optional>

#include "core/game/move.hpp"
#include "core/ids.hpp"
#include "ladders/v1/journal.pb.h"

namespace ladders {

// Records what the stored moves will not say: who had the seats, and whether a bot rolled for one.
// Call it before the event is applied.
void keep_notes(v1::Snapshot& snapshot, const v1::Delta& delta);

google::protobuf::RepeatedPtrField<v1::PastMove> recent_moves(const v1::Snapshot& snapshot);

// Nothing unless it is among the recent moves of this game.
std::optional<Move> past_move(const v1::Snapshot& snapshot, Turn turn);

}  // namespace ladders
