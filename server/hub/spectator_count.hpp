// How many watch a room, on this node and the others. Nodes gossip their own counts. Changes are
// passed on at most once a second, so that a rush of spectators stays cheap.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "server/hub/context.hpp"

namespace ladders {

class SpectatorCount {
public:
  // What to pass on.
  struct Update {
    // This node's count, for the other nodes.
    std::optional<std::uint32_t> gossip;
    // The total, for this node's clients.
    std::optional<std::uint32_t> total;
  };

  void set_local(std::uint32_t count);
  // `asks` means that the other node has just opened the room, and wants this one's count.
  void on_gossip(NodeId node, std::uint32_t count, bool asks, Time now);
  // The total, for a client that is being welcomed.
  std::uint32_t total_for_welcome();
  // Whether other nodes believe that this one has spectators.
  bool is_counted_elsewhere() const { return gossiped_ != 0U; }

  // When `update` next has something to do.
  Time due() const { return due_; }
  Update update(Time now, const Journal& journal);

private:
  struct Remote {
    NodeId node{};
    std::uint32_t count = 0;
    Time heard_at;
  };

  std::uint32_t total() const;
  void schedule_update();

  // The spectators on this node.
  std::uint32_t local_ = 0;
  // The other nodes that have any.
  std::vector<Remote> remote_;
  // The total that every client here knows. Nothing if they may differ.
  std::optional<std::uint32_t> shown_ = 0;
  // The local count that every other node knows. Nothing if one of them has yet to hear it.
  std::optional<std::uint32_t> gossiped_ = 0;
  // When that was last sent.
  Time gossiped_at_{};
  // When `update` last ran, and when it should next.
  Time updated_at_{};
  Time due_ = never;
};

}  // namespace ladders
