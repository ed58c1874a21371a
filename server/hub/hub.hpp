// Takes each request to its room, and runs the rooms. The hub knows no sockets, clock or threads:
// it is handed transports, an environment and a journal, and everything happens on one loop.
//
// Each event from outside is handled to its end, and then `settle` deals with what it left behind.
// Nothing that the hub calls calls it back before returning.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/hub/expiry.hpp"
#include "server/hub/live_group.hpp"
#include "server/hub/matchmaker.hpp"
#include "server/hub/room_directory.hpp"

namespace ladders {

class Hub : private Journal::Listener {
public:
  Hub(const HubSettings& settings, Environment& environment, Journal& journal, Metrics& metrics);

  // The client lasts until `disconnect`. Null lifts its limits.
  Client& connect(Transport& transport, std::shared_ptr<AddressLimits> address_limits);
  // One message from the client. Its next must wait for `Transport::read_next`.
  void receive(Client& client, Incoming incoming);
  void disconnect(Client& client);
  // Shows a quiet client that the connection is alive, and which event it should have reached.
  static void pulse(Client& client);

  // For the operator: ends a room or a group, whoever is in it and on whichever node.
  void end_room(std::string_view typed_code, LiveRoom::Ended ended);

  // The time has come that was last given to `Environment::wake_at`.
  void wake();

  // Tells every client to reconnect, and closes the journal.
  void stop();

private:
  void validate_variant(Request request);
  void route(Request request);
  void route_by_code(Request request);
  void route_from_room(Request request, LiveRoom& room);
  void submit(Request request, LiveRoom& room);
  void reject(Request request, const Refusal& refusal);
  void on_lobby_found(const Matchmaker::Lobby& lobby, std::vector<Request> requests);
  void on_swept(const std::vector<std::string>& stale_codes);

  LiveRoom& open_room(const std::string& code);
  // Null if there are as many rooms as there may be.
  LiveRoom* make_room();
  LiveRoom& add_room(Room room);
  void evict_rooms();
  // The room may be destroyed by this.
  void run(LiveRoom& room);
  void run_and_settle(LiveRoom& room);
  void on_retired(const LiveRoom& room);
  void report_to_group(LiveRoom& room);
  void tend(const std::string& code);
  void retry_groups();
  // Routes the requests that rooms gave back, tends the groups, and sets the timer.
  void settle();

  void on_appended(RoomId id, Outcome outcome) override;
  void on_hint(RoomId id, Seq head, const std::string& entry) override;
  void on_gossip(RoomId id, const std::string& aside) override;
  void health_changed() override;
  void nodes_changed() override;
  void id_changed() override;

  HubContext context_;
  // What every room calls when the journal has answered it.
  const LiveRoom::RunAgain run_again_;
  // Every connection, until it is disconnected.
  std::unordered_map<ConnectionId, std::shared_ptr<Client>> clients_;
  // The id of the latest.
  ConnectionId last_connection_{};
  RoomDirectory rooms_;
  Matchmaker matchmaker_;
  Expiry expiry_;
  // By code, the groups that have a room open here.
  std::map<std::string, LiveGroup> groups_;
  // The codes of those that something has happened to. Empty between events.
  std::set<std::string> to_tend_;
  // Requests that rooms have given back, to be routed afresh. Empty between events.
  std::deque<Request> misrouted_;
  // The codes of rooms whose members this node dropped without marking them away. While it lives
  // no other node will do so, and so each sweep opens these rooms again.
  std::set<std::string> to_reopen_;
  // There are no more rooms, and every client is closed as it connects.
  bool stopped_ = false;
};

}  // namespace ladders
