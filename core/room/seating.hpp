// Who is in a room, and where they sit. A seat outlives its socket, and nobody is renumbered.
#pragma once

#include <cstdint>

#include "core/room/draft.hpp"
#include "core/room/looks.hpp"

namespace ladders {

// Adds a member with no seat yet.
v1::Member& enrol(Draft& draft, const Caller& caller, bool bot, bool will_stir);
// Gives a member the lowest empty seat, or else that of one of the server's bots.
Ruling take_seat(Draft& draft, const v1::Member& member, const Looks& looks);
void seat_bot(Draft& draft, v1::Seat& seat, bool stand_in);
// In a game, bots take over the member's seats.
void remove_member(Draft& draft, std::uint32_t member);
// Removes the members who have been away since that time or before. False if there are none.
bool remove_absent(Draft& draft, Time since);

Ruling join(Draft& draft, const Caller& caller, const v1::Join& request);
Ruling resume(Draft& draft, const Caller& caller);
Ruling sit(Draft& draft, std::uint32_t member, const v1::Sit& request);
Ruling dress(Draft& draft, std::uint32_t member, const v1::Dress& request);
Ruling leave(Draft& draft, std::uint32_t member, const v1::Leave& request);
Ruling may_emote(const v1::State& state, std::uint32_t member, const v1::Emote& request);

// One answer for a wrong token and a wrong code, so that `resume` cannot be used to guess codes.
tl::unexpected<Refusal> refuse_token();

}  // namespace ladders
