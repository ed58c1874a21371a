// Whether what has been read from storage makes sense as a room. A checksum finds damage, but not
// what was done before there was one, and `decide` relies on all of this without looking.
#pragma once

#include <optional>

#include "ladders/v1/journal.pb.h"

namespace ladders {

// The game can be played on it without leaving the board or going round for ever.
bool is_playable(const v1::State& state);

// Its phase, seats, members, secret and clocks agree with each other, and so do a group's tables.
bool is_consistent(const v1::Snapshot& snapshot);

// Its times can be worked with, and each event can follow the one before it.
bool is_consistent(const v1::State& before, const v1::Entry& entry);

// The steps in this game's moves. Nothing if those are not the moves that the snapshot counts.
std::optional<int> count_steps(const v1::Snapshot& snapshot);

}  // namespace ladders
