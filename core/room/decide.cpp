#include "core/room/decide.hpp"

#include <algorithm>

#include "core/invariant.hpp"
#include "core/room/group.hpp"
#include "core/room/hosting.hpp"
#include "core/room/play.hpp"
#include "core/room/quiz.hpp"
#include "core/room/rematch.hpp"
#include "core/room/requests.hpp"
#include "core/room/seating.hpp"
#include "core/room/setup.hpp"
#include "core/room/state.hpp"
#include "core/room/table.hpp"
#include "core/room/turn.hpp"

namespace ladders {
namespace {

// While the host is away, the players can do what it takes to play on, and no more.
bool may_act_as_host(const v1::State& state, const v1::ClientMessage& request, MemberId member) {
  const bool plays_on = request.has_start() || (request.has_pause() && !request.pause().paused());
  return member == host_of(state) ||
         (state.host_away() && plays_on && is_seated_person(state, member));
}

Status check_sender(const v1::State& state, const v1::ClientMessage& request, MemberId member) {
  switch (traits_of(request).sender) {
    case RequestTraits::Sender::anyone: break;
    case RequestTraits::Sender::member:
      if (member == no_member) return refuse_spectator();
      break;
    case RequestTraits::Sender::host:
      if (member == no_member || !may_act_as_host(state, request, member)) return refuse_guest();
  }
  return {};
}

Status dispatch(RoomChange& change, const v1::ClientMessage& request, const Caller& caller,
                MemberId member) {
  using Kind = v1::ClientMessage;
  switch (request.request_case()) {
    case Kind::kCreate: return create(change, caller, request.create());
    case Kind::kQuick: return quick(change, caller, request.quick());
    case Kind::kJoin:
      if (!change.room.is_stored()) return create_overflow(change, caller, request.join());
      return join(change, caller, request.join());
    case Kind::kResume: return resume(change, caller, request.resume());
    case Kind::kLeave: return leave(change, member, request.leave());
    case Kind::kSit: return sit(change, member, request.sit());
    case Kind::kDress: return dress(change, member, request.dress());
    case Kind::kEmote: return check_emote(change.state, member, request.emote());
    case Kind::kStir: return stir(change, member, request.stir());
    case Kind::kRestart: return restart(change, member, request.restart());
    case Kind::kStart: return start(change);
    case Kind::kPause: return pause(change, request.pause());
    case Kind::kConfigure: return configure(change, request.configure());
    case Kind::kAddBot: return add_bot(change, request.add_bot());
    case Kind::kRemove: return remove(change, member, request.remove());
    case Kind::kAdmit: return set_closed(change, request.admit());
    case Kind::kReadmit: return readmit(change, request.readmit());
    case Kind::kResetName: return reset_name(change, request.reset_name());
    case Kind::kRename: return rename(change, request.rename());
    case Kind::kEndRound:
    case Kind::kEndGroup: return refuse(v1::ERROR_CODE_BAD_REQUEST, {"only_for_groups"});
    // `decide` handles these itself, without the cost of copying the room.
    case Kind::kCreateGroup:
    case Kind::kRoll:
    case Kind::kChoose:
    case Kind::kAnswer:
    case Kind::kListAnswers:
    case Kind::kWatch:
    case Kind::kSync:
    case Kind::REQUEST_NOT_SET: break;
  }
  broken("the request is one that changes a room");
}

// Others at the table would lose their time to follow the bot's move, so the host must be alone.
Decision hurry_bot(const Room& room, MemberId member, const v1::Roll& request,
                   const DecisionContext& context) {
  const v1::State& state = room.state();
  if (member == no_member || member != host_of(state)) return refuse_guest();
  const bool is_alone = std::ranges::all_of(state.seats(), [&](const v1::Seat& seat) {
    return is_server_bot(seat) || holder_of(seat) == member;
  });
  const bool is_due = state.phase() == v1::PHASE_PLAYING && !state.paused() &&
                      (request.turn() == 0 || request.turn() == state.turn()) &&
                      is_server_bot(seat_at(state, next_seat(state)));
  // A hard bot's deadline has the variant solved, and it must not choose worse for being hurried.
  if (!is_alone || !is_due || (needs_odds(room) && context.odds == nullptr)) return v1::Entry{};
  return play_unprompted(room, context);
}

std::optional<Time> grace_deadline(const v1::Member& member, const Timings& timings) {
  if (is_connected(member) || member.overdue()) return std::nullopt;
  return from_ms(member.away_since_ms()) + timings.grace;
}

std::optional<Time> earlier(std::optional<Time> a, std::optional<Time> b) {
  return a && (!b || *a < *b) ? a : b;
}

std::optional<Time> turn_deadline(const Room& room, const Timings& timings) {
  const v1::State& state = room.state();
  const v1::Seat& seat = seat_at(state, next_seat(state));
  std::optional<Time> limit;
  if (seconds_allowed(state) > 0)
    limit = room.clock() + std::chrono::seconds{seconds_allowed(state)};
  if (!is_server_bot(seat) && !seat.covered()) return limit;
  // A choice needs only the dice to have come to rest.
  if (state.has_rolled()) return earlier(limit, room.clock() + timings.bot_delay / 2);
  // There is a question to read, or before the first roll a roulette to watch.
  const bool is_slow = state.has_asked() || state.rolls() == 0;
  return earlier(limit, room.clock() + timings.bot_delay * (is_slow ? 2 : 1));
}

std::optional<Time> phase_deadline(const Room& room, const Timings& timings) {
  const v1::State& state = room.state();
  switch (state.phase()) {
    case v1::PHASE_LOBBY:
      if (room.is_group()) return round_deadline(room);
      if (starts_by_itself(state)) return room.clock() + timings.bot_delay;
      if (state.access() != v1::ACCESS_QUICK) return std::nullopt;
      return room.hidden().matching() ? room.clock() + quick_wait : room.clock();
    case v1::PHASE_STARTING: return room.clock() + timings.stir_wait;
    case v1::PHASE_PLAYING: return state.paused() ? std::nullopt : turn_deadline(room, timings);
    case v1::PHASE_FINISHED:
      if (state.rematch().empty()) return std::nullopt;
      return all_want_rematch(state) ? room.clock() : room.clock() + rematch_wait;
    default: return std::nullopt;
  }
}

}  // namespace

const v1::Member* member_of(const Room& room, const Caller& caller) {
  for (const v1::Member& member : room.hidden().members()) {
    if (caller.is(member)) return &member;
  }
  return nullptr;
}

Decision decide(const Room& room, const v1::ClientMessage& request, const Caller& caller,
                const DecisionContext& context) {
  // Its code has gone to some other room.
  if (caller.overflow != nullptr && room.is_stored() &&
      RoomId{room.hidden().overflow_of()} != caller.overflow->of) {
    return refuse_full();
  }
  if (room.is_group() || request.has_create_group()) {
    return decide_for_group(room, request, caller, context);
  }
  const v1::Member* found = member_of(room, caller);
  const MemberId member = found != nullptr ? id_of(*found) : no_member;
  // Spectators are not stored, so they come and go without an entry.
  const bool spectator_leaves =
      member == no_member && request.has_leave() && request.leave().seat() == 0;
  if (traits_of(request).read_only || spectator_leaves) return v1::Entry{};
  if (Status allowed = check_sender(room.state(), request, member);
      !allowed && !caller.hosts_group) {
    return tl::unexpected(allowed.error());
  }
  if (request.roll().for_bot()) return hurry_bot(room, member, request.roll(), context);
  if (request.has_roll()) return roll(room, member, request.roll(), context);
  if (request.has_choose()) return choose(room, member, request.choose(), context);
  if (request.has_answer()) return answer(room, member, request.answer(), context);
  if (request.has_list_answers()) return v1::Entry{};

  RoomChange change(room, context);
  return dispatch(change, request, caller, member).map([&] { return change.entry(); });
}

std::optional<Time> next_deadline(const Room& room, const Timings& timings) {
  if (room.state().asleep() || room.has_ended()) return std::nullopt;
  std::optional<Time> next = phase_deadline(room, timings);
  for (const v1::Member& member : room.hidden().members()) {
    next = earlier(next, grace_deadline(member, timings));
  }
  return next;
}

bool lacks_deck(const Room& room, const DecisionContext& context) {
  return room.state().has_quiz() && deck_of(room, context) == nullptr;
}

bool needs_odds(const Room& room) {
  const v1::State& state = room.state();
  return state.has_rolled() && seat_at(state, next_seat(state)).level() == v1::BOT_LEVEL_HARD;
}

v1::Entry meet_deadline(const Room& room, const DecisionContext& context) {
  if (room.is_group()) return meet_round_deadline(room, context);
  const auto has_come = [&](std::optional<Time> time) { return time && *time <= context.now; };
  const bool phase_is_due = has_come(phase_deadline(room, context.timings));
  const auto is_overdue = [&](const v1::Member& member) {
    return has_come(grace_deadline(member, context.timings));
  };
  const bool grace_is_due = std::ranges::any_of(room.hidden().members(), is_overdue);
  if (!grace_is_due && phase_is_due && room.state().phase() == v1::PHASE_PLAYING) {
    return play_unprompted(room, context);
  }

  RoomChange change(room, context);
  if (grace_is_due) {
    for (v1::Member& member : *change.hidden.mutable_members()) {
      if (is_overdue(member)) member.set_overdue(true);
    }
  } else if (room.state().phase() == v1::PHASE_STARTING) {
    begin(change);
  } else if (room.state().phase() == v1::PHASE_FINISHED) {
    hold_rematch(change);
  } else {
    if (!room.is_table()) remove_absent(change, Time::max());
    lock(change);
  }
  return change.entry();
}

std::optional<v1::Entry> mark_away(const Room& room,
                                   const std::function<bool(const v1::Member&)>& is_lost,
                                   const DecisionContext& context) {
  const auto drops = [&](const v1::Member& member) {
    return is_connected(member) && is_lost(member);
  };
  if (std::ranges::none_of(room.hidden().members(), drops)) return std::nullopt;

  RoomChange change(room, context);
  for (v1::Member& member : *change.hidden.mutable_members()) {
    if (!drops(member)) continue;
    member.clear_node();
    member.clear_connection();
    member.set_away_since_ms(to_ms(context.now));
  }
  begin_if_stirred(change);
  return change.entry();
}

v1::Entry expire(const Room& room, const DecisionContext& context) {
  RoomChange change(room, context);
  end_room(change, v1::ENDING_EXPIRED);
  return change.entry();
}

}  // namespace ladders
