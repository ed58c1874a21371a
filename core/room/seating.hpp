// Who is in a room, and where they sit. A seat outlives its socket, and nobody is renumbered.
#pragma once

#include "core/room/change.hpp"
#include "core/room/looks.hpp"

namespace ladders {

// A member who has no number yet.
v1::Member newcomer(const Caller& caller, bool bot, bool will_stir, std::uint32_t revision);
// Adds them, with no seat yet.
v1::Member& add_member(RoomChange& change, v1::Member member);
// Whether their client knows the room's rules.
bool understands(const v1::Member& member, const v1::State& state);
// Gives a member the lowest empty seat, or else that of one of the server's bots.
Status take_seat(RoomChange& change, const v1::Member& member, const Looks& looks);
void seat_bot(RoomChange& change, v1::Seat& seat, bool stand_in, v1::BotLevel level);
Status check_level(v1::BotLevel level);
// In a game, bots take over the member's seats.
void remove_member(RoomChange& change, MemberId member);
// After somebody has gone. A room ends with its last member, but a table waits for more.
void carry_on(RoomChange& change);
// Removes the members who have been away since that time or before.
void remove_absent(RoomChange& change, Time since);

// A table refuses a token that it does not know as bad, since only its group seats newcomers.
Status join(RoomChange& change, const Caller& caller, const v1::Join& request);
Status resume(RoomChange& change, const Caller& caller, const v1::Resume& request);
Status sit(RoomChange& change, MemberId member, const v1::Sit& request);
Status dress(RoomChange& change, MemberId member, const v1::Dress& request);
Status leave(RoomChange& change, MemberId member, const v1::Leave& request);
Status check_emote(const v1::State& state, MemberId member, const v1::Emote& request);

// Of a join.
Status check_token(std::string_view token);
tl::unexpected<Refusal> refuse_full();
tl::unexpected<Refusal> refuse_closed();
tl::unexpected<Refusal> refuse_old_client();
// One answer for a wrong token and a wrong code, so that `resume` cannot be used to guess codes.
tl::unexpected<Refusal> refuse_token();

}  // namespace ladders
