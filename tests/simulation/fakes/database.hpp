// What the nodes' journals share. Each call is one whole transaction; fake_journal.hpp adds the
// delays and the failures.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tests/simulation/fakes/ledger.hpp"

namespace ladders::simulation {

class Database {
public:
  using Heads = std::map<RoomId, Seq>;

  struct Beat {
    // A new one, if the node had been fenced off.
    NodeId node{};
    std::set<NodeId> gone;
    Heads heads;
  };

  // The entry is empty unless it is a plain move. With a seq of 0, the bytes are an aside.
  using Notify = std::function<void(RoomId, Seq seq, const std::string& bytes)>;

  // An embedded one behaves as SQLite does: it has one node at a time, and can be read while it
  // cannot be written.
  Database(Timeline& timeline, Ledger& ledger, bool is_embedded)
      : embedded(is_embedded), timeline_(timeline), ledger_(ledger) {}

  NodeId enrol(Notify notify);
  void fence_off(NodeId node);
  // Fences off the nodes that have been silent for too long.
  Beat beat(NodeId node);

  tl::expected<Stored, ReadError> open(const std::string& code) const;
  tl::expected<std::vector<std::string>, ReadError> read(RoomId room, Seq after) const;
  Outcome append(NodeId from, const Append& append, Ledger::Writer writer);
  void save(NodeId from, RoomId room, const Checkpoint& checkpoint);
  void touch(RoomId room);
  void discard(RoomId room);
  void publish(NodeId from, RoomId room, Seq seq, const std::string& bytes);
  // Drops the entries that a checkpoint covers.
  void trim();
  Sweep sweep(Retention retention, const Heads& open);

  // Flips one bit of some room's snapshot, or of one of its entries.
  void damage();

  const bool embedded;
  Time down_until{};

private:
  struct Row {
    Checkpoint checkpoint;
    Seq head{};
    // By the seq that each follows.
    std::map<Seq, std::string> entries;
    std::string deck;
    // By the database's clock.
    Time active_at;
    bool discarded = false;

    bool is_live() const { return !checkpoint.ended && !discarded; }
  };
  struct Enrolled {
    Notify notify;
    Time beat_at;
  };

  Time clock() const { return timeline_.now() + timeline_.clock_error; }

  Timeline& timeline_;
  Ledger& ledger_;
  std::map<RoomId, Row> rooms_;
  std::map<NodeId, Enrolled> nodes_;
  // They are kept, since one that was only frozen comes back.
  std::map<NodeId, Notify> gone_;
};

}  // namespace ladders::simulation
