// This node's clients in one room: what they are sent, and how many watch, here and elsewhere.
#pragma once

#include <cstdint>
#include <vector>

#include "core/room/room.hpp"
#include "server/hub/client.hpp"

namespace ladders {

class Crowd {
public:
  explicit Crowd(Node& node) : node_(node) {}

  bool empty() const { return members_.empty() && spectators_.empty(); }
  bool has_connection(std::uint64_t number) const;
  // Copies, so that clients can be removed along the way.
  std::vector<Client*> members() const { return members_; }
  std::vector<Client*> everyone() const;

  // Does what is left of a request that the room has granted, and replies to it.
  void grant(Client& client, const Room& room);
  void remove(Client& client);

  void broadcast(v1::Delta delta);
  void broadcast_outage(bool ongoing);

  // Asks the other nodes how many they have watching.
  void greet(const Room& room);
  void overhear(const v1::Aside& aside);
  // When `count_audience` next has something to do.
  Time audience_due() const { return audience_due_; }
  // Tells clients and other nodes of a change, at most once a second so that a rush stays cheap.
  void count_audience(const Room& room);
  // Tells the other nodes that this one's spectators have gone.
  void part(const Room& room);

private:
  struct Elsewhere {
    std::uint64_t node = 0;
    std::uint32_t watching = 0;
    Time heard_at;
  };

  void admit(Client& client, const Room& room);
  void welcome(Client& client, const Room& room);
  void emote(const Client& client, const Room& room);
  int broadcast(const v1::ServerMessage& message);
  void tell(const Room& room, v1::Aside aside);
  void tell_audience(const Room& room, bool asking);
  void audience_changed();
  std::uint32_t watching() const;

  Node& node_;
  std::vector<Client*> members_;
  std::vector<Client*> spectators_;
  std::vector<Elsewhere> elsewhere_;
  std::uint32_t shown_ = 0;
  std::uint32_t told_ = 0;
  Time told_at_{};
  Time counted_at_{};
  Time audience_due_ = Time::max();
};

}  // namespace ladders
