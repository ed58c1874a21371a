// One node's line to the database. In a storm it does the worst that the Journal interface allows.
#pragma once

#include "tests/simulation/fakes/database.hpp"

namespace ladders::simulation {

class FakeJournal final : public Journal {
public:
  FakeJournal(Timeline& timeline, Loop loop, Database& database);

  void listen(Listener& listener) override;
  NodeId node() const override { return node_; }
  bool alive(NodeId node) const override;
  bool healthy() const override { return healthy_; }

  void open(const std::string& code, Answer<Stored> answer) override;
  void read(RoomId room, Seq after, Answer<std::vector<std::string>> answer) override;
  void append(Append append) override;
  void save(RoomId room, Checkpoint checkpoint) override;
  void release(RoomId room) override;
  void discard(RoomId room) override;
  void publish(RoomId room, const std::string& aside) override;
  void forget(const std::string& game_id, Answer<bool> answer) override;
  void sweep(Retention retention, Answer<Sweep> answer) override;
  void close() override;

  // This node alone cannot reach the database until then.
  Time cut_off_until{};

private:
  // Runs `query` at the database, by when this node may be dead, and later `then` on the loop.
  template <class T, class Query>
  void ask(bool gets_through, Query query, Answer<T> then);
  void command(Task task);
  bool reachable() const;
  bool readable();

  void beat();
  void take_beat(const Database::Beat& beat);
  void notified(RoomId room, Seq seq, const std::string& bytes);
  void report(RoomId room, Outcome outcome);
  void set_healthy(bool healthy);

  Timeline& timeline_;
  Loop loop_;
  Database& database_;
  Lane there_;
  Lane back_;
  // Null after `close`.
  Listener* listener_ = nullptr;
  NodeId node_;
  std::set<NodeId> gone_;
  bool healthy_ = true;
  Ledger::Writer writer_;
  // Of each room's latest append.
  struct FirstTry {
    std::string entry;
    Ledger::Writer writer;
  };
  std::map<RoomId, FirstTry> first_tries_;
  // The open rooms, each with the last head that the hub is known to have heard of.
  Database::Heads open_;
  std::set<RoomId> appending_;
};

}  // namespace ladders::simulation
