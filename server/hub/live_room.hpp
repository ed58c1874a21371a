// A room while any of this node's clients is in it or on the way in: its replica, its queue of
// requests and its subscribers.
//
// It does one thing at a time: decide, store, and only then apply and send. It never calls the hub
// in the middle of that. The hub tells it what has happened, calls `run`, and then looks at it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/hub/replica.hpp"
#include "server/hub/request.hpp"
#include "server/hub/spectator_count.hpp"
#include "server/hub/subscribers.hpp"

namespace ladders {

class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
public:
  // Asks the hub to call `run`. It is the last thing done with an answer from the journal.
  using Resume = std::function<void(LiveRoom&)>;

  LiveRoom(HubContext& context, const Resume& resume, std::string code, Replica replica);

  const std::string& code() const { return code_; }
  // Null until it has been read. There is one whenever a client is in it.
  const Room* room() const { return replica_.has_room() ? &replica_.room() : nullptr; }
  // A closed room has no subscribers, takes no more calls, and is to be forgotten.
  bool is_closed() const { return closed_; }
  // When `run` next has something to do, if nothing happens first.
  Time wake_at() const;

  // What has happened. `run` must follow each.
  void open();
  void enqueue(Request request);
  void unsubscribe(Client& client);
  // Ends the room, unless somebody turns out to be in it.
  void expire() { expiring_ = true; }
  // Tells every client to reconnect, and closes without a word to the journal.
  void abandon();
  void on_appended(Outcome outcome);
  void on_hint(Seq head, const std::string& entry);
  void on_gossip(const std::string& aside);
  void on_health_changed();

  // Does all that can be done now. Gives back the requests that belong in some other room.
  [[nodiscard]] std::vector<Request> run();

private:
  struct Queued {
    Request request;
    Replica::Barrier barrier;
  };

  bool step(Time now);
  bool begin_next(Time now);
  void serve_next(Time now);
  void serve_during_outage();
  void propose(v1::Entry entry, Time now);
  void requeue_proposer();
  std::optional<Request> take_proposer();
  bool is_lost(const v1::Member& member) const;
  Time deadline() const;
  Time save_due() const;
  DecisionContext decision_context(Time now) const;
  Caller caller(const Client& client, std::string_view token = {}) const;

  // What the replica asks for, and what it reports.
  void handle(Replica::Output output);
  void handle(Replica::Wait /*nothing*/) {}
  void handle(Replica::Open open);
  void handle(Replica::Read read);
  void handle(Append append);
  void handle(Replica::Opened opened);
  void handle(Replica::Applied applied);
  void handle(Replica::Superseded superseded);
  void handle(Replica::Failed failed);
  void handle(Replica::Closed closed);

  // live_room_clients.cpp: what the clients are told.
  void complete_request(Request request);
  void subscribe(const Request& request);
  void welcome(Request request);
  void emote(const Request& request);
  void broadcast(v1::Delta delta);
  void broadcast(const v1::Emote& emote);
  void update_spectator_count(Time now);
  void publish_spectators(std::uint32_t count, bool asking);
  void publish(v1::Aside aside);
  void close_departed();
  void close_client(Client& client, const std::optional<Refusal>& reason);
  void close_subscribers(const std::optional<Refusal>& reason);

  void reject_queue(bool room_is_missing);
  void release(Time now);
  void close();

  HubContext& context_;
  const Resume& resume_;
  // What the room is found by, even before it has been read.
  const std::string code_;
  Replica replica_;
  // The requests that have yet to be decided, in order of arrival. A client has one at most.
  std::vector<Queued> queue_;
  // The request behind the replica's proposal. A deadline's proposal has none.
  std::optional<Request> proposer_;
  // What `run` is to give back.
  std::vector<Request> misrouted_;
  Subscribers subscribers_;
  SpectatorCount spectator_count_;
  // When the latest append went to the journal, for the metrics.
  Time append_sent_at_;
  // A sweep found the room stale, and no client has been in it since.
  bool expiring_ = false;
  bool closed_ = false;
};

}  // namespace ladders
