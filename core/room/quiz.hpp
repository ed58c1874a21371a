// A room's deck, and the answers that its members have given.
//
// The deck is stored once, beside the room, and a group's tables use their group's. Snapshots hold
// only its hash, and how far through it each seat is.
#pragma once

#include <string>

#include "core/room/change.hpp"

namespace ladders {

// A deck with no items takes the room's away.
Status set_deck(RoomChange& change, const v1::Questions& deck);
std::string hash_of(const v1::Questions& deck);
// Null if the room has none, or its group's is not to hand.
const v1::Questions* deck_of(const Room& room, const DecisionContext& context);

// Adds to what the snapshot keeps, and drops the earliest if that grows too large.
void keep_answer(v1::Snapshot& snapshot, const v1::AnswerNote& note);
// Before a table takes on `after`: the answers of someone who has left go as their standing does,
// back to them or for good.
void follow_standings(v1::Snapshot& snapshot, const v1::Hidden& after);
// The host who made the room may see everyone's, and any other member their own.
bool may_see(const v1::State& state, MemberId member, const v1::AnswerNote& note);
v1::Answers answers_for(const Room& room, MemberId member, bool hosts_group);

}  // namespace ladders
