#include "server/hub/live_group.hpp"

#include <algorithm>
#include <utility>

#include "core/room/arrivals.hpp"
#include "core/room/group.hpp"
#include "core/room/seating.hpp"
#include "core/room/table.hpp"
#include "core/room/views.hpp"
#include "server/hub/live_room.hpp"
#include "server/hub/rate_limits.hpp"

namespace ladders {
namespace {

using InGroup = RequestTraits::InGroup;
using Slot = GroupRooms::Slot;

template <class Predicate>
bool any_slot(const GroupRooms& rooms, Predicate holds) {
  return std::ranges::any_of(rooms.slots(), [&](const auto& each) { return holds(each.second); });
}

bool is_attended(const Room& table) { return attended_by(table) != NodeId{}; }

// It is stored, so every table will follow it whatever happens next.
bool is_stored_order(const Request& request) {
  return request.traits().in_group == InGroup::order && !request.message.has_create_group();
}

}  // namespace

// Its rooms.

void LiveGroup::adopt(LiveRoom& room) {
  room.set_group(this);
  rooms_.add(room);
  letting_go_ = false;
  run_soon(room.code());
}

bool LiveGroup::on_ran(LiveRoom& room) {
  for (Request& request : room.take_for_group()) take(room, std::move(request));
  if (!rooms_.update(room)) {
    room.set_group(nullptr);
    return true;
  }
  // Most runs are a move at a table, which changes nothing here.
  const LiveRoom* own = rooms_.own().live;
  const bool is_routine = was_settled_ && own != nullptr && own != &room && waiting_.empty() &&
                          to_run_.empty() && (room.has_clients() || own->has_clients());
  return !is_routine;
}

LiveGroup::Wants LiveGroup::tend() {
  serve_waiting();
  Wants wants;
  rooms_.find_missing(wants.to_open, wants.to_make);
  if (is_visited()) rooms_.mark_fresh();
  for (const auto& [code, slot] : rooms_.slots()) {
    if (slot.live != nullptr && can_do_duty(*slot.live)) run_soon(code);
  }
  letting_go_ = may_let_go();
  if (std::exchange(was_ready_, is_ready()) != is_ready() || letting_go_) run_all_soon();
  was_settled_ = rooms_.is_settled();
  wants.to_run = std::exchange(to_run_, {});
  return wants;
}

bool LiveGroup::can_do_duty(const LiveRoom& room) const {
  return room.is_idle() && context_.journal.healthy() && duty_of(*room.room()) != Duty::none;
}

bool LiveGroup::may_let_go() const {
  const auto is_busy = [this](const Slot& slot) {
    if (slot.live == nullptr) return slot.fate == GroupRooms::Fate::unavailable;
    return !slot.live->is_idle() || can_do_duty(*slot.live);
  };
  return context_.journal.healthy() && !is_visited() && !any_slot(rooms_, is_busy);
}

void LiveGroup::evict() {
  for (const Request& request : std::exchange(waiting_, {})) {
    if (!request.client_gone()) dismiss(*request.client, std::nullopt);
  }
  for (const auto& [code, slot] : rooms_.slots()) {
    if (slot.live != nullptr) slot.live->set_group(nullptr);
  }
}

// A ticket may have seated one of this node's clients at a table that is unavailable, and no other
// node would mark them away.
bool LiveGroup::is_over() const {
  return waiting_.empty() && !any_slot(rooms_, [](const Slot& slot) {
           return slot.live != nullptr || slot.fate == GroupRooms::Fate::unavailable;
         });
}

bool LiveGroup::is_ready() const {
  const GroupRooms::Fate fate = rooms_.own().fate;
  return rooms_.group() != nullptr ||
         (fate != GroupRooms::Fate::unknown && fate != GroupRooms::Fate::unavailable);
}

LiveGroup::Duty LiveGroup::duty_of(const Room& room) const {
  const Room* group = rooms_.group();
  if (&room == group) {
    if (group->hidden().group().ending()) return rooms_.is_settled() ? Duty::end : Duty::none;
    if (has_expired()) return Duty::begin_ending;
    return !waiting_.empty() && rooms_.is_settled() ? Duty::seat : Duty::none;
  }
  if (!is_ready() || (room.is_stored() && group_code_of(room) != code())) return Duty::none;
  if (group == nullptr) {
    // The tables of a group that cannot be read play on as they were, until they expire.
    const bool expires = rooms_.slots().at(room.snapshot().code()).is_stale && !is_attended(room);
    const bool ends = rooms_.own().fate == GroupRooms::Fate::gone || expires;
    return ends && room.is_stored() ? Duty::end : Duty::none;
  }
  const bool is_ending = group->hidden().group().ending();
  if (room.is_stored() && (is_ending || is_disowned(room, *group))) return Duty::end;
  const v1::ListedTable* listed = find_listed(*group, room);
  return !is_ending && listed != nullptr && !has_followed(room, *listed) ? Duty::follow
                                                                         : Duty::none;
}

std::optional<v1::Entry> LiveGroup::entry_for(const Room& room, const DecisionContext& context) {
  switch (duty_of(room)) {
    case Duty::none: break;
    case Duty::follow: return follow(room, *rooms_.group(), context);
    case Duty::seat: return seat_waiting(room, context);
    case Duty::begin_ending: return begin_ending(room, context);
    case Duty::end: return expire(room, context);
  }
  return std::nullopt;
}

// A group's rooms are used and released together, so one that is stale speaks for all.
bool LiveGroup::has_expired() const {
  const auto is_stale = [&](const v1::ListedTable& listed) {
    return rooms_.table(listed) != nullptr && rooms_.slots().at(listed.code()).is_stale;
  };
  if (!rooms_.own().is_stale &&
      std::ranges::none_of(rooms_.group()->hidden().group().tables(), is_stale)) {
    return false;
  }
  return !is_visited() && rooms_.is_settled() &&
         std::ranges::none_of(tables(), [](const Room* table) { return is_attended(*table); });
}

bool LiveGroup::is_visited() const {
  return !waiting_.empty() || any_slot(rooms_, [](const Slot& slot) {
    return slot.live != nullptr && (slot.live->has_clients() || slot.live->has_requests());
  });
}

void LiveGroup::run_all_soon() {
  for (const auto& [code, slot] : rooms_.slots()) {
    if (slot.live != nullptr) run_soon(code);
  }
}

// Requests.

// A table passes on the request of a stranger, which goes through the group for its read barrier.
void LiveGroup::take(LiveRoom& from, Request request) {
  if (LiveRoom* own = rooms_.own().live; own != nullptr && own != &from && !own->is_retired()) {
    own->enqueue(std::move(request));
    return run_soon(code());
  }
  waiting_.push_back(std::move(request));
}

void LiveGroup::serve_waiting() {
  const Room* group = rooms_.group();
  if (group != nullptr) show_changes(*group);
  // A ticket may have seated whoever has gone.
  if (std::erase_if(waiting_, std::mem_fn(&Request::client_gone)) > 0) run_all_soon();
  const bool is_stuck = rooms_.is_stuck() || !context_.journal.healthy();
  const bool is_up_to_date = rooms_.is_settled() && !group->hidden().group().ending();
  if (!is_up_to_date && !is_stuck && (group != nullptr || !is_ready())) return;

  const GroupRooms::Fate fate = rooms_.own().fate;
  for (Request& request : std::exchange(waiting_, {})) {
    if (is_stored_order(request)) {
      acknowledge(std::move(request));
    } else if (group == nullptr) {
      const Refusal refusal = fate == GroupRooms::Fate::gone      ? no_such_room(request.message)
                              : fate == GroupRooms::Fate::damaged ? room_damaged()
                                                                  : journal_unavailable();
      turn_away(std::move(request), refusal);
    } else if (auto stays = serve(std::move(request), *group, /*knows_all=*/!is_stuck)) {
      waiting_.push_back(std::move(*stays));
    }
  }
}

// Gives back a join that needs a ticket. `knows_all` means that no table is missing or behind.
std::optional<Request> LiveGroup::serve(Request request, const Room& group, bool knows_all) {
  const v1::ClientMessage& message = request.message;
  const bool is_for_table = request.traits().in_group == InGroup::for_table;
  const bool is_for_seat =
      message.has_join() || (message.has_resume() && !is_hosts_token(group, request.token));
  const v1::ListedTable* named = is_for_table ? table_named(group, message) : nullptr;
  const Room* table = named != nullptr ? rooms_.table(*named)
                      : is_for_seat    ? table_of(tables(), request.token)
                                       : nullptr;
  if (message.has_leave()) {
    rooms_.own().live->unsubscribe(*request.client);
    acknowledge(std::move(request));
  } else if (!is_for_table && !is_for_seat) {
    welcome(std::move(request), group);
  } else if (table != nullptr) {
    hand_over(std::move(request), *table);
  } else if (!knows_all) {
    turn_away(std::move(request), journal_unavailable());
  } else if (is_for_table) {
    turn_away(std::move(request), {v1::ERROR_CODE_BAD_REQUEST, {"table_gone"}});
  } else if (message.has_resume()) {
    turn_away(std::move(request), refuse_token().value());
  } else {
    return request;
  }
  return std::nullopt;
}

void LiveGroup::hand_over(Request request, const Room& table) {
  const std::string& code = table.snapshot().code();
  request.handed_over = true;
  rooms_.slots().at(code).live->enqueue(std::move(request));
  run_soon(code);
}

void LiveGroup::turn_away(Request request, const Refusal& refusal) {
  // A ticket may have seated them already.
  if (request.message.has_join() && !rooms_.is_settled()) run_all_soon();
  reject(std::move(request), refusal, context_.metrics);
}

// A refusal is given only when nobody gets a ticket, since it may rest on tickets not yet stored.
std::optional<v1::Entry> LiveGroup::seat_waiting(const Room& group,
                                                 const DecisionContext& context) {
  serve_waiting();
  std::vector<Arrival> arrivals;
  arrivals.reserve(waiting_.size());
  for (Request& request : waiting_) {
    arrivals.push_back({request.message.join(), request.caller(context_.journal.node()),
                        [this, &request] { return reserve_room(request, expiry_); }});
  }
  const std::vector<const Room*> all = tables();
  DecisionContext with_tables = context;
  with_tables.tables = all;
  Seating seating = seat_arrivals(group, arrivals, with_tables);
  if (!seating.entry.deltas().empty()) return std::move(seating.entry);

  auto outcome = seating.outcomes.begin();
  for (Request& request : std::exchange(waiting_, {})) {
    turn_away(std::move(request), outcome++->error());
  }
  return std::nullopt;
}

bool LiveGroup::is_arriving(const v1::Member& member) const {
  return std::ranges::any_of(waiting_,
                             [&](const Request& each) { return each.would_enter_as(member); });
}

// The host and the watchers.

void LiveGroup::on_applied(const Room& room, const v1::Entry& entry) {
  if (room.is_group()) {
    if (!room.has_ended()) return;
    // Their connections are about to be closed.
    for (Request& request : std::exchange(waiting_, {})) {
      if (request.client_gone()) continue;
      if (is_stored_order(request)) {
        acknowledge(std::move(request));
      } else {
        waiting_.push_back(std::move(request));
      }
    }
    return;
  }
  LiveRoom* own = rooms_.own().live;
  const std::string& code = room.snapshot().code();
  if (rooms_.group() == nullptr || !own->has_clients() || !rooms_.slots().at(code).is_shown ||
      find_listed(*rooms_.group(), room) == nullptr) {
    return;
  }
  v1::ServerMessage message;
  message.set_room(code);
  if (entry.has_answered()) {
    *message.mutable_answers()->add_notes() = entry.answered();
    own->clients().send_to_members(message, [](MemberId /*host*/) { return true; });
  }
  for (const v1::Delta& delta : entry.deltas()) {
    *message.mutable_delta() = delta;
    own->clients().broadcast(message);
  }
}

std::size_t LiveGroup::cost_of_broadcast(const v1::Entry& entry) const {
  LiveRoom* own = rooms_.own().live;
  return own != nullptr ? own->clients().cost_of_broadcast(entry) : 0;
}

void LiveGroup::show_changes(const Room& group) {
  RoomClients& clients = rooms_.own().live->clients();
  v1::ServerMessage message;
  const Seq shown = std::exchange(shown_seq_, group.seq());
  if (shown != group.seq() && !clients.empty()) {
    *message.mutable_group_state() = group_state_of(group);
    clients.broadcast(message);
  }
  for (const Room* table : tables()) {
    // It was ahead of this copy of the group, and may have been waiting for a new deck.
    const Seq followed{table->hidden().table().followed_seq()};
    if (shown < followed && followed <= group.seq()) run_soon(table->snapshot().code());
    Slot& slot = rooms_.slots().at(table->snapshot().code());
    if (std::exchange(slot.is_shown, true) || clients.empty()) continue;
    *message.mutable_group_room() = group_room_of(*table, context_.now());
    clients.broadcast(message);
  }
}

void LiveGroup::welcome(Request request, const Room& group) {
  v1::ServerMessage message;
  v1::Group& view = *message.mutable_group();
  *view.mutable_state() = group_state_of(group);
  for (const Room* table : tables()) *view.add_rooms() = group_room_of(*table, context_.now());
  rooms_.own().live->clients().welcome_to_group(group, std::move(request), std::move(message));
  run_soon(code());
}

}  // namespace ladders
