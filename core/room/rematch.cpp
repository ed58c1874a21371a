#include "core/room/rematch.hpp"

#include <algorithm>

#include "core/room/play.hpp"
#include "core/room/state.hpp"

namespace ladders {
namespace {

void reopen_lobby(Draft& draft, std::uint32_t by) {
  open_lobby(draft, by);
  for (v1::Seat& seat : *draft.state.mutable_seats()) {
    if (seat.stand_in()) seat.Clear();
    seat.clear_square();
    seat.clear_owes_turn();
  }
}

void ask_for_rematch(Draft& draft, std::uint32_t member) {
  if (wants_rematch(draft.state, member)) return;
  const bool first = draft.state.rematch().empty();
  draft.state.add_rematch(member);
  if (all_want_rematch(draft.state)) {
    hold_rematch(draft);
  } else {
    draft.announce_seating(/*fresh_clock=*/first);
  }
}

}  // namespace

Ruling restart(Draft& draft, std::uint32_t member, const v1::Restart& request) {
  const bool hosts = member == draft.state.host();
  if (!hosts && !is_seated_person(draft.state, member)) {
    return refuse(v1::ERROR_CODE_NOT_HOST, "Only the host or a seated person can restart.");
  }
  if (!request.commitment().empty() && request.commitment() != draft.state.commitment()) return {};
  const v1::Phase phase = draft.state.phase();
  if (!hosts && phase != v1::PHASE_FINISHED) {
    return refuse(v1::ERROR_CODE_NOT_HOST, "Only the host can restart before the game is over.");
  }
  if (draft.state.access() == v1::ACCESS_QUICK) {
    ask_for_rematch(draft, member);
  } else if (phase != v1::PHASE_LOBBY) {
    if (phase != v1::PHASE_FINISHED) end_game(draft, v1::ENDING_RESTARTED);
    reopen_lobby(draft, member);
    draft.announce_seating();
  }
  return {};
}

bool all_want_rematch(const v1::State& state) {
  return std::ranges::all_of(state.seats(), [&](const v1::Seat& seat) {
    return !is_person(seat) || seat.away() || wants_rematch(state, seat.member());
  });
}

void hold_rematch(Draft& draft) {
  reopen_lobby(draft, draft.state.rematch(0));
  for (v1::Seat& seat : *draft.state.mutable_seats()) {
    if (is_person(seat) && !wants_rematch(draft.state, seat.member())) seat.Clear();
  }
  draft.state.clear_rematch();
  draft.announce_seating();
}

}  // namespace ladders
