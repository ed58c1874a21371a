// How an event changes a room's public state. The server and the terminal client share this.
#pragma once

#include <string>

#include "core/game/move.hpp"
#include "ladders/v1/room.pb.h"

namespace ladders {

bool has_seat(const v1::State& state, std::uint32_t seat);

// False for an event that this release does not know, or one that names a seat that the room does
// not have.
bool fits(const v1::State& state, const v1::Delta& delta);

// The delta must fit. This takes its results as given and never reruns the rules, so a stored game
// survives a later fix to them.
void apply(v1::State& state, const v1::Delta& delta);

// Whether the countdown starts afresh with this event.
bool restarts_clock(const v1::Delta& delta);

// The stirs' entropy, end to end, as the dice take it.
std::string joined(const google::protobuf::RepeatedPtrField<v1::Stir>& stirs);

// Those who are playing, or once the game is over, those who were playing at its end.
const google::protobuf::RepeatedPtrField<v1::Seat>& seats_played(const v1::State& state);

bool wants_rematch(const v1::State& state, std::uint32_t member);

Position position_of(const v1::State& state);

inline bool is_empty(const v1::Seat& seat) { return !seat.bot() && seat.member() == 0; }
inline bool is_server_bot(const v1::Seat& seat) { return seat.bot() && seat.member() == 0; }
inline bool is_person(const v1::Seat& seat) { return !seat.bot() && seat.member() != 0; }

}  // namespace ladders
