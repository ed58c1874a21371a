#include "core/room/decide.hpp"

#include <algorithm>

#include "core/room/hosting.hpp"
#include "core/room/play.hpp"
#include "core/room/rematch.hpp"
#include "core/room/seating.hpp"
#include "core/room/setup.hpp"
#include "core/room/state.hpp"

namespace ladders {
namespace {

using Request = v1::ClientMessage;

bool is_for_host(const Request& request) {
  return request.has_start() || request.has_pause() || request.has_configure() ||
         request.has_add_bot() || request.has_remove() || request.has_admit() ||
         request.has_readmit() || request.has_reset_name();
}

// While the host is away, the players can do what it takes to play on, and no more.
bool may_act_as_host(const v1::State& state, const Request& request, std::uint32_t member) {
  const bool plays_on = request.has_start() || (request.has_pause() && !request.pause().paused());
  return member == state.host() ||
         (state.host_away() && plays_on && is_seated_person(state, member));
}

Ruling from_member(Draft& draft, const Request& request, std::uint32_t member) {
  switch (request.request_case()) {
    case Request::kLeave: return leave(draft, member, request.leave());
    case Request::kSit: return sit(draft, member, request.sit());
    case Request::kDress: return dress(draft, member, request.dress());
    case Request::kEmote: return may_emote(draft.state, member, request.emote());
    case Request::kStir: return stir(draft, member, request.stir());
    case Request::kRestart: return restart(draft, member, request.restart());
    case Request::kStart: return start(draft);
    case Request::kPause: return pause(draft, request.pause());
    case Request::kConfigure: return configure(draft, request.configure());
    case Request::kAddBot: return add_bot(draft);
    case Request::kRemove: return remove(draft, member, request.remove());
    case Request::kAdmit: return admit(draft, request.admit());
    case Request::kReadmit: return readmit(draft, request.readmit());
    case Request::kResetName: return reset_name(draft, request.reset_name());
    default: return refuse(v1::ERROR_CODE_UNKNOWN_REQUEST, "This server has no such request.");
  }
}

Ruling from_anyone(Draft& draft, const Request& request, const Caller& caller,
                   const v1::Member* member) {
  switch (request.request_case()) {
    case Request::kCreate: return create(draft, caller, request.create());
    case Request::kQuick: return quick(draft, caller, request.quick());
    case Request::kJoin: return join(draft, caller, request.join());
    case Request::kResume: return resume(draft, caller);
    default: break;
  }
  if (is_for_host(request) &&
      (member == nullptr || !may_act_as_host(draft.state, request, member->number()))) {
    return refuse(v1::ERROR_CODE_NOT_HOST, "Only the host can do that.");
  }
  if (member == nullptr) return refuse_spectator();
  return from_member(draft, request, member->number());
}

std::optional<Time> grace_deadline(const v1::Member& member, const Pace& pace) {
  if (is_connected(member) || member.overdue()) return std::nullopt;
  return from_ms(member.away_since_ms()) + pace.grace;
}

std::optional<Time> earlier(std::optional<Time> a, std::optional<Time> b) {
  return a && (!b || *a < *b) ? a : b;
}

std::optional<Time> turn_deadline(const Room& room, const Pace& pace) {
  const v1::State& state = room.state();
  const v1::Seat& seat = state.seats(static_cast<int>(state.next()) - 1);
  std::optional<Time> limit;
  if (state.turn_seconds() > 0) limit = room.clock() + std::chrono::seconds{state.turn_seconds()};
  if (!is_server_bot(seat) && !seat.covered()) return limit;
  // Before the first roll there is a roulette to watch.
  return earlier(limit, room.clock() + pace.bot_delay * (state.rolls() == 0 ? 2 : 1));
}

std::optional<Time> phase_deadline(const Room& room, const Pace& pace) {
  const v1::State& state = room.state();
  switch (state.phase()) {
    case v1::PHASE_LOBBY:
      if (state.access() != v1::ACCESS_QUICK) return std::nullopt;
      return room.hidden().matching() ? room.clock() + quick_wait : room.clock();
    case v1::PHASE_STARTING: return room.clock() + pace.stir_wait;
    case v1::PHASE_PLAYING: return state.paused() ? std::nullopt : turn_deadline(room, pace);
    case v1::PHASE_FINISHED:
      if (state.rematch().empty()) return std::nullopt;
      return all_want_rematch(state) ? room.clock() : room.clock() + rematch_wait;
    default: return std::nullopt;
  }
}

}  // namespace

const v1::Member* member_of(const Room& room, const Caller& caller) {
  for (const v1::Member& member : room.hidden().members()) {
    if (member.node() == caller.node && member.connection() == caller.connection) return &member;
  }
  return nullptr;
}

Decision decide(const Room& room, const Request& request, const Caller& caller,
                const Moment& moment) {
  const v1::Member* member = member_of(room, caller);
  if (request.has_roll()) return roll(room, member, request.roll());
  // A spectator comes and goes without the room's knowing.
  const bool spectator_leaves =
      member == nullptr && request.has_leave() && request.leave().seat() == 0;
  if (request.has_watch() || request.has_sync() || spectator_leaves) return v1::Entry{};

  Draft draft(room, moment);
  return from_anyone(draft, request, caller, member).map([&] { return draft.entry(); });
}

std::optional<Time> next_deadline(const Room& room, const Pace& pace) {
  if (room.state().asleep() || room.hidden().ended()) return std::nullopt;
  std::optional<Time> next = phase_deadline(room, pace);
  for (const v1::Member& member : room.hidden().members()) {
    next = earlier(next, grace_deadline(member, pace));
  }
  return next;
}

v1::Entry meet_deadline(const Room& room, const Moment& moment) {
  const auto has_come = [&](std::optional<Time> time) { return time && *time <= moment.now; };
  const bool phase_is_due = has_come(phase_deadline(room, moment.pace));
  const auto is_overdue = [&](const v1::Member& member) {
    return has_come(grace_deadline(member, moment.pace));
  };
  const bool grace_is_due = std::ranges::any_of(room.hidden().members(), is_overdue);
  if (!grace_is_due && phase_is_due && room.state().phase() == v1::PHASE_PLAYING) {
    return next_move(room);
  }

  Draft draft(room, moment);
  if (grace_is_due) {
    for (v1::Member& member : *draft.hidden.mutable_members()) {
      if (is_overdue(member)) member.set_overdue(true);
    }
    draft.announce_seating();
  } else if (room.state().phase() == v1::PHASE_STARTING) {
    begin(draft);
  } else if (room.state().phase() == v1::PHASE_FINISHED) {
    hold_rematch(draft);
  } else {
    if (remove_absent(draft, Time::max())) draft.announce_seating();
    lock(draft);
  }
  return draft.entry();
}

v1::Entry drop(const Room& room, const std::function<bool(const v1::Member&)>& lost,
               const Moment& moment) {
  const auto drops = [&](const v1::Member& member) { return is_connected(member) && lost(member); };
  if (std::ranges::none_of(room.hidden().members(), drops)) return {};

  Draft draft(room, moment);
  for (v1::Member& member : *draft.hidden.mutable_members()) {
    if (!drops(member)) continue;
    member.clear_node();
    member.clear_connection();
    member.set_away_since_ms(to_ms(moment.now));
  }
  draft.announce_seating();
  begin_if_stirred(draft);
  return draft.entry();
}

v1::Entry expire(const Room& room, const Moment& moment) {
  Draft draft(room, moment);
  end_room(draft, v1::ENDING_EXPIRED);
  return draft.entry();
}

}  // namespace ladders
