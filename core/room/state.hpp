// How an event changes a room's public state. The server and the terminal client share this.
#pragma once

#include <optional>
#include <string>

#include "core/game/move.hpp"
#include "core/ids.hpp"
#include "ladders/v1/room.pb.h"

namespace ladders {

// The schema's plain numbers, as their own types.
constexpr Seat to_seat(std::uint32_t number) { return Seat{static_cast<int>(number)}; }
inline Seat next_seat(const v1::State& state) { return to_seat(state.next()); }
inline Turn turn_of(const v1::State& state) { return Turn{state.turn()}; }
inline MemberId host_of(const v1::State& state) { return MemberId{state.host()}; }
inline MemberId holder_of(const v1::Seat& seat) { return MemberId{seat.member()}; }

// The schema leaves out a revision of 1.
constexpr std::uint32_t to_revision(std::uint32_t field) { return field == 0 ? 1 : field; }

bool has_seat(const v1::State& state, Seat seat);
// The room must have the seat.
const v1::Seat& seat_at(const v1::State& state, Seat seat);
v1::Seat& seat_at(v1::State& state, Seat seat);

// A newcomer could take it: it is empty or a server bot's, and holds no place in a game that is on.
bool is_free(const v1::State& state, Seat seat);
int free_seats(const v1::State& state);

// Nothing if the member has no seat.
std::optional<Seat> first_seat(const v1::State& state, MemberId member);
bool is_seated_person(const v1::State& state, MemberId member);

// Its places and its open question name only its seats, and the places none twice.
bool has_sound_places(const v1::State& state);

// False for an event that this release does not know, or one that names a seat that the room does
// not have.
bool fits(const v1::State& state, const v1::Delta& delta);

// The delta must fit. This takes its results as given and never reruns the rules, so a stored game
// survives a later fix to them.
void apply(v1::State& state, const v1::Delta& delta);

// What is played: the board, rules, questions and revision, of a State, Opened or Configured.
void copy_game(auto& to, const auto& from) {
  *to.mutable_board() = from.board();
  *to.mutable_rules() = from.rules();
  to.set_revision(from.revision());
  to.clear_quiz();
  if (from.has_quiz()) *to.mutable_quiz() = from.quiz();
}

// The `seated` event that would leave this state as it is.
v1::Seated seating_in(const v1::State& state);

// Whether the countdown starts afresh with this event.
bool restarts_clock(const v1::Delta& delta);

// Those who are playing, or once the game is over, those who were playing at its end.
const google::protobuf::RepeatedPtrField<v1::Seat>& seats_played(const v1::State& state);

// For what the next seat has to do now; 0 if there is no limit.
std::uint32_t seconds_allowed(const v1::State& state);
// The open question is this member's to answer, or if it is spoken, to judge.
bool may_answer(const v1::State& state, MemberId member);

bool wants_rematch(const v1::State& state, MemberId member);

// The state does not hold the position's `run`.
Position position_of(const v1::State& state);
// The dice of the throw that awaits a choice. Nothing if none does, or it is not of two dice.
std::optional<Faces> open_throw(const v1::State& state);

// The game is locked, and not over.
inline bool is_under_way(const v1::State& state) {
  return state.phase() == v1::PHASE_STARTING || state.phase() == v1::PHASE_PLAYING;
}

inline bool is_held(const v1::Seat& seat) { return seat.member() != 0; }
inline bool is_empty(const v1::Seat& seat) { return !seat.bot() && seat.member() == 0; }
inline bool is_server_bot(const v1::Seat& seat) { return seat.bot() && seat.member() == 0; }
inline bool is_person(const v1::Seat& seat) { return !seat.bot() && seat.member() != 0; }

}  // namespace ladders
