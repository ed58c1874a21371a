// Real journals for tests, with calls that wait for their answers.
#pragma once

#include <filesystem>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/journal/checksum.hpp"
#include "server/journal/storage.hpp"

namespace boost::asio {
class io_context;
}

namespace ladders::testing {

enum class Backend : std::uint8_t { sqlite, postgres };

using Strings = std::vector<std::string>;
template <class T>
using Answered = tl::expected<T, ReadError>;

template <class T>
bool missing(const Answered<T>& answer) {
  return !answer && answer.error() == ReadError::not_found;
}

inline constexpr Retention for_ever{std::chrono::hours{24}, std::chrono::hours{24}};

class Fixture;

// A journal with a loop of its own, and all that it has told its listener.
class Node final : public Journal::Listener {
public:
  struct Hint {
    RoomId room;
    std::uint32_t seq;
    std::string entry;
  };

  explicit Node(Fixture& fixture);
  ~Node() override;

  Outcome append(Append append);
  // Waits for the outcome of an append that was made on `journal`.
  Outcome outcome(RoomId room);
  Answered<Stored> open(const std::string& code);
  Answered<Strings> read(RoomId room, std::uint32_t after);
  Answered<Strings> list();
  Answered<std::string> record(const std::string& game);
  Answered<Sweep> sweep(Retention retention = for_ever);
  // Waits until the journal has done all that it has been asked.
  void drain();
  bool was_hinted(RoomId room, std::uint32_t seq) const;

  // Closes the journal, and runs its loop dry.
  void close();
  void poll();

private:
  template <class T>
  Answered<T> ask(const std::function<void(Answer<T>)>& question);

  void on_appended(RoomId room, Outcome outcome) override;
  void on_hint(RoomId room, Seq head, const std::string& entry) override;
  void on_gossip(RoomId room, const std::string& aside) override;
  void health_changed() override { ++health_changes; }
  void nodes_changed() override { ++node_changes; }
  void id_changed() override { ++id_changes; }

  Fixture& fixture_;
  std::unique_ptr<boost::asio::io_context> io_;
  Storage storage_;
  bool closed_ = false;

public:
  Journal* const journal = storage_.journal.get();
  Archive* const archive = storage_.archive.get();
  // A frozen node's loop stands still.
  bool frozen = false;
  std::multimap<RoomId, Outcome> outcomes;
  std::vector<Hint> hints;
  Strings asides;
  int health_changes = 0;
  int node_changes = 0;
  int id_changes = 0;
};

// An empty folder or database, and the nodes that use it. There is one fixture at a time.
class Fixture {
public:
  explicit Fixture(Backend backend);
  ~Fixture();

  Node& start();
  Node& restart(Node& node);
  // Runs every node that is not frozen. It throws if the condition does not come true.
  void until(const std::function<bool()>& condition);
  // Runs a statement behind the nodes' backs, and gives the bigint in its first row, or 0.
  std::int64_t sql(const std::string& statement) const;
  Storage open_storage(boost::asio::io_context& io) const;

  std::string url;

private:
  std::filesystem::path folder_;
  std::list<Node> nodes_;
};

// Runs tests/support/postgres on the server that all tests share.
std::string postgres_command(const std::string& command);

// The text of the JournalError that opening this URL throws, or else nothing.
std::string refusal_of(const std::string& url);

// Room N has the code "ROOMN". Its entry and snapshot at a seq name that seq, in bytes that are not
// text.
std::string code_of(RoomId room);
std::string entry_at(std::uint32_t seq);
std::string snapshot_at(std::uint32_t seq);
Checkpoint checkpoint_at(RoomId room, std::uint32_t seq);
Append plain(RoomId room, std::uint32_t after, std::uint32_t seq);
Append with_checkpoint(RoomId room, std::uint32_t after, std::uint32_t seq);

}  // namespace ladders::testing
