#include "server/hub/live_room.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "core/invariant.hpp"
#include "core/room/group.hpp"
#include "server/hub/live_group.hpp"
#include "server/hub/rate_limits.hpp"
#include "server/hub/room_storage.hpp"

namespace ladders {
namespace {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace

LiveRoom::LiveRoom(HubContext& context, const RunAgain& run_again, std::string code,
                   Replica replica)
    : context_(context),
      run_again_(run_again),
      code_(std::move(code)),
      replica_(std::move(replica)) {}

void LiveRoom::open() { handle(replica_.open()); }

void LiveRoom::enqueue(Request request) {
  invariant(!retired_, "a retired room takes no request");
  queue_.push_back({std::move(request), replica_.read_barrier()});
}

void LiveRoom::unsubscribe(Client& client) {
  clients_.unsubscribe(client);
  // It may be leaving for another of the group's rooms, of which the hub knows nothing.
  if (group_ != nullptr) group_->run_soon(code_);
}

void LiveRoom::on_appended(Outcome outcome) {
  const Time now = context_.now();
  context_.metrics.commit_seconds.Observe(
      std::chrono::duration<double>(now - append_sent_at_).count());
  handle(replica_.on_appended(outcome, now));
}

void LiveRoom::on_hint(Seq head, const std::string& entry) {
  handle(replica_.on_hint(head, entry, context_.now()));
}

// After an outage every clock starts afresh, so that nobody loses a turn or a seat to it.
void LiveRoom::on_health_changed() {
  clients_.announce_health();
  if (!context_.journal.healthy()) return;
  const Time now = context_.now();
  if (replica_.has_room()) replica_.clamp_clocks(now, now);
  replica_.on_recovered(now);
}

std::vector<Request> LiveRoom::run() {
  const Time now = context_.now();
  while (!retired_ && step(now)) {
  }
  if (!retired_ && clients_.count_due() <= now) clients_.update_count(replica_.room(), now);
  invariant(!proposed_request_ || !replica_.is_idle(),
            "a request waits no longer than its proposal");
  return std::exchange(misrouted_, {});
}

Time LiveRoom::wake_at() const {
  const Time count_due = clients_.count_due();
  if (!context_.journal.healthy()) return count_due;
  if (!replica_.is_idle()) return std::min(count_due, replica_.retry_at());
  return std::min({count_due, save_due(), deadline()});
}

// Does one thing. False if there is nothing more to do for now.
bool LiveRoom::step(Time now) {
  const bool healthy = context_.journal.healthy();
  if (Replica::Output output = replica_.step(now, healthy);
      !std::holds_alternative<Replica::Wait>(output)) {
    handle(std::move(output));
    return true;
  }
  while (!queue_.empty() && queue_.front().request.client_gone()) queue_.pop_front();
  if (!healthy) answer_enders(journal_unavailable());
  if (!healthy && replica_.has_room()) serve_during_outage();
  return healthy && replica_.is_idle() && begin_next(now);
}

// Begins the most pressing thing, on an idle replica. False if there is none.
bool LiveRoom::begin_next(Time now) {
  const Room& room = replica_.room();
  if (group_ != nullptr && !room.has_ended()) {
    if (std::optional<v1::Entry> owed = group_->entry_for(room, decision_context(now))) {
      // The only end that a group comes to unasked is its expiry.
      propose(std::move(*owed), now, Occasion::expiry);
      return true;
    }
  }
  const bool is_being_made = !queue_.empty() && queue_.front().request.can_make_room();
  if (room.has_ended() || (!room.is_stored() && !is_being_made)) {
    release(now);
    return true;
  }
  if (save_due() <= now) context_.journal.save(room.id(), replica_.take_checkpoint(now));
  if (waits_for_group()) return false;
  if (!enders_.empty() && room.is_stored() && serve_enders(now)) return true;

  const auto unreachable = [this](const v1::Member& member) { return is_unreachable(member); };
  // Requests and deadlines go in the order that they came, so that neither starves the other. They
  // are compared in whole milliseconds, which is how deadlines are stored.
  const Time due = deadline();
  if (std::optional<v1::Entry> away = mark_away(room, unreachable, decision_context(now))) {
    propose(std::move(*away), now);
  } else if (!queue_.empty() && to_ms(queue_.front().request.received_at) <= to_ms(due)) {
    serve_next(now);
  } else if (due <= now) {
    serve_deadline(now);
  } else if (!clients_.empty()) {
    expiring_ = false;
    return false;
  } else if (is_in_group() && group_->keeps_open()) {
    return false;
  } else if (expiring_ && !is_in_group() &&
             std::ranges::none_of(room.hidden().members(), is_connected)) {
    propose(ladders::expire(room, decision_context(now)), now, Occasion::expiry);
  } else {
    release(now);
  }
  return true;
}

// False if they have only to wait, for a group's tables to end.
bool LiveRoom::serve_enders(Time now) {
  const Room& room = replica_.room();
  if (room.hidden().group().ending()) return false;
  if (room.is_table() && group_->room() != nullptr) {
    answer_enders(Refusal{v1::ERROR_CODE_BAD_REQUEST, {"table_of_group", group_->code()}});
  } else {
    const auto end = room.is_group() ? begin_ending : ladders::expire;
    propose(end(room, decision_context(now)), now, Occasion::admin);
  }
  return true;
}

void LiveRoom::serve_next(Time now) {
  Queued& next = queue_.front();
  const RequestTraits traits = next.request.traits();
  const bool is_turn = traits.cost == RequestTraits::Cost::roll;
  const auto tables = is_in_group() && !is_turn ? group_->tables() : std::vector<const Room*>{};
  DecisionContext context = decision_context(now);
  context.tables = tables;
  std::shared_ptr<const Odds> odds;
  if (next.request.message.roll().for_bot() && needs_odds(replica_.room())) {
    odds = context_.environment.known_odds(replica_.room().variant());
  }
  context.odds = odds.get();
  Decision decision = decide(replica_.room(), next.request.message,
                             next.request.caller(context_.journal.node()), context);
  // Deciding anything but a turn may copy the state, and so may checking and storing its entry.
  if (!is_turn && !traits.read_only && !replica_.room().is_group()) {
    next.request.client->charge(2 * replica_.room().state().ByteSizeLong());
  }
  const bool stores = decision && !decision->deltas().empty();
  if (!stores && replica_.room().is_stored() && !replica_.has_passed(next.barrier)) {
    // Only a read can show that this answer is not stale. The request stays at the front.
    handle(replica_.catch_up());
    return;
  }

  Request request = std::move(next.request);
  queue_.pop_front();
  if (stores) {
    request.client->charge(clients_.cost_of_broadcast(*decision));
    if (replica_.room().is_table()) request.client->charge(group_->cost_of_broadcast(*decision));
    if (replica_.room().is_group()) charge_for_order(request, tables);
    proposed_request_ = std::move(request);
    propose(std::move(*decision), now);
  } else if (decision) {
    complete(std::move(request));
  } else {
    refuse(std::move(request), decision.error());
  }
}

void LiveRoom::complete(Request request) {
  if (replica_.room().is_group()) return for_group_.push_back(std::move(request));
  clients_.complete_request(replica_.room(), std::move(request));
}

void LiveRoom::refuse(Request request, const Refusal& refusal) {
  const Room& room = replica_.room();
  // A table's spectator may have a token for another table, or for the group.
  const Client::InRoom* place = request.client->in_room();
  const bool may_belong_elsewhere =
      request.message.has_join() ||
      (!request.handed_over && place != nullptr && place->member == no_member);
  if (room.is_table() && refusal.code == v1::ERROR_CODE_BAD_TOKEN && may_belong_elsewhere) {
    for_group_.push_back(std::move(request));
  } else if (goes_on(request, room, refusal)) {
    misrouted_.push_back(std::move(request));
  } else {
    reject(std::move(request), refusal, context_.metrics);
  }
}

void LiveRoom::serve_deadline(Time now) {
  const Room& room = replica_.room();
  std::shared_ptr<const Odds> odds;
  if (needs_odds(room)) {
    odds = context_.environment.known_odds(room.variant());
    if (!odds && solving_ != Solving::shed) return solve_variant();
  }
  solving_ = Solving::no;
  DecisionContext context = decision_context(now);
  context.odds = odds.get();
  propose(meet_deadline(room, context), now);
}

// The room's deadlines wait for it. Its players pay, since they chose the board and the bot.
void LiveRoom::solve_variant() {
  solving_ = Solving::under_way;
  const Asker asker{clients_.first().limits.address,
                    [weak = weak_from_this()] { return weak.expired(); }};
  context_.environment.solve(replica_.room().variant(), asker,
                             [weak = weak_from_this()](bool done) {
                               if (const auto self = weak.lock()) {
                                 self->solving_ = done ? Solving::no : Solving::shed;
                                 self->run_again_(*self);
                               }
                             });
}

// What is already stored can still be looked at.
void LiveRoom::serve_during_outage() {
  const bool exists = replica_.room().is_stored() && !replica_.room().has_ended();
  for (Queued& each : std::exchange(queue_, {})) {
    if (each.request.client_gone()) continue;
    if (exists && each.request.traits().read_only) {
      complete(std::move(each.request));
    } else {
      reject(std::move(each.request), journal_unavailable(), context_.metrics);
    }
  }
}

void LiveRoom::propose(v1::Entry entry, Time now, Occasion occasion) {
  proposed_log_line_ = log_line(replica_.room(), entry, occasion);
  entry.set_id(context_.next_entry_id++);
  entry.set_at_ms(to_ms(now));
  AddressLimits* payer =
      proposed_request_ ? proposed_request_->client->limits.address.get() : clients_.payer();
  if (payer != nullptr) payer->stored_bytes.spend(now, growth(replica_.room(), entry));
  handle(replica_.propose(std::move(entry)));
}

// Nothing if there was none, or its client has gone.
std::optional<Request> LiveRoom::take_proposed_request() {
  std::optional<Request> request = std::exchange(proposed_request_, std::nullopt);
  if (request && request->client_gone()) return std::nullopt;
  return request;
}

// It goes first, and needs no barrier: the read that found it superseded began after it came.
void LiveRoom::requeue_proposed_request() {
  if (std::optional<Request> request = take_proposed_request()) {
    queue_.push_front({std::move(*request), Replica::Barrier{}});
  }
}

// The stored room takes the member for connected, but the connection or its whole node is gone.
bool LiveRoom::is_unreachable(const v1::Member& member) const {
  if (node_of(member) != context_.journal.node()) return !context_.journal.alive(node_of(member));
  if (clients_.has_member_on(connection_of(member))) return false;
  const auto is_theirs = [&](const Queued& each) { return each.request.would_enter_as(member); };
  return !is_in_group() || !(group_->is_arriving(member) || std::ranges::any_of(queue_, is_theirs));
}

bool LiveRoom::is_in_group() const { return !group_code_of(replica_.room()).empty(); }

// It may have been opened by another group, which had hoped to use its code.
bool LiveRoom::waits_for_group() const {
  return is_in_group() && (group_ == nullptr || group_->code() != group_code_of(replica_.room()) ||
                           group_->holds_back());
}

// Only a node with clients in the room runs its clocks, and no faster than they can pay for. A
// group's clock is for its tables' clients too.
Time LiveRoom::deadline() const {
  const bool is_watched = !clients_.empty() || replica_.room().is_group();
  if (!is_watched || solving_ == Solving::under_way || waits_for_group()) return never;
  if (lacks_deck(replica_.room(), decision_context(Time{}))) return never;
  const Time due = next_deadline(replica_.room(), context_.settings.timings).value_or(never);
  const AddressLimits* payer = clients_.payer();
  return payer != nullptr ? std::max(due, payer->stored_bytes.ready_at()) : due;
}

Time LiveRoom::save_due() const { return replica_.save_due(context_.settings.retention.rooms); }

DecisionContext LiveRoom::decision_context(Time now) const {
  return {.now = now,
          .timings = context_.settings.timings,
          .entropy = context_.entropy,
          .group = group_ != nullptr ? group_->room() : nullptr};
}

void LiveRoom::handle(Replica::Output output) {
  std::visit(Overloaded{
                 [](Replica::Wait) {},
                 [this](Replica::Open) { send_open(); },
                 [this](Replica::Read read) { send_read(read.after); },
                 [this](Append& append) { send_append(std::move(append)); },
                 [this](Replica::Opened) { on_opened(); },
                 [this](Replica::Applied& applied) { on_applied(std::move(applied)); },
                 [this](Replica::Superseded) { requeue_proposed_request(); },
                 [this](Replica::Failed) { on_failed(); },
                 [this](const Replica::Closed& closed) { on_closed(closed); },
             },
             output);
}

// The room may be destroyed before the answer comes.
void LiveRoom::send_open() {
  context_.journal.open(code_, [weak = weak_from_this()](const auto& stored) {
    if (const auto self = weak.lock()) {
      self->handle(self->replica_.on_opened(stored, self->context_.now()));
      self->run_again_(*self);
    }
  });
}

void LiveRoom::send_read(Seq after) {
  context_.journal.read(replica_.room().id(), after, [weak = weak_from_this()](auto entries) {
    if (const auto self = weak.lock()) {
      self->handle(self->replica_.on_read(std::move(entries), self->context_.now()));
      self->run_again_(*self);
    }
  });
}

// The outcome comes by way of the hub, to `on_appended`.
void LiveRoom::send_append(Append append) {
  append_sent_at_ = context_.now();
  if (proposed_request_ && append.checkpoint) {
    proposed_request_->client->charge(append.checkpoint->snapshot.size() /
                                      limits::encoding_divisor);
  }
  context_.journal.append(std::move(append));
}

// Nobody may lose a turn or a seat to time in which the room could not be played. A deadline that
// has passed unmet shows that no node was running the room, so then its clocks start afresh. A
// clock that starts in the future was set by a node whose time is ahead of this one's.
void LiveRoom::on_opened() {
  const Time now = context_.now();
  const bool stood_still =
      next_deadline(replica_.room(), context_.settings.timings).value_or(never) < now;
  replica_.clamp_clocks(stood_still ? now : context_.recovered_at, now);
  clients_.begin_gossip(replica_.room());
  if (queue_.empty()) return;
  const std::size_t bytes =
      replica_.room().snapshot().ByteSizeLong() +
      (replica_.room().deck() != nullptr ? replica_.room().deck()->ByteSizeLong() : 0);
  const bool opens_group = is_in_group() && group_ == nullptr;
  queue_.front().request.client->charge(bytes / limits::encoding_divisor +
                                        (opens_group ? limits::bytes_a_group : 0));
}

// Every stored entry reaches the clients through here, whichever node decided it.
void LiveRoom::on_applied(Replica::Applied applied) {
  if (applied.proposed_here && std::ranges::any_of(applied.entry.deltas(), &v1::Delta::has_move)) {
    context_.metrics.moves.Increment();
  }
  if (group_ != nullptr) group_->on_applied(replica_.room(), applied.entry);
  if (!replica_.room().is_group()) clients_.broadcast(replica_.room(), applied.entry);
  if (applied.proposed_here) {
    if (!proposed_log_line_.empty()) spdlog::info("{}", proposed_log_line_);
    if (std::optional<Request> request = take_proposed_request()) complete(std::move(*request));
  }
  if (applied.entry.has_hidden()) clients_.close_departed(replica_.room());
}

void LiveRoom::on_failed() {
  if (std::optional<Request> request = take_proposed_request()) {
    reject(std::move(*request), journal_unavailable(), context_.metrics);
  }
}

void LiveRoom::on_closed(const Replica::Closed& closed) {
  using Cause = Replica::Closed::Cause;
  if (closed.cause == Cause::damaged) {
    on_damaged(closed.to_release.value());
  } else if (closed.to_release) {
    context_.journal.release(*closed.to_release);
  }
  if (closed.cause == Cause::no_such_room) {
    answer_enders(Refusal{v1::ERROR_CODE_NO_SUCH_ROOM, {"no_such_room"}});
  }
  switch (closed.cause) {
    case Cause::no_such_room:
    case Cause::unavailable:
    case Cause::damaged: reject_queue(closed.cause); break;
    case Cause::newer:
      spdlog::warn("Room {} needs a newer release. Its clients must reconnect.", code_);
      return evict();
    case Cause::unreadable_entry:
      spdlog::warn("Room {} has an entry that is damaged, or from a newer release.", code_);
      [[fallthrough]];
    case Cause::too_far_behind:
      // They reconnect for a fresh snapshot, which also shows what became of the proposal.
      if (std::optional<Request> request = take_proposed_request()) {
        dismiss(*request->client, std::nullopt);
      }
      clients_.close_all(std::nullopt);
      break;
    case Cause::taken: requeue_proposed_request(); break;
  }
  retire();
}

// It is kept until it expires, since a node that has it open may yet save it whole.
void LiveRoom::on_damaged(RoomId room) {
  context_.metrics.damage.report(DamageLog::Kind::room, code_);
  if (!expiring_ && enders_.empty()) return context_.journal.release(room);
  context_.journal.discard(room);
  spdlog::info("Room {} ended: it was damaged.", code_);
  answer_enders(std::nullopt);
}

// The room could not be opened. Unless that is for the journal's sake, a quick match tries another.
void LiveRoom::reject_queue(Replica::Closed::Cause cause) {
  using Cause = Replica::Closed::Cause;
  for (auto& [request, barrier] : std::exchange(queue_, {})) {
    if (request.client_gone()) continue;
    request.makes_overflow = request.overflow && cause == Cause::no_such_room;
    if (request.makes_overflow ||
        (cause != Cause::unavailable && request.traits().takes_any_room())) {
      misrouted_.push_back(std::move(request));
      continue;
    }
    const Refusal refusal = cause == Cause::no_such_room ? no_such_room(request.message)
                            : cause == Cause::damaged    ? room_damaged()
                                                         : journal_unavailable();
    reject(std::move(request), refusal, context_.metrics);
  }
}

void LiveRoom::answer_enders(const std::optional<Refusal>& refusal) {
  for (const Ended& ended : std::exchange(enders_, {})) ended(refusal);
}

void LiveRoom::evict() {
  requeue_proposed_request();
  clients_.close_all(std::nullopt);
  for (const Queued& each : std::exchange(queue_, {})) {
    if (!each.request.client_gone()) dismiss(*each.request.client, std::nullopt);
  }
  retire();
}

void LiveRoom::release(Time now) {
  const Room& room = replica_.room();
  if (room.is_stored()) {
    if (replica_.has_unsaved_entries())
      context_.journal.save(room.id(), replica_.take_checkpoint(now));
    clients_.end_gossip(room);
    context_.journal.release(room.id());
  }
  retire();
}

// Requests that are still queued go back to the hub, to be routed again.
void LiveRoom::retire() {
  invariant(!retired_ && clients_.empty() && !proposed_request_, "a room retires once, and empty");
  retired_ = true;
  const bool has_ended = replica_.has_room() && replica_.room().has_ended();
  if (!enders_.empty()) {
    answer_enders(has_ended ? std::nullopt : std::optional(journal_unavailable()));
  }
  for (Queued& each : std::exchange(queue_, {})) misrouted_.push_back(std::move(each.request));
}

}  // namespace ladders
