// From one game to the lobby of the next. A quick match has no host, so each player must ask.
#pragma once

#include "core/room/change.hpp"

namespace ladders {

Status restart(RoomChange& change, MemberId member, const v1::Restart& request);
// `ending` is for a game that is still under way.
void reopen_lobby(RoomChange& change, MemberId by, v1::Ending ending);

// Whether every seated person who is connected has asked for a rematch.
bool all_want_rematch(const v1::State& state);
// Reopens a quick match's lobby for those who asked. The other people lose their seats, and watch.
void hold_rematch(RoomChange& change);

}  // namespace ladders
