// What a live room does next, and its dealings with the journal.
#include "server/hub/live_room.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "core/invariant.hpp"

namespace ladders {

LiveRoom::LiveRoom(HubContext& context, const Resume& resume, std::string code, Replica replica)
    : context_(context), resume_(resume), code_(std::move(code)), replica_(std::move(replica)) {}

void LiveRoom::open() { handle(replica_.open()); }

void LiveRoom::enqueue(Request request) {
  invariant(!closed_, "a closed room takes no request");
  queue_.push_back({std::move(request), replica_.read_barrier()});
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

std::vector<Request> LiveRoom::run() {
  const Time now = context_.now();
  while (!closed_ && step(now)) {
  }
  if (!closed_ && spectator_count_.due() <= now) update_spectator_count(now);
  invariant(!proposer_ || !replica_.is_idle(), "a proposer waits only while its proposal does");
  return std::exchange(misrouted_, {});
}

Time LiveRoom::wake_at() const {
  const Time count_due = spectator_count_.due();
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
  std::erase_if(queue_, [](const Queued& each) { return each.request.abandoned(); });
  if (!healthy && replica_.has_room()) serve_during_outage();
  return healthy && replica_.is_idle() && begin_next(now);
}

// Begins the most pressing thing, on an idle replica. False if there is none.
bool LiveRoom::begin_next(Time now) {
  const Room& room = replica_.room();
  const bool is_being_made = !queue_.empty() && queue_.front().request.traits().can_make_room();
  if (room.has_ended() || (!room.is_stored() && !is_being_made)) {
    release(now);
    return true;
  }
  if (save_due() <= now) context_.journal.save(room.id(), replica_.save(now));

  const auto lost = [this](const v1::Member& member) { return is_lost(member); };
  // Requests and deadlines go in the order that they came, so that neither starves the other.
  const Time due = deadline();
  if (std::optional<v1::Entry> away = mark_away(room, lost, decision_context(now))) {
    propose(std::move(*away), now);
  } else if (!queue_.empty() && to_ms(queue_.front().request.received_at) <= to_ms(due)) {
    serve_next(now);
  } else if (due <= now) {
    propose(meet_deadline(room, decision_context(now)), now);
  } else if (!subscribers_.empty()) {
    expiring_ = false;
    return false;
  } else if (expiring_ && std::ranges::none_of(room.hidden().members(), is_connected)) {
    propose(ladders::expire(room, decision_context(now)), now);
  } else {
    release(now);
  }
  return true;
}

void LiveRoom::serve_next(Time now) {
  Queued& next = queue_.front();
  Decision decision =
      decide(replica_.room(), next.request.message,
             caller(*next.request.client, next.request.token), decision_context(now));
  const bool stores = decision && !decision->deltas().empty();
  if (!stores && replica_.room().is_stored() && !replica_.has_passed(next.barrier)) {
    handle(replica_.catch_up());
    return;
  }

  Request request = std::move(next.request);
  queue_.erase(queue_.begin());
  if (stores) {
    proposer_ = std::move(request);
    propose(std::move(*decision), now);
  } else if (decision) {
    complete_request(std::move(request));
  } else if (request.message.has_quick() && decision.error().code == v1::ERROR_CODE_ROOM_FULL) {
    misrouted_.push_back(std::move(request));
  } else {
    reject(std::move(request), decision.error(), context_.metrics);
  }
}

// What is already stored can still be looked at.
void LiveRoom::serve_during_outage() {
  const bool exists = replica_.room().is_stored() && !replica_.room().has_ended();
  for (Queued& each : std::exchange(queue_, {})) {
    if (exists && each.request.traits().read_only) {
      complete_request(std::move(each.request));
    } else {
      reject(std::move(each.request), journal_unavailable(), context_.metrics);
    }
  }
}

void LiveRoom::propose(v1::Entry entry, Time now) {
  entry.set_id(context_.next_entry_id++);
  entry.set_at_ms(to_ms(now));
  handle(replica_.propose(std::move(entry)));
}

// Nothing if there was none, or its client has gone.
std::optional<Request> LiveRoom::take_proposer() {
  std::optional<Request> request = std::exchange(proposer_, std::nullopt);
  if (request && request->abandoned()) return std::nullopt;
  return request;
}

// It goes first, and needs no barrier: the read that showed it superseded was one.
void LiveRoom::requeue_proposer() {
  if (std::optional<Request> request = take_proposer()) {
    queue_.insert(queue_.begin(), {std::move(*request), Replica::Barrier{}});
  }
}

// The stored room takes the member for connected, but the connection or its whole node is gone.
bool LiveRoom::is_lost(const v1::Member& member) const {
  return node_of(member) == context_.journal.node()
             ? !subscribers_.has_member_on(connection_of(member))
             : !context_.journal.alive(node_of(member));
}

// Only a node with clients in the room runs its clocks.
Time LiveRoom::deadline() const {
  if (subscribers_.empty()) return never;
  return next_deadline(replica_.room(), context_.settings.timings).value_or(never);
}

Time LiveRoom::save_due() const { return replica_.save_due(context_.settings.retention.rooms); }

DecisionContext LiveRoom::decision_context(Time now) const {
  return {now, context_.settings.timings, context_.entropy};
}

Caller LiveRoom::caller(const Client& client, std::string_view token) const {
  return {context_.journal.node(), client.id(), token};
}

void LiveRoom::handle(Replica::Output output) {
  std::visit([this](auto& each) { handle(std::move(each)); }, output);
}

// An answer that comes after the room has closed finds it destroyed.
void LiveRoom::handle(Replica::Open /*open*/) {
  context_.journal.open(code_, [weak = weak_from_this()](const auto& stored) {
    if (const auto self = weak.lock()) {
      self->handle(self->replica_.on_opened(stored, self->context_.now()));
      self->resume_(*self);
    }
  });
}

void LiveRoom::handle(Replica::Read read) {
  context_.journal.read(replica_.room().id(), read.after, [weak = weak_from_this()](auto entries) {
    if (const auto self = weak.lock()) {
      self->handle(self->replica_.on_read(std::move(entries), self->context_.now()));
      self->resume_(*self);
    }
  });
}

// The outcome comes by way of the hub, to `on_appended`.
void LiveRoom::handle(Append append) {
  append_sent_at_ = context_.now();
  context_.journal.append(std::move(append));
}

// Nobody may lose a turn or a seat to time in which the room could not be played. A deadline that
// has passed unmet shows that no node was running the room, so then its clocks start afresh. A
// clock that starts in the future was set by a node whose time is ahead of this one's.
void LiveRoom::handle(Replica::Opened /*opened*/) {
  const Time now = context_.now();
  const bool stood_still =
      next_deadline(replica_.room(), context_.settings.timings).value_or(never) < now;
  replica_.clamp_clocks(stood_still ? now : context_.recovered_at, now);
  publish_spectators(0, /*asking=*/true);
}

// Every stored entry reaches the clients through here, whichever node decided it.
void LiveRoom::handle(Replica::Applied applied) {
  if (applied.proposed_here && applied.entry.deltas(0).has_move())
    context_.metrics.moves.Increment();
  for (v1::Delta& delta : *applied.entry.mutable_deltas()) broadcast(std::move(delta));
  if (applied.proposed_here) {
    if (std::optional<Request> request = take_proposer()) complete_request(std::move(*request));
  }
  if (applied.entry.has_hidden()) close_departed();
}

void LiveRoom::handle(Replica::Superseded /*superseded*/) { requeue_proposer(); }

void LiveRoom::handle(Replica::Failed /*failed*/) {
  if (std::optional<Request> request = take_proposer()) {
    reject(std::move(*request), journal_unavailable(), context_.metrics);
  }
}

void LiveRoom::handle(Replica::Closed closed) {
  using Cause = Replica::Closed::Cause;
  if (closed.held) context_.journal.release(*closed.held);
  switch (closed.cause) {
    case Cause::no_such_room:
    case Cause::unavailable: reject_queue(closed.cause == Cause::no_such_room); break;
    case Cause::unreadable:
      spdlog::warn(
          "A room is damaged, or holds events from a newer release. Its clients are sent on.");
      return abandon();
    case Cause::too_far_behind:
      // They reconnect for a fresh snapshot, which also shows the proposer what became of its
      // request.
      if (std::optional<Request> request = take_proposer())
        close_client(*request->client, std::nullopt);
      close_subscribers(std::nullopt);
      break;
    case Cause::taken: requeue_proposer(); break;
  }
  close();
}

// The room could not be opened. If it is missing, a quick match can still go to another.
void LiveRoom::reject_queue(bool room_is_missing) {
  for (auto& [request, barrier] : std::exchange(queue_, {})) {
    if (request.abandoned()) continue;
    if (room_is_missing && request.message.has_quick()) {
      misrouted_.push_back(std::move(request));
    } else {
      const Refusal refusal =
          room_is_missing ? no_such_room(request.message) : journal_unavailable();
      reject(std::move(request), refusal, context_.metrics);
    }
  }
}

void LiveRoom::abandon() {
  requeue_proposer();
  close_subscribers(std::nullopt);
  for (const Queued& each : std::exchange(queue_, {})) {
    if (!each.request.abandoned()) each.request.client->close(std::nullopt);
  }
  close();
}

void LiveRoom::release(Time now) {
  const Room& room = replica_.room();
  if (room.is_stored()) {
    if (replica_.has_unsaved_entries()) context_.journal.save(room.id(), replica_.save(now));
    if (spectator_count_.is_counted_elsewhere()) publish_spectators(0, /*asking=*/false);
    context_.journal.release(room.id());
  }
  close();
}

// Whoever is still queued was on the way to a room that this one turned out not to be.
void LiveRoom::close() {
  invariant(!closed_ && subscribers_.empty() && !proposer_, "a room closes once, and empty");
  closed_ = true;
  for (Queued& each : std::exchange(queue_, {})) misrouted_.push_back(std::move(each.request));
}

}  // namespace ladders
