// What a live room tells its clients, and the gossip that it trades with other nodes for them. Each
// call is given the room as it is stored, and none changes it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/hub/odds_feed.hpp"
#include "server/hub/request.hpp"
#include "server/hub/spectator_count.hpp"
#include "server/hub/subscribers.hpp"

namespace ladders {

class RoomClients {
public:
  RoomClients(HubContext& context, LiveRoom& owner) : context_(context), owner_(owner) {}

  bool empty() const { return subscribers_.empty(); }
  const Client& first() const { return subscribers_.first(); }
  AddressLimits* payer() const { return subscribers_.payer(); }
  bool has_member_on(ConnectionId connection) const {
    return subscribers_.has_member_on(connection);
  }

  // Does what is left of a request that the room has granted, and replies to it.
  void complete_request(const Room& room, Request request);
  // Likewise for a request to follow a group. The reply has what the group says of itself.
  void welcome_to_group(const Room& group, Request request, v1::ServerMessage message);
  void unsubscribe(Client& client);
  void broadcast(const v1::ServerMessage& message) { subscribers_.broadcast(message); }
  void send_to_members(const v1::ServerMessage& message,
                       const std::function<bool(MemberId)>& gets_it);
  // Takes the deltas of an entry that the room has applied.
  void broadcast(const Room& room, v1::Entry& entry);
  // What sending this to everyone here counts as, in the traffic of whoever caused it.
  std::size_t cost_of_broadcast(const google::protobuf::Message& message) const;
  void announce_health();

  // Closes the clients that the room no longer has a place for.
  void close_departed(const Room& room);
  // Without a reason, they are asked to reconnect.
  void close_all(const std::optional<Refusal>& reason);

  // Asks the other nodes for their spectators, once this one has opened the room.
  void begin_gossip(const Room& room);
  // Tells them that this one has none left, before it releases the room.
  void end_gossip(const Room& room);
  void on_gossip(const std::string& aside);
  // When `update_count` next has something to do.
  Time count_due() const { return spectator_count_.due(); }
  void update_count(const Room& room, Time now);

private:
  void subscribe(const Room& room, const Request& request);
  void subscribe(Client& client, Client::InRoom place);
  void welcome(const Room& room, Request request);
  void emote(const Room& room, const Request& request);
  void broadcast(const v1::Emote& emote);
  void publish_count(const Room& room, std::uint32_t count, bool asking);
  void publish(const Room& room, v1::Aside aside);
  OddsFeed& odds_feed(const Room& room);
  std::string invite_to(const Room& room) const;
  const v1::Member* member_on(const Room& room, const Client& client) const;

  HubContext& context_;
  // Where a subscriber's later requests go.
  LiveRoom& owner_;
  Subscribers subscribers_;
  // Its local count is that of the spectators among the subscribers.
  SpectatorCount spectator_count_;
  // Null until somebody wants the odds of the present game.
  std::shared_ptr<OddsFeed> odds_feed_;
};

// Takes a client out of whatever room it is in, and closes it.
void dismiss(Client& client, const std::optional<Refusal>& reason);

}  // namespace ladders
