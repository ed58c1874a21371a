#include "core/room/play.hpp"

#include <algorithm>
#include <utility>

#include "core/game/fair_dice.hpp"
#include "core/room/seating.hpp"
#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

bool awaits_stir(const RoomChange& change) {
  return std::ranges::any_of(change.hidden.members(), [&](const v1::Member& member) {
    return member.will_stir() && member.may_stir() && is_connected(member);
  });
}

}  // namespace

void new_lobby(RoomChange& change, MemberId by) {
  change.hidden.set_secret(change.context.entropy(secret_bytes));
  v1::Delta delta;
  v1::Opened& opened = *delta.mutable_opened();
  opened.set_commitment(sha256(change.hidden.secret()));
  copy_game(opened, change.state);
  opened.set_access(change.state.access());
  opened.set_by(number(by));
  change.emit(std::move(delta));
  change.owes_seating = true;
}

void lock(RoomChange& change) {
  change.flush_seating();
  const auto& wins = change.hidden.stand_in_wins();
  for (int at = 0; at < change.state.seats_size(); ++at) {
    v1::Seat& seat = *change.state.mutable_seats(at);
    if (!is_empty(seat)) continue;
    seat_bot(change, seat, /*stand_in=*/true, change.state.bot_level());
    if (at < wins.size()) seat.set_wins(wins[at]);
  }
  change.hidden.clear_stand_in_wins();
  for (v1::Member& member : *change.hidden.mutable_members()) {
    member.set_may_stir(first_seat(change.state, id_of(member)).has_value());
  }
  change.hidden.set_matching(false);

  v1::Delta delta;
  *delta.mutable_locked()->mutable_seats() = change.state.seats();
  change.emit(std::move(delta));
  if (!awaits_stir(change)) begin(change);
}

void begin(RoomChange& change) {
  v1::Delta delta;
  v1::Started& started = *delta.mutable_started();
  auto& stirs = *started.mutable_stirs() = change.state.stirs();
  std::ranges::sort(stirs, {}, &v1::Stir::seat);
  const bool spins = change.state.rules().first_player() == v1::FIRST_PLAYER_ROULETTE;
  started.set_first(
      spins ? draw(change.hidden.secret(), joined(stirs), roulette_draw, change.state.seats_size())
            : 1);
  change.emit(std::move(delta));
  set_paused(change, change.state.table().round().paused());
}

void begin_if_stirred(RoomChange& change) {
  change.flush_seating();
  const bool starting = change.state.phase() == v1::PHASE_STARTING && !change.state.asleep();
  if (starting && !awaits_stir(change)) begin(change);
}

void set_paused(RoomChange& change, bool paused) {
  if (change.state.paused() == paused) return;
  v1::Delta delta;
  delta.mutable_paused()->set_paused(paused);
  change.emit(std::move(delta));
}

v1::Finished cut_short(const Room& room, v1::Ending ending) {
  const Places places = position_of(room.state()).places;
  const auto winner = places.empty() ? std::nullopt : std::optional(places.front());
  return finished_event(room.state(), room.hidden(), ending, winner, places);
}

void end_game(RoomChange& change, v1::Ending ending) {
  // The seats from before this decision name the last to leave, not the bot that took over.
  v1::Delta delta;
  *delta.mutable_finished() = cut_short(change.room, ending);
  change.emit(std::move(delta));
}

void end_room(RoomChange& change, v1::Ending ending) {
  change.flush_seating();
  change.hidden.clear_members();
  change.hidden.set_matching(false);
  change.hidden.set_ended(true);
  if (change.hidden.has_group()) change.hidden.mutable_group()->clear_tickets();
  if (change.state.phase() != v1::PHASE_FINISHED) {
    end_game(change, ending);
    return;
  }
  // An entry needs an event, and all that is left to say is that everyone has gone.
  for (v1::Seat& seat : *change.state.mutable_seats()) seat.Clear();
  change.flush_seating();
}

Status start(RoomChange& change) {
  if (change.state.phase() != v1::PHASE_LOBBY) {
    return refuse(v1::ERROR_CODE_WRONG_PHASE, {"game_started"});
  }
  lock(change);
  return {};
}

Status stir(RoomChange& change, MemberId member, const v1::Stir& request) {
  const std::optional<Seat> seat = first_seat(change.state, member);
  if (!seat) return refuse_spectator();
  if (request.entropy().size() != stir_bytes) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"bad_stir_length", stir_bytes});
  }
  if (change.state.phase() != v1::PHASE_STARTING || !change.member(member).may_stir()) {
    return refuse(v1::ERROR_CODE_WRONG_PHASE, {"cannot_stir"});
  }
  change.member(member).set_may_stir(false);
  v1::Delta delta;
  delta.mutable_stirred()->set_seat(number(*seat));
  delta.mutable_stirred()->set_entropy(request.entropy());
  change.emit(std::move(delta));
  begin_if_stirred(change);
  return {};
}

Status pause(RoomChange& change, const v1::Pause& request) {
  return require_playing(change.state).map([&] { set_paused(change, request.paused()); });
}

Status require_playing(const v1::State& state) {
  if (state.phase() == v1::PHASE_PLAYING) return {};
  return refuse(v1::ERROR_CODE_WRONG_PHASE, state.phase() == v1::PHASE_FINISHED
                                                ? Sentence{"game_over"}
                                                : Sentence{"game_not_started"});
}

v1::Finished finished_event(const v1::State& state, const v1::Hidden& hidden, v1::Ending ending,
                            std::optional<Seat> winner, const Places& places) {
  v1::Finished finished;
  finished.set_secret(hidden.secret());
  finished.set_ending(ending);
  *finished.mutable_seats() = state.seats();
  for (const Seat seat : places) finished.add_places(number(seat));
  if (winner) {
    finished.set_winner(number(*winner));
    finished.mutable_seats(number(*winner) - 1)->set_wins(seat_at(state, *winner).wins() + 1);
  }
  return finished;
}

}  // namespace ladders
