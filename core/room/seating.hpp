// Who is in a room, and where they sit. A seat outlives its socket, and nobody is renumbered.
#pragma once

#include <cstdint>

#include "core/room/draft.hpp"
#include "core/room/looks.hpp"

namespace ladders {

// Adds a member with no seat yet.
v1::Member& enrol(Draft& draft, const Caller& caller, bool bot, bool will_stir);
// Gives a member the lowest empty seat, or else that of one of the server's bots.
Verdict take_seat(Draft& draft, const v1::Member& member, const Looks& looks);
void seat_bot(Draft& draft, v1::Seat& seat, bool stand_in);
// Removes the members who are away.
void unseat_absent(Draft& draft);

Verdict join(Draft& draft, const Caller& caller, const v1::Join& request);
Verdict resume(Draft& draft, const Caller& caller);
Verdict sit(Draft& draft, std::uint32_t member, const v1::Sit& request);
Verdict dress(Draft& draft, std::uint32_t member, const v1::Dress& request);
Verdict leave(Draft& draft, std::uint32_t member, const v1::Leave& request);
Verdict may_emote(const v1::State& state, std::uint32_t member, const v1::Emote& request);

Verdict add_bot(Draft& draft);
Verdict remove(Draft& draft, std::uint32_t host, const v1::Remove& request);
Verdict admit(Draft& draft, const v1::Admit& request);

// One answer for a wrong token and a wrong code, so that `resume` cannot be used to guess codes.
tl::unexpected<Refusal> refuse_token();

}  // namespace ladders
