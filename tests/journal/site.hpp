// Real journals for tests, with calls that wait for their answers.
#pragma once

#include <filesystem>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/journal/journal.hpp"

namespace boost::asio {
class io_context;
}

namespace ladders::testing {

enum class Backend : std::uint8_t { sqlite, postgres };

using Strings = std::vector<std::string>;
template <class T>
using Answered = tl::expected<T, Miss>;

template <class T>
bool missing(const Answered<T>& answer) {
  return !answer && answer.error() == Miss::not_found;
}

inline constexpr Retention for_ever{std::chrono::hours{24}, std::chrono::hours{24}};

class Site;

// A journal with a loop of its own, and all that it has told its listener.
class Node final : public Journal::Listener {
public:
  struct Hint {
    RoomId room;
    std::uint32_t seq;
    std::string entry;
  };

  explicit Node(Site& site);
  ~Node() override;

  Outcome append(Append append);
  // Waits for the outcome of an append that was made on `journal`.
  Outcome outcome(RoomId room);
  Answered<Stored> open(const std::string& code);
  Answered<Strings> read(RoomId room, std::uint32_t after);
  Answered<Strings> list();
  Answered<std::string> record(const std::string& game);
  Answered<Sweep> sweep(Retention retention = for_ever);
  bool was_hinted(RoomId room, std::uint32_t seq) const;

  // Closes the journal, and runs its loop dry.
  void close();
  void poll();

private:
  template <class T>
  Answered<T> ask(const std::function<void(Answer<T>)>& question);

  void appended(RoomId room, Outcome outcome) override;
  void advanced(RoomId room, std::uint32_t seq, const std::string& entry) override;
  void overheard(RoomId room, const std::string& aside) override;
  void weather_changed() override { ++weather_changes; }

  Site& site_;
  std::unique_ptr<boost::asio::io_context> io_;
  bool closed_ = false;

public:
  std::unique_ptr<Journal> journal;
  // A frozen node's loop stands still.
  bool frozen = false;
  std::multimap<RoomId, Outcome> outcomes;
  std::vector<Hint> hints;
  Strings asides;
  int weather_changes = 0;
};

// An empty folder or database, and the nodes that use it. There is one site at a time.
class Site {
public:
  explicit Site(Backend backend);
  ~Site();

  Node& start();
  Node& restart(Node& node);
  // Runs every node that is not frozen. It throws if the condition does not come true.
  void until(const std::function<bool()>& condition);
  // Runs a statement behind the nodes' backs, and gives the bigint in its first row, or 0.
  std::int64_t sql(const std::string& statement) const;
  std::unique_ptr<Journal> open_journal(boost::asio::io_context& io) const;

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
