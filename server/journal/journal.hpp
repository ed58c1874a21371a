// Where rooms are kept. A node opens the rooms that its clients are in, and appends to them; other
// nodes may do the same, so an append can lose a race, and entries can arrive from elsewhere.
//
// Every call is made on the event loop and returns at once. Every answer comes later, on the loop,
// and never from inside the call that asked.
//
// Snapshots, entries, decks and records are sealed by the caller, and come back as they are found,
// damaged or not: see checksum.hpp.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "server/journal/answer.hpp"

namespace ladders {

// `open` takes this in place of a code, for the lobby that quick match is filling.
inline constexpr const char* matching_code = "*";

// A quick match's listing begins with this. No message can, so a release that lists no quick
// matches passes over it.
inline constexpr char quick_match_mark = '\0';

// A room's row: a snapshot, and what the journal needs to find the room by.
struct Checkpoint {
  // No two rooms that have not ended share a code.
  std::string code;
  // An encoded Snapshot, as of `seq`.
  std::string snapshot;
  Seq seq{};
  // An encoded Listing, or empty. It is listed only while the node `attended_by` is alive.
  std::string listing;
  NodeId attended_by{};
  // At most one room is matching.
  bool matching = false;
  // An ended room is found no more by `open`, and its code is free.
  bool ended = false;
};

struct FinishedGame {
  // 32 hex digits.
  std::string id;
  // An encoded Record.
  std::string record;
};

// One decision, as a compare-and-swap: it is stored whole or not at all, and only if the room's
// head is still `after`. A node has at most one append under way for a room.
struct Append {
  RoomId room{};
  // 0 makes the room, and opens it on this node.
  Seq after{};
  // The new head.
  Seq seq{};
  // An encoded Entry.
  std::string entry;
  // The entry holds nothing private, so it can go to other nodes in a hint.
  bool shareable = false;
  // The room as of `seq`. There is one if the room is new, or how it is found may have changed.
  std::optional<Checkpoint> checkpoint;
  std::optional<FinishedGame> game;
  // An encoded Questions, to be kept beside the room in place of any earlier one, until it ends.
  std::optional<std::string> deck;
};

enum class Outcome : std::uint8_t {
  stored,
  // The head is not `after`, the room is gone, or a new room's id, code or `matching` is taken.
  conflict,
  // It was not stored, and never will be.
  failed,
  // The reply was lost, or the disk did not confirm the write. Repeating the append is safe: at
  // most one of the two is stored.
  unknown,
};

// A room as stored: an encoded Snapshot, and the encoded entries after it, in order.
struct Stored {
  RoomId room{};
  std::string snapshot;
  std::vector<std::string> entries;
  // What the room's row says, and the snapshot and entries must bear out.
  std::string code;
  Seq seq{};
  bool matching = false;
  // The latest that was appended, or empty.
  std::string deck;
};

struct Retention {
  // A room is stale when no node has appended to, saved or released it for this long.
  std::chrono::milliseconds rooms{};
  std::chrono::milliseconds records{};
};

struct Sweep {
  // A small batch of stale rooms, for the hub to end. Those that this node has open are left out.
  std::vector<std::string> stale_codes;
  // All rooms that have not ended. It may lag by some seconds.
  std::size_t rooms = 0;
};

class Journal {
public:
  class Listener {
  public:
    virtual ~Listener() = default;

    // Once for each append.
    virtual void on_appended(RoomId room, Outcome outcome) = 0;
    // An open room's head has reached `head`; `entry` is the one that ends there, or empty. These
    // hints may be late, repeated or lost, but one for the latest head comes within a few seconds.
    virtual void on_hint(RoomId room, Seq head, const std::string& entry) = 0;
    // Another node's gossip about an open room: an encoded Aside.
    virtual void on_gossip(RoomId room, const std::string& aside) = 0;
    // Once each time that `healthy` changes, though the answers that a failure causes may come
    // first. `alive` may have changed with it.
    virtual void health_changed() = 0;
    // `alive` has become false for some node.
    virtual void nodes_changed() = 0;
    // `node` has a new answer, and every room is as if released. Every append has had its outcome.
    virtual void id_changed() = 0;
  };

  virtual ~Journal() = default;

  // Called once, before any of the rest.
  virtual void listen(Listener& listener) = 0;

  // This node. It changes if the others fenced this node off for its silence, as after a freeze.
  virtual NodeId node() const = 0;
  // False only for a node that is known to be gone for good.
  virtual bool alive(NodeId node) const = 0;
  // False from a failure, or three seconds without an answer, until a write succeeds again. The
  // journal tries by itself each second.
  virtual bool healthy() const = 0;

  // Reads a room, and follows it until `release`. Opening a room that is open does no harm.
  virtual void open(const std::string& code, Answer<Stored> answer) = 0;
  // The entries of an open room after seq `after`, in order. `not_found` if the room, or some of
  // those entries, are no longer kept.
  virtual void read(RoomId room, Seq after, Answer<std::vector<std::string>> answer) = 0;
  virtual void append(Append append) = 0;
  // Marks an open room as in use, and keeps the checkpoint unless a later one is stored. The hub
  // does this regularly, and before it releases a room that has entries since its last checkpoint.
  // A save is lost only in an outage.
  virtual void save(RoomId room, Checkpoint checkpoint) = 0;
  virtual void release(RoomId room) = 0;
  // Releases an open room that cannot be read, and removes all that is stored of it.
  virtual void discard(RoomId room) = 0;
  // Passes an encoded Aside to the other nodes that have the room open.
  virtual void publish(RoomId room, const std::string& aside) = 0;

  // Deletes a finished game's record, and answers whether there was one.
  virtual void forget(const std::string& game_id, Answer<bool> answer) = 0;

  // Removes a small batch of what is no longer needed, and finds stale rooms.
  virtual void sweep(Retention retention, Answer<Sweep> answer) = 0;

  // Stores what is waiting, tells the other nodes that this one is gone, and lets the loop run dry.
  // It gives up after a few seconds. No answer comes after this call.
  virtual void close() = 0;
};

}  // namespace ladders
