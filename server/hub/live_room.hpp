// A room while any of this node's clients is in it or on the way in: its replica, its queue of
// requests and its deadlines.
//
// It does one thing at a time: decide, store, and only then apply and send. It never calls the hub
// in the middle of that. The hub tells it what has happened, calls `run`, and then looks at it.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/hub/replica.hpp"
#include "server/hub/room_clients.hpp"
#include "server/hub/room_log.hpp"

namespace ladders {

class LiveGroup;

class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
public:
  // Asks the hub to call `run`. It is the last thing done with an answer from the journal.
  using RunAgain = std::function<void(LiveRoom&)>;
  // Is told once that the room has ended, or else why it has not.
  using Ended = std::function<void(const std::optional<Refusal>&)>;

  LiveRoom(HubContext& context, const RunAgain& run_again, std::string code, Replica replica);

  const std::string& code() const { return code_; }
  // Null until it has been read. There is one whenever a client is in it.
  const Room* room() const { return replica_.has_room() ? &replica_.room() : nullptr; }
  // A retired room has no clients, takes no more calls, and is to be forgotten.
  bool is_retired() const { return retired_; }
  bool was_closed_by(Replica::Closed::Cause cause) const { return replica_.was_closed_by(cause); }
  // When `run` next has something to do, if nothing happens first.
  Time wake_at() const;

  // What has happened. `run` must follow each.
  void open();
  void enqueue(Request request);
  void unsubscribe(Client& client);
  // Ends the room, unless somebody turns out to be in it.
  void expire() { expiring_ = true; }
  // Ends the room or the group, whoever is in it.
  void end(Ended ended) { enders_.push_back(std::move(ended)); }
  // Tells every client to reconnect, and retires without saving or releasing the room.
  void evict();
  void on_appended(Outcome outcome);
  void on_hint(Seq head, const std::string& entry);
  void on_gossip(const std::string& aside) { clients_.on_gossip(aside); }
  void on_health_changed();

  // Does all that can be done now. Gives back the requests that belong in some other room.
  [[nodiscard]] std::vector<Request> run();

  // For a room that is a group or one of its tables, which waits until it has been given one.
  LiveGroup* group() const { return group_; }
  void set_group(LiveGroup* group) { group_ = group; }
  // The requests that the group has granted, or those of strangers to a table.
  std::vector<Request> take_for_group() { return std::exchange(for_group_, {}); }
  // Its group then decides whether it expires.
  bool take_expiring() { return std::exchange(expiring_, false); }
  bool is_idle() const { return replica_.is_idle(); }
  bool has_clients() const { return !clients_.empty(); }
  bool has_requests() const { return !queue_.empty() || proposed_request_ || !enders_.empty(); }
  RoomClients& clients() { return clients_; }

private:
  struct Queued {
    Request request;
    Replica::Barrier barrier;
  };

  // Where a hard bot stands with the solved variant, if that was not at hand.
  enum class Solving : std::uint8_t { no, under_way, shed };

  bool step(Time now);
  bool begin_next(Time now);
  bool serve_enders(Time now);
  void serve_next(Time now);
  void complete(Request request);
  void refuse(Request request, const Refusal& refusal);
  void serve_deadline(Time now);
  void solve_variant();
  void serve_during_outage();
  void propose(v1::Entry entry, Time now, Occasion occasion = Occasion::play);
  std::optional<Request> take_proposed_request();
  void requeue_proposed_request();
  bool is_unreachable(const v1::Member& member) const;
  bool is_in_group() const;
  bool waits_for_group() const;
  Time deadline() const;
  Time save_due() const;
  DecisionContext decision_context(Time now) const;

  // What the replica asks for, and what it reports.
  void handle(Replica::Output output);
  void send_open();
  void send_read(Seq after);
  void send_append(Append append);
  void on_opened();
  void on_applied(Replica::Applied applied);
  void on_failed();
  void on_closed(const Replica::Closed& closed);

  void on_damaged(RoomId room);
  void reject_queue(Replica::Closed::Cause cause);
  void answer_enders(const std::optional<Refusal>& refusal);
  void release(Time now);
  void retire();

  HubContext& context_;
  const RunAgain& run_again_;
  // What the room is found by, even before it has been read.
  const std::string code_;
  Replica replica_;
  // The requests that have yet to be decided, in order of arrival. A client has one at most.
  std::list<Queued> queue_;
  // The request behind the replica's proposal. A deadline's proposal has none.
  std::optional<Request> proposed_request_;
  // What to log if that proposal is stored. So only one node logs it.
  std::string proposed_log_line_;
  // The operator's requests to end the room. They go before the queue.
  std::vector<Ended> enders_;
  // What `run` is to give back.
  std::vector<Request> misrouted_;
  LiveGroup* group_ = nullptr;
  std::vector<Request> for_group_;
  RoomClients clients_{context_, *this};
  // When the latest append went to the journal, for the metrics.
  Time append_sent_at_;
  // A sweep found the room stale, and no client has been in it since.
  bool expiring_ = false;
  Solving solving_ = Solving::no;
  bool retired_ = false;
};

}  // namespace ladders
