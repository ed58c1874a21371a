#include "core/room/rematch.hpp"

#include <algorithm>

#include "core/room/play.hpp"
#include "core/room/state.hpp"

namespace ladders {
namespace {

// The win counts for the seat, unless that has changed hands since.
void count_win(v1::State& state) {
  if (state.finished().winner() == 0) return;
  const v1::Seat& won = seats_played(state)[static_cast<int>(state.finished().winner()) - 1];
  v1::Seat& seat = seat_at(state, to_seat(state.finished().winner()));
  if (seat.member() == won.member()) seat.set_wins(won.wins());
}

void return_to_lobby(RoomChange& change, MemberId by) {
  count_win(change.state);
  new_lobby(change, by);
  change.hidden.clear_stand_in_wins();
  for (v1::Seat& seat : *change.state.mutable_seats()) {
    change.hidden.add_stand_in_wins(seat.stand_in() && !seat.left() ? seat.wins() : 0);
    if (seat.stand_in()) seat.Clear();
    seat.clear_square();
    seat.clear_owes_turn();
  }
}

void ask_for_rematch(RoomChange& change, MemberId member) {
  if (wants_rematch(change.state, member)) return;
  const bool first = change.state.rematch().empty();
  change.state.add_rematch(number(member));
  if (all_want_rematch(change.state)) {
    hold_rematch(change);
  } else {
    change.fresh_clock = first;
  }
}

}  // namespace

Status restart(RoomChange& change, MemberId member, const v1::Restart& request) {
  const bool hosts = member == host_of(change.state);
  if (!hosts && !is_seated_person(change.state, member)) {
    return refuse(v1::ERROR_CODE_NOT_HOST, {"restart_needs_seat"});
  }
  if (!request.commitment().empty() && request.commitment() != change.state.commitment()) return {};
  if (!hosts && change.state.phase() != v1::PHASE_FINISHED) {
    return refuse(v1::ERROR_CODE_NOT_HOST, {"restart_needs_host"});
  }
  if (change.state.table().round().phase() == v1::PHASE_FINISHED) {
    return refuse(v1::ERROR_CODE_WRONG_PHASE, {"round_over_at_table"});
  }
  if (change.state.access() == v1::ACCESS_QUICK) {
    ask_for_rematch(change, member);
  } else {
    reopen_lobby(change, member, v1::ENDING_RESTARTED);
  }
  return {};
}

void reopen_lobby(RoomChange& change, MemberId by, v1::Ending ending) {
  if (is_under_way(change.state)) end_game(change, ending);
  if (change.state.phase() != v1::PHASE_LOBBY) return_to_lobby(change, by);
}

bool all_want_rematch(const v1::State& state) {
  return std::ranges::all_of(state.seats(), [&](const v1::Seat& seat) {
    return !is_person(seat) || seat.covered() || wants_rematch(state, holder_of(seat));
  });
}

void hold_rematch(RoomChange& change) {
  return_to_lobby(change, MemberId{change.state.rematch(0)});
  for (v1::Seat& seat : *change.state.mutable_seats()) {
    if (is_person(seat) && !wants_rematch(change.state, holder_of(seat))) seat.Clear();
  }
  change.state.clear_rematch();
}

}  // namespace ladders
