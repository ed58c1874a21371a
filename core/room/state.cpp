#include "core/room/state.hpp"

#include <algorithm>

#include "core/boards/check.hpp"
#include "core/invariant.hpp"

namespace ladders {
namespace {

bool are_places(const v1::State& state,
                const google::protobuf::RepeatedField<std::uint32_t>& seats) {
  return std::ranges::all_of(seats, [&](std::uint32_t seat) {
    return has_seat(state, to_seat(seat)) && std::ranges::count(seats, seat) == 1;
  });
}

bool move_fits(const v1::State& state, const v1::Move& move) {
  const auto seated = [&](std::uint32_t seat) { return has_seat(state, to_seat(seat)); };
  const auto known = [&](const v1::Step& step) {
    return step.has_bump() ? seated(step.bump()) : step.kind_case() != v1::Step::KIND_NOT_SET;
  };
  return seated(move.seat()) && (move.next() == 0 || seated(move.next())) &&
         std::ranges::count(state.places(), move.seat()) == 0 &&
         std::ranges::all_of(move.steps(), known) && std::ranges::all_of(move.skipped(), seated);
}

void apply_move(v1::State& state, const v1::Move& move) {
  v1::Seat& mover = seat_at(state, to_seat(move.seat()));
  for (const v1::Step& step : move.steps()) {
    switch (step.kind_case()) {
      case v1::Step::kWalk: mover.set_square(step.walk()); break;
      case v1::Step::kBounce: mover.set_square(step.bounce()); break;
      case v1::Step::kLadder: mover.set_square(step.ladder()); break;
      case v1::Step::kSnake: mover.set_square(step.snake()); break;
      case v1::Step::kMiss: mover.set_owes_turn(true); break;
      case v1::Step::kBump: seat_at(state, to_seat(step.bump())).set_square(0); break;
      case v1::Step::kStay:
      case v1::Step::KIND_NOT_SET: break;
    }
  }
  for (const std::uint32_t seat : move.skipped())
    seat_at(state, to_seat(seat)).set_owes_turn(false);
  const bool is_home = mover.square() == state.board().columns() * state.board().rows();
  if (state.rules().places() && is_home) state.add_places(move.seat());
  state.clear_rolled();
  state.clear_asked();
  state.set_next(move.next());
  state.set_turn(state.turn() + 1);
  state.set_rolls(state.rolls() + 1);
  *state.mutable_last_move() = move;
}

void apply_opened(v1::State& state, const v1::Opened& opened) {
  state.set_phase(v1::PHASE_LOBBY);
  state.set_commitment(opened.commitment());
  copy_game(state, opened);
  state.set_access(opened.access());
  state.set_turn(std::max(state.turn(), 1U));
  state.clear_paused();
  state.clear_next();
  state.clear_stirs();
  state.clear_first();
  state.clear_rolls();
  state.clear_last_move();
  state.clear_rolled();
  state.clear_asked();
  state.clear_places();
  state.clear_finished();
}

void apply_seated(v1::State& state, const v1::Seated& seated) {
  *state.mutable_seats() = seated.seats();
  state.set_host(seated.host());
  state.set_turn_seconds(seated.turn_seconds());
  state.set_answer_seconds(seated.answer_seconds());
  state.set_closed(seated.closed());
  state.set_asleep(seated.asleep());
  state.set_host_away(seated.host_away());
  *state.mutable_removed() = seated.removed();
  state.set_given_names(seated.given_names());
  *state.mutable_rematch() = seated.rematch();
  state.set_bot_level(seated.bot_level());
  if (seated.has_table()) *state.mutable_table() = seated.table();
}

}  // namespace

bool has_seat(const v1::State& state, Seat seat) {
  return number(seat) >= 1 && number(seat) <= state.seats_size();
}

const v1::Seat& seat_at(const v1::State& state, Seat seat) {
  invariant(has_seat(state, seat), "the room has the seat");
  return state.seats(number(seat) - 1);
}

v1::Seat& seat_at(v1::State& state, Seat seat) {
  invariant(has_seat(state, seat), "the room has the seat");
  return *state.mutable_seats(number(seat) - 1);
}

bool is_free(const v1::State& state, Seat seat) {
  return seat_at(state, seat).member() == 0 &&
         (state.has_finished() || std::ranges::count(state.places(), seat, to_seat) == 0);
}

int free_seats(const v1::State& state) {
  int free = 0;
  for (int seat = 1; seat <= state.seats_size(); ++seat) free += is_free(state, Seat{seat}) ? 1 : 0;
  return free;
}

std::optional<Seat> first_seat(const v1::State& state, MemberId member) {
  const auto found = std::ranges::find(state.seats(), member, holder_of);
  if (member == no_member || found == state.seats().end()) return std::nullopt;
  return Seat{static_cast<int>(found - state.seats().begin()) + 1};
}

bool is_seated_person(const v1::State& state, MemberId member) {
  return std::ranges::any_of(state.seats(), [&](const v1::Seat& seat) {
    return holder_of(seat) == member && is_person(seat);
  });
}

bool has_sound_places(const v1::State& state) {
  return (!state.has_asked() || has_seat(state, to_seat(state.asked().seat()))) &&
         are_places(state, state.places()) && are_places(state, state.finished().places());
}

bool fits(const v1::State& state, const v1::Delta& delta) {
  switch (delta.event_case()) {
    case v1::Delta::kMove: return move_fits(state, delta.move());
    case v1::Delta::kRolled: return has_seat(state, to_seat(delta.rolled().seat()));
    case v1::Delta::kAsked: return has_seat(state, to_seat(delta.asked().seat()));
    case v1::Delta::kSeated: return delta.seated().seats_size() <= max_seats;
    case v1::Delta::kLocked: return delta.locked().seats_size() <= max_seats;
    case v1::Delta::kStarted: return has_seat(state, to_seat(delta.started().first()));
    case v1::Delta::kFinished:
      return are_places(state, delta.finished().places()) &&
             (delta.finished().seats().empty() ||
              delta.finished().seats_size() == state.seats_size()) &&
             (delta.finished().winner() == 0 ||
              has_seat(state, to_seat(delta.finished().winner())));
    case v1::Delta::kOpened:
    case v1::Delta::kConfigured:
    case v1::Delta::kStirred:
    case v1::Delta::kPaused: return true;
    case v1::Delta::EVENT_NOT_SET: break;
  }
  return false;
}

void apply(v1::State& state, const v1::Delta& delta) {
  invariant(fits(state, delta), "only a delta that fits is applied");
  switch (delta.event_case()) {
    case v1::Delta::kMove: apply_move(state, delta.move()); break;
    case v1::Delta::kRolled: *state.mutable_rolled() = delta.rolled(); break;
    case v1::Delta::kOpened: apply_opened(state, delta.opened()); break;
    case v1::Delta::kSeated: apply_seated(state, delta.seated()); break;
    case v1::Delta::kStirred: *state.add_stirs() = delta.stirred(); break;
    case v1::Delta::kPaused: state.set_paused(delta.paused().paused()); break;
    case v1::Delta::kConfigured: copy_game(state, delta.configured()); break;
    case v1::Delta::kAsked:
      *state.mutable_asked() = delta.asked();
      state.clear_rolled();
      break;
    case v1::Delta::kLocked:
      state.set_phase(v1::PHASE_STARTING);
      *state.mutable_seats() = delta.locked().seats();
      break;
    case v1::Delta::kStarted:
      state.set_phase(v1::PHASE_PLAYING);
      state.set_first(delta.started().first());
      state.set_next(delta.started().first());
      *state.mutable_stirs() = delta.started().stirs();
      break;
    case v1::Delta::kFinished:
      state.set_phase(v1::PHASE_FINISHED);
      *state.mutable_finished() = delta.finished();
      state.clear_paused();
      state.clear_next();
      state.clear_rolled();
      state.clear_asked();
      break;
    case v1::Delta::EVENT_NOT_SET: break;
  }
}

v1::Seated seating_in(const v1::State& state) {
  v1::Seated seated;
  *seated.mutable_seats() = state.seats();
  seated.set_host(state.host());
  seated.set_turn_seconds(state.turn_seconds());
  seated.set_answer_seconds(state.answer_seconds());
  seated.set_closed(state.closed());
  seated.set_asleep(state.asleep());
  seated.set_host_away(state.host_away());
  *seated.mutable_removed() = state.removed();
  seated.set_given_names(state.given_names());
  *seated.mutable_rematch() = state.rematch();
  seated.set_bot_level(state.bot_level());
  if (state.has_table()) *seated.mutable_table() = state.table();
  return seated;
}

bool restarts_clock(const v1::Delta& delta) {
  return delta.has_move() || delta.has_rolled() || delta.has_asked() || delta.has_opened() ||
         delta.has_locked() || delta.has_started() || delta.has_paused() ||
         delta.seated().fresh_clock();
}

const google::protobuf::RepeatedPtrField<v1::Seat>& seats_played(const v1::State& state) {
  return state.finished().seats().empty() ? state.seats() : state.finished().seats();
}

std::uint32_t seconds_allowed(const v1::State& state) {
  return state.has_asked() ? state.answer_seconds() : state.turn_seconds();
}

bool may_answer(const v1::State& state, MemberId member) {
  if (!state.has_asked() || member == no_member) return false;
  const v1::Seat& mover = seat_at(state, to_seat(state.asked().seat()));
  const auto is_judge = [&](const v1::Seat& seat) {
    return state.asked().spoken() && is_held(mover) && &seat != &mover && is_person(seat) &&
           !seat.away();
  };
  if (std::ranges::none_of(state.seats(), is_judge)) return holder_of(mover) == member;
  return std::ranges::any_of(state.seats(), [&](const v1::Seat& seat) {
    return is_judge(seat) && holder_of(seat) == member;
  });
}

bool wants_rematch(const v1::State& state, MemberId member) {
  return std::ranges::find(state.rematch(), number(member)) != state.rematch().end();
}

Position position_of(const v1::State& state) {
  Position position;
  for (const v1::Seat& seat : state.seats()) {
    position.pieces.push_back({Square{static_cast<int>(seat.square())}, seat.owes_turn()});
  }
  position.next = Seat{std::max(static_cast<int>(state.next()), 1)};
  position.rolls = static_cast<int>(state.rolls());
  for (const std::uint32_t seat : state.places()) position.places.push_back(to_seat(seat));
  return position;
}

std::optional<Faces> open_throw(const v1::State& state) {
  const auto& dice = state.rolled().dice();
  const auto is_face = [](std::uint32_t face) { return face >= 1 && face <= max_die_sides; };
  if (dice.size() != 2 || !std::ranges::all_of(dice, is_face)) return std::nullopt;
  return Faces{static_cast<int>(dice[0]), static_cast<int>(dice[1])};
}

}  // namespace ladders
