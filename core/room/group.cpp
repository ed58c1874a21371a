#include "core/room/group.hpp"

#include <algorithm>

#include "core/game/fair_dice.hpp"
#include "core/limits.hpp"
#include "core/room/code.hpp"
#include "core/room/hosting.hpp"
#include "core/room/requests.hpp"
#include "core/room/seating.hpp"
#include "core/room/setup.hpp"

namespace ladders {
namespace {

constexpr std::uint32_t ms_a_second = 1000;

v1::HiddenGroup& group_in(RoomChange& change) { return *change.hidden.mutable_group(); }
v1::Round& round_in(RoomChange& change) { return *group_in(change).mutable_round(); }

// Runs the time limit's clock exactly while the round is being played.
void update_clock(RoomChange& change) {
  v1::Round& round = round_in(change);
  const std::int64_t now = to_ms(change.context.now);
  const bool runs = round.phase() == v1::PHASE_PLAYING && !round.paused();
  if (runs && round.left_ms() != 0) {
    round.set_ends_at_ms(now + round.left_ms());
    round.clear_left_ms();
  } else if (!runs && round.ends_at_ms() != 0) {
    const std::int64_t most = std::int64_t{group_in(change).round_seconds()} * ms_a_second;
    round.set_left_ms(std::max<std::int64_t>(std::min(round.ends_at_ms() - now, most), 1));
    round.clear_ends_at_ms();
  }
}

Status set_round_limit(RoomChange& change, std::uint32_t seconds) {
  if (seconds > limits::longest_round.count()) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST,
                  {"round_limit_too_long", limits::longest_round.count()});
  }
  group_in(change).set_round_seconds(seconds);
  v1::Round& round = round_in(change);
  round.clear_ends_at_ms();
  if (round.phase() != v1::PHASE_FINISHED) round.set_left_ms(seconds * ms_a_second);
  return {};
}

void set_round(RoomChange& change, std::uint32_t number, v1::Phase phase) {
  v1::Round& round = round_in(change);
  round.Clear();
  round.set_number(number);
  round.set_phase(phase);
  if (phase == v1::PHASE_FINISHED) {
    group_in(change).set_ranked_round(number);
  } else {
    round.set_left_ms(group_in(change).round_seconds() * ms_a_second);
  }
}

Status require_phase(const v1::Round& round, v1::Phase wanted) {
  if (round.phase() == wanted) return {};
  return refuse(v1::ERROR_CODE_WRONG_PHASE,
                round.phase() == v1::PHASE_LOBBY     ? Sentence{"round_not_started"}
                : round.phase() == v1::PHASE_PLAYING ? Sentence{"round_started"}
                                                     : Sentence{"round_over"});
}

Status create_group(RoomChange& change, const Caller& caller, const v1::CreateGroup& request) {
  group_in(change).set_host_token_hash(sha256(caller.token));
  set_round(change, 1, v1::PHASE_LOBBY);
  return set_up_group(change, request).and_then([&] {
    return set_round_limit(change, request.round_seconds());
  });
}

Status start_round(RoomChange& change) {
  v1::Round& round = round_in(change);
  return require_phase(round, v1::PHASE_LOBBY).map([&] { round.set_phase(v1::PHASE_PLAYING); });
}

Status pause_round(RoomChange& change, const v1::Pause& request) {
  v1::Round& round = round_in(change);
  return require_phase(round, v1::PHASE_PLAYING).map([&] { round.set_paused(request.paused()); });
}

// `named` is the round that a request names, or 0 for the present one.
bool is_present(const v1::Round& round, std::uint32_t named) {
  return named == 0 || named == round.number();
}

Status end_round(RoomChange& change, const v1::EndRound& request) {
  const v1::Round& round = round_in(change);
  if (!is_present(round, request.round()) || round.phase() == v1::PHASE_FINISHED) return {};
  return require_phase(round, v1::PHASE_PLAYING).map([&] {
    set_round(change, round.number(), v1::PHASE_FINISHED);
  });
}

Status next_round(RoomChange& change, const v1::Restart& request) {
  const v1::Round& round = round_in(change);
  if (is_present(round, request.round()) && round.phase() != v1::PHASE_LOBBY) {
    set_round(change, round.number() + 1, v1::PHASE_LOBBY);
  }
  return {};
}

Status configure_group(RoomChange& change, const v1::Configure& request) {
  if (needs_lobby(request)) {
    if (Status lobby = require_phase(round_in(change), v1::PHASE_LOBBY); !lobby) return lobby;
  }
  const bool resizes =
      request.seats() != 0 && std::cmp_not_equal(request.seats(), change.state.seats_size());
  if (resizes && !group_in(change).tables().empty()) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"table_size_fixed"});
  }
  if (Status configured = configure(change, request); !configured) return configured;
  for (const Room* table : change.context.tables) {
    if (Status all = require_all_understand(table->state(), table->hidden(), change.state); !all) {
      return all;
    }
  }
  return request.has_round_seconds() ? set_round_limit(change, request.round_seconds()) : Status{};
}

Status dispatch_to_group(RoomChange& change, const v1::ClientMessage& request,
                         const Caller& caller) {
  using Kind = v1::ClientMessage;
  switch (request.request_case()) {
    case Kind::kCreateGroup: return create_group(change, caller, request.create_group());
    case Kind::kStart: return start_round(change);
    case Kind::kPause: return pause_round(change, request.pause());
    case Kind::kEndRound: return end_round(change, request.end_round());
    case Kind::kRestart: return next_round(change, request.restart());
    case Kind::kConfigure: return configure_group(change, request.configure());
    case Kind::kAdmit: return set_closed(change, request.admit());
    case Kind::kEndGroup: group_in(change).set_ending(true); return {};
    default: broken("the request is one that the traits give to a group");
  }
}

// Every table must follow whatever the entry changes.
v1::Entry orders(RoomChange& change) {
  update_clock(change);
  v1::Entry entry = change.entry();
  if (entry.deltas().empty()) return entry;
  for (v1::ListedTable& table : *entry.mutable_hidden()->mutable_group()->mutable_tables()) {
    table.set_due_seq(entry.deltas().rbegin()->seq());
  }
  return entry;
}

}  // namespace

Decision decide_for_group(const Room& group, const v1::ClientMessage& request, const Caller& caller,
                          const DecisionContext& context) {
  using InGroup = RequestTraits::InGroup;
  const RequestTraits traits = traits_of(request);
  if (traits.in_group == InGroup::visit) {
    if (!caller.hosts_group || !request.has_join()) return v1::Entry{};
    return refuse(v1::ERROR_CODE_ALREADY_IN_ROOM, {"host_cannot_join"});
  }
  const bool is_for_host = traits.in_group == InGroup::refused
                               ? traits.sender == RequestTraits::Sender::host
                               : !request.has_create_group();
  if (!caller.hosts_group && is_for_host) return refuse_guest();

  switch (traits.in_group) {
    case InGroup::visit:
    case InGroup::order: break;
    case InGroup::refused:
      if (!is_for_host) return refuse_spectator();
      return refuse(v1::ERROR_CODE_BAD_REQUEST, {"not_for_groups"});
    case InGroup::for_table:
      if (table_named(group, request) != nullptr) return v1::Entry{};
      return refuse(v1::ERROR_CODE_BAD_REQUEST, {"no_such_table"});
  }
  RoomChange change(group, context);
  return dispatch_to_group(change, request, caller).map([&] { return orders(change); });
}

bool is_hosts_token(const Room& group, std::string_view token) {
  return sha256(token) == group.hidden().group().host_token_hash();
}

const v1::ListedTable* table_named(const Room& group, const v1::ClientMessage& request) {
  const auto& all = group.hidden().group().tables();
  const auto found =
      std::ranges::find(all, read_code(request.room()).value_or(""), &v1::ListedTable::code);
  return found == all.end() ? nullptr : &*found;
}

std::optional<Time> round_deadline(const Room& group) {
  const v1::HiddenGroup& hidden = group.hidden().group();
  if (hidden.round().ends_at_ms() == 0 || hidden.ending()) return std::nullopt;
  return from_ms(hidden.round().ends_at_ms());
}

v1::Entry meet_round_deadline(const Room& group, const DecisionContext& context) {
  RoomChange change(group, context);
  set_round(change, round_in(change).number(), v1::PHASE_FINISHED);
  return orders(change);
}

v1::Entry begin_ending(const Room& group, const DecisionContext& context) {
  RoomChange change(group, context);
  group_in(change).set_ending(true);
  return orders(change);
}

}  // namespace ladders
