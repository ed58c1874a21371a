// A table's requests, deadlines and clients. table_journal.cpp has its dealings with the journal.
#include "server/hub/table.hpp"

#include <algorithm>
#include <utility>

#include "core/room/seating.hpp"

namespace ladders {

Refusal no_such_room(const v1::ClientMessage& request) {
  if (request.has_resume()) return refuse_token().value();
  return {v1::ERROR_CODE_NO_SUCH_ROOM,
          "No room has that code. Check it, or ask for a new link: the room may have expired."};
}

Refusal journal_away() {
  return {v1::ERROR_CODE_UNAVAILABLE,
          "The server cannot store moves just now. Nothing is lost; try again in a moment."};
}

Table::Table(Node& node, Owner& owner, std::string code)
    : node_(node),
      owner_(owner),
      code_(std::move(code)),
      crowd_(node),
      in_outage_(!node.journal.healthy()),
      saved_at_(node.world.now()) {}

void Table::make(RoomId id) {
  room_.emplace(static_cast<std::uint64_t>(id), code_);
  owner_.follow(*this, std::exchange(id_, id));
}

void Table::submit(Client& client) {
  client.table = this;
  client.reads_needed = reads_begun_ + 1;
  waiting_.push_back(&client);
  advance();
}

void Table::remove(Client& client) {
  forget(client);
  advance();
}

void Table::expire() { expiring_ = true; }

void Table::wake() {
  alarm_ = Time::max();
  advance();
}

void Table::abandon() {
  withdraw_proposal();
  dismiss_crowd(std::nullopt);
  for (Client* client : std::exchange(waiting_, {})) client->dismiss(std::nullopt);
  retire();
}

void Table::weather_changed() {
  may_have_lost_members_ = true;
  if (in_outage_ == node_.journal.healthy()) {
    in_outage_ = !in_outage_;
    crowd_.broadcast_outage(in_outage_);
    const Time now = node_.world.now();
    if (!in_outage_ && room_) room_->clamp_clocks(now, now);
    if (!in_outage_ && doing_ == Doing::resting) doing_ = Doing::nothing;
  }
  advance();
}

// Does all that can be done now, and arranges to be called again.
void Table::advance() {
  if (doing_ == Doing::retired || !room_) return;
  const auto keep = shared_from_this();
  const Time now = node_.world.now();
  if (doing_ == Doing::resting && rested_at_ <= now) doing_ = Doing::nothing;
  if (in_outage_) serve_during_outage();
  while (!in_outage_ && doing_ == Doing::nothing && step(now)) {
  }
  if (doing_ == Doing::retired) return;
  if (crowd_.audience_due() <= now) crowd_.count_audience(*room_);
  set_alarm();
}

// Begins the most pressing thing. False if there is none.
bool Table::step(Time now) {
  if (proposal_) {
    proposal_->conflicted ? catch_up() : send_proposal(now);
    return true;
  }
  if (head_ > room_->seq()) {
    catch_up();
    return true;
  }
  const auto makes_room = [](const Client* client) {
    return client->request.has_create() || client->request.has_quick();
  };
  const bool unmade = room_->seq() == 0 && (waiting_.empty() || !makes_room(waiting_.front()));
  if (unmade || room_->hidden().ended()) {
    release();
    return true;
  }
  if (save_due() <= now) save(now);

  const Moment moment{now, node_.settings.pace, node_.entropy};
  const auto lost = [this](const v1::Member& member) { return is_lost(member); };
  if (may_have_lost_members_) {
    if (v1::Entry dropped = drop(*room_, lost, moment); !dropped.deltas().empty()) {
      propose(std::move(dropped), nullptr, now);
      return true;
    }
    may_have_lost_members_ = false;
  }

  // Requests and deadlines go in the order that they came, so that neither starves the other.
  const Time due = deadline().value_or(Time::max());
  if (!waiting_.empty() && to_ms(waiting_.front()->asked_at) <= to_ms(due)) {
    serve(*waiting_.front(), now);
  } else if (due <= now) {
    propose(meet_deadline(*room_, moment), nullptr, now);
  } else if (!crowd_.empty()) {
    expiring_ = false;
    return false;
  } else if (expiring_ && std::ranges::none_of(room_->hidden().members(), is_connected)) {
    propose(ladders::expire(*room_, moment), nullptr, now);
  } else {
    release();
  }
  return true;
}

void Table::serve(Client& client, Time now) {
  Decision decision =
      decide(*room_, client.request, client.caller(), {now, node_.settings.pace, node_.entropy});
  const bool stores = decision && !decision->deltas().empty();
  if (!stores && room_->seq() > 0 && reads_done_ < client.reads_needed) {
    catch_up();
    return;
  }
  waiting_.erase(waiting_.begin());
  if (stores) {
    propose(std::move(*decision), &client, now);
  } else if (decision) {
    crowd_.grant(client, *room_);
  } else if (client.request.has_quick() && decision.error().code == v1::ERROR_CODE_ROOM_FULL) {
    owner_.reroute(client);
  } else {
    client.refuse(decision.error());
  }
}

// What is already stored can still be looked at.
void Table::serve_during_outage() {
  const bool exists = room_->seq() > 0 && !room_->hidden().ended();
  for (Client* client : std::exchange(waiting_, {})) {
    if (exists && (client->request.has_sync() || client->request.has_watch())) {
      crowd_.grant(*client, *room_);
    } else {
      client->refuse(journal_away());
    }
  }
}

bool Table::is_lost(const v1::Member& member) const {
  return member.node() == node_.id() ? !crowd_.has_connection(member.connection())
                                     : !node_.journal.alive(NodeId{member.node()});
}

// The one place where a stored entry takes effect, whichever node decided it. It uses the entry up.
void Table::commit(v1::Entry& entry) {
  const Time now = node_.world.now();
  room_->apply(entry, now);
  const bool is_own = proposal_ && proposal_->entry.id() == entry.id();
  const bool moves = entry.deltas(0).has_move();
  const bool changes_members = entry.has_hidden();
  if (is_own) {
    if (moves) node_.metrics.moves.Increment();
    has_unsaved_entries_ = !proposal_->checkpointed;
    if (proposal_->checkpointed) saved_at_ = now;
  }

  for (v1::Delta& delta : *entry.mutable_deltas()) crowd_.broadcast(std::move(delta));
  if (is_own) {
    Client* asker = proposal_->asker;
    proposal_.reset();
    if (asker != nullptr) crowd_.grant(*asker, *room_);
  }
  if (changes_members) {
    may_have_lost_members_ = true;
    dismiss_departed();
  }
}

void Table::dismiss_departed() {
  if (room_->hidden().ended()) {
    dismiss_crowd(Refusal{v1::ERROR_CODE_ROOM_ENDED, "This room has ended."});
    return;
  }
  for (Client* client : crowd_.members()) {
    if (member_of(*room_, client->caller()) != nullptr) continue;
    const v1::Member* member = find_member(room_->hidden(), client->member);
    if (member == nullptr) {
      dismiss(*client, Refusal{v1::ERROR_CODE_REMOVED, "The host has removed you from the room."});
    } else if (is_connected(*member)) {
      dismiss(*client,
              Refusal{v1::ERROR_CODE_REPLACED,
                      "Your seat is now being played in another tab or on another device."});
    } else {
      // Another node took this one for dead.
      dismiss(*client, std::nullopt);
    }
  }
}

void Table::forget(Client& client) {
  may_have_lost_members_ = true;
  crowd_.remove(client);
  std::erase(waiting_, &client);
  if (proposal_ && proposal_->asker == &client) proposal_->asker = nullptr;
}

void Table::dismiss(Client& client, const std::optional<Refusal>& reason) {
  forget(client);
  client.dismiss(reason);
}

void Table::dismiss_crowd(const std::optional<Refusal>& reason) {
  for (Client* client : crowd_.everyone()) dismiss(*client, reason);
}

// Bots play only for somebody who is here to see it.
std::optional<Time> Table::deadline() const {
  return crowd_.empty() ? std::nullopt : next_deadline(*room_, node_.settings.pace);
}

// An alarm is only ever brought forward. One that rings early costs less than moving it each turn.
void Table::set_alarm() {
  Time next = crowd_.audience_due();
  if (doing_ == Doing::resting) next = std::min(next, rested_at_);
  if (doing_ == Doing::nothing && !in_outage_) {
    next = std::min({next, save_due(), deadline().value_or(Time::max())});
  }
  if (next < alarm_) owner_.move_alarm(*this, std::exchange(alarm_, next), next);
}

// Whoever is still waiting was on the way to a room that this table turned out not to hold.
void Table::retire() {
  const auto keep = shared_from_this();
  doing_ = Doing::retired;
  owner_.move_alarm(*this, alarm_, Time::max());
  owner_.retire(*this);
  for (Client* client : std::exchange(waiting_, {})) owner_.reroute(*client);
}

}  // namespace ladders
