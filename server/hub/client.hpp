// One connection, as the hub sees it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "server/hub/context.hpp"
#include "server/hub/transport.hpp"
#include "server/limits/address_limits.hpp"

namespace ladders {

class LiveRoom;

struct ClientLimits {
  // Null when limits are lifted.
  std::shared_ptr<AddressLimits> address;
  TokenBucket<limits::requests> requests{};
  TokenBucket<limits::emotes> emotes{};
};

// Its pending request shares it, so it may outlast its connection. It is closed by then.
class Client : public std::enable_shared_from_this<Client> {
public:
  // It is one of the room's subscribers.
  struct InRoom {
    LiveRoom* room = nullptr;
    // `no_member` and no token, for a spectator.
    MemberId member = no_member;
    std::string token{};
    bool with_odds = false;
    // The room is a group, and the token its host's.
    bool hosts_group = false;
  };

  Client(Transport& transport, ConnectionId id, std::shared_ptr<AddressLimits> address_limits)
      : limits{std::move(address_limits)}, transport_(transport), id_(id) {}

  ConnectionId id() const { return id_; }
  // Null unless it is in one.
  const InRoom* in_room() const { return std::get_if<InRoom>(&place_); }
  bool is_closed() const { return std::holds_alternative<Closed>(place_); }

  void enter(InRoom place);
  void leave_room();
  void set_with_odds(bool wanted) { std::get<InRoom>(place_).with_odds = wanted; }
  // Gives the reason, if it is for good. Without one, the client is asked to reconnect.
  void close(const std::optional<Refusal>& reason);
  // The transport is gone.
  void on_disconnected();

  void send(Outgoing& outgoing);
  void send(const v1::ServerMessage& message);

  void charge(std::size_t bytes) {
    if (!is_closed()) transport_.charge(bytes);
  }
  bool has_hung_up() { return is_closed() || transport_.has_hung_up(); }

  // These two alternate, so that a connection has one request pending at most.
  void begin_request();
  void end_request();

  ClientLimits limits;

private:
  struct Outside {};
  // Nothing more is sent to it or taken from it.
  struct Closed {};

  // Not to be used once the client is closed.
  Transport& transport_;
  // What a room's members know the connection by, together with this node's id.
  const ConnectionId id_;
  // Outside and InRoom alternate, and Closed is final.
  std::variant<Outside, InRoom, Closed> place_;
  // The transport reads nothing while this holds.
  bool request_pending_ = false;
};

v1::ServerMessage error_message(const Refusal& refusal);

}  // namespace ladders
