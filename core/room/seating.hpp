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
// Removes the members who are away.
void unseat_absent(Draft& draft);

Ruling join(Draft& draft, const Caller& caller, const v1::Join& request);
Ruling resume(Draft& draft, const Caller& caller);
Ruling sit(Draft& draft, std::uint32_t member, const v1::Sit& request);
Ruling dress(Draft& draft, std::uint32_t member, const v1::Dress& request);
Ruling leave(Draft& draft, std::uint32_t member, const v1::Leave& request);
Ruling may_emote(const v1::State& state, std::uint32_t member, const v1::Emote& request);

Ruling add_bot(Draft& draft);
Ruling remove(Draft& draft, std::uint32_t host, const v1::Remove& request);
Ruling admit(Draft& draft, const v1::Admit& request);

// One answer for a wrong token and a wrong code, so that `resume` cannot be used to guess codes.
tl::unexpected<Refusal> refuse_token();

}  // namespace ladders
