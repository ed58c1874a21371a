#include "core/room/play.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/game/fair_dice.hpp"
#include "core/room/seating.hpp"
#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

v1::Delta finished(const v1::State& state, const v1::Hidden& hidden, v1::Ending ending,
                   std::optional<Seat> winner) {
  v1::Delta delta;
  delta.mutable_finished()->set_secret(hidden.secret());
  delta.mutable_finished()->set_ending(ending);
  *delta.mutable_finished()->mutable_seats() = state.seats();
  if (winner) delta.mutable_finished()->set_winner(number(*winner));
  return delta;
}

bool awaits_stir(const Draft& draft) {
  return std::ranges::any_of(draft.hidden.members(), [&](const v1::Member& member) {
    return member.will_stir() && member.may_stir() && is_connected(member);
  });
}

Ruling require_playing(const v1::State& state) {
  if (state.phase() == v1::PHASE_PLAYING) return {};
  return refuse(v1::ERROR_CODE_WRONG_PHASE, state.phase() == v1::PHASE_FINISHED
                                                ? "The game is over. Restart to play again."
                                                : "The game has not started yet.");
}

}  // namespace

void open_lobby(Draft& draft, std::uint32_t by) {
  draft.hidden.set_secret(draft.moment.entropy(secret_bytes));
  v1::Delta delta;
  v1::Opened& opened = *delta.mutable_opened();
  opened.set_commitment(sha256(draft.hidden.secret()));
  *opened.mutable_board() = draft.state.board();
  *opened.mutable_rules() = draft.state.rules();
  opened.set_access(draft.state.access());
  opened.set_by(by);
  draft.emit(std::move(delta));
}

void lock(Draft& draft) {
  for (v1::Seat& seat : *draft.state.mutable_seats()) {
    if (is_empty(seat)) seat_bot(draft, seat, /*stand_in=*/true);
  }
  for (v1::Member& member : *draft.hidden.mutable_members()) {
    member.set_may_stir(first_seat(draft.state, member.number()) != 0);
  }
  draft.hidden.set_matching(false);

  v1::Delta delta;
  *delta.mutable_locked()->mutable_seats() = draft.state.seats();
  draft.emit(std::move(delta));
  if (!awaits_stir(draft)) begin(draft);
}

void begin(Draft& draft) {
  v1::Delta delta;
  v1::Started& started = *delta.mutable_started();
  auto& stirs = *started.mutable_stirs() = draft.state.stirs();
  std::ranges::sort(stirs, {}, &v1::Stir::seat);
  const bool spins = draft.state.rules().first_player() == v1::FIRST_PLAYER_ROULETTE;
  started.set_first(
      spins ? draw(draft.hidden.secret(), joined(stirs), roulette_draw, draft.state.seats_size())
            : 1);
  draft.emit(std::move(delta));
}

void begin_if_stirred(Draft& draft) {
  const bool starting = draft.state.phase() == v1::PHASE_STARTING && !draft.state.asleep();
  if (starting && !awaits_stir(draft)) begin(draft);
}

void end_game(Draft& draft, v1::Ending ending) {
  // The seats from before this decision name the last to leave, not the bot that took over.
  draft.emit(finished(draft.room.state(), draft.hidden, ending, std::nullopt));
}

void end_room(Draft& draft, v1::Ending ending) {
  draft.hidden.clear_members();
  draft.hidden.set_matching(false);
  draft.hidden.set_ended(true);
  if (draft.state.phase() != v1::PHASE_FINISHED) {
    end_game(draft, ending);
    return;
  }
  // An entry needs an event, and all that is left to say is that everyone has gone.
  for (v1::Seat& seat : *draft.state.mutable_seats()) seat.Clear();
  draft.announce_seating();
}

Ruling start(Draft& draft) {
  if (draft.state.phase() != v1::PHASE_LOBBY) {
    return refuse(v1::ERROR_CODE_WRONG_PHASE,
                  "This game has already started. Restart to play another.");
  }
  lock(draft);
  return {};
}

Ruling stir(Draft& draft, std::uint32_t member, const v1::Stir& request) {
  const std::uint32_t seat = first_seat(draft.state, member);
  if (seat == 0) return refuse_spectator();
  if (request.entropy().size() != stir_bytes) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST,
                  fmt::format("A stir must be exactly {} bytes.", stir_bytes));
  }
  if (draft.state.phase() != v1::PHASE_STARTING || !draft.member(member).may_stir()) {
    return refuse(v1::ERROR_CODE_WRONG_PHASE,
                  "Those seated when the game is locked can stir once, before it starts.");
  }
  draft.member(member).set_may_stir(false);
  v1::Delta delta;
  delta.mutable_stirred()->set_seat(seat);
  delta.mutable_stirred()->set_entropy(request.entropy());
  draft.emit(std::move(delta));
  begin_if_stirred(draft);
  return {};
}

Ruling pause(Draft& draft, const v1::Pause& request) {
  return require_playing(draft.state).map([&] {
    if (draft.state.paused() == request.paused()) return;
    v1::Delta delta;
    delta.mutable_paused()->set_paused(request.paused());
    draft.emit(std::move(delta));
  });
}

Decision roll(const Room& room, const v1::Member* member, const v1::Roll& request) {
  const v1::State& state = room.state();
  if (member == nullptr || first_seat(state, member->number()) == 0) return refuse_spectator();
  if (request.turn() != 0 && request.turn() < state.turn()) {
    return refuse(v1::ERROR_CODE_STALE_TURN,
                  fmt::format("Turn {} has already been played.", request.turn()));
  }
  if (Ruling playing = require_playing(state); !playing) return tl::unexpected(playing.error());
  if (state.paused()) return refuse(v1::ERROR_CODE_PAUSED, "The host has paused the game.");
  if (request.turn() > state.turn()) {
    return refuse(
        v1::ERROR_CODE_NOT_YOUR_TURN,
        fmt::format("Turn {} has not come: this is turn {}.", request.turn(), state.turn()));
  }
  if (state.seats(static_cast<int>(state.next()) - 1).member() != member->number()) {
    return refuse(v1::ERROR_CODE_NOT_YOUR_TURN,
                  fmt::format("It is not your turn. Seat {} is next.", state.next()));
  }
  return next_move(room);
}

v1::Entry next_move(const Room& room) {
  const SnakesAndLadders& game = room.game();
  std::uint32_t draws = room.snapshot().draws();
  const auto die = [&](int sides) {
    return draw(room.hidden().secret(), room.stirs(), ++draws, sides);
  };

  Position position = position_of(room.state());
  const Move move = game.move(position, game.roll(position, std::cref(die)));

  v1::Entry entry;
  v1::Delta& moved = *entry.add_deltas();
  moved.set_seq(room.seq() + 1);
  *moved.mutable_move() = to_proto(move);
  if (game.over(position)) {
    const std::optional<Seat> winner = game.winner(position);
    v1::State after = room.state();
    apply(after, moved);
    v1::Delta& ended = *entry.add_deltas();
    ended = finished(after, room.hidden(), winner ? v1::ENDING_WON : v1::ENDING_ROLL_LIMIT, winner);
    ended.set_seq(room.seq() + 2);
  }
  return entry;
}

}  // namespace ladders
