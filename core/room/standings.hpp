// Each person's results at one of a group's tables.
#pragma once

#include "core/ids.hpp"
#include "ladders/v1/room.pb.h"

namespace ladders {

// Gives each seat its place in a game that is to count.
void rank(v1::Finished& finished);
// Adds a game that has been ranked to the standings of those who are seated.
void count_game(v1::Table& table, const v1::Finished& finished);

// Gives whoever has sat down a standing, follows their names, and marks those who have left.
void update_standings(v1::Table& table, const google::protobuf::RepeatedPtrField<v1::Seat>& seats);
// Gives the member's seats the standings that they left behind under an earlier number.
void restore_standings(v1::State& state, MemberId former, MemberId member);
void forget_standings(v1::Table& table, MemberId member);

}  // namespace ladders
