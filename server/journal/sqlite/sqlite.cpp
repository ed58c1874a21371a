// The loop's side of the SQLite journal. It does group commit: whatever is asked while the writer
// is busy goes to it together when it is free, so the busier the server, the more appends share
// one.
#include "server/journal/sqlite/sqlite.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <random>
#include <utility>

#include "server/journal/sqlite/archive.hpp"
#include "server/journal/sqlite/store.hpp"

namespace ladders {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;

constexpr auto probe_interval = 1s;
// A commit takes as much CPU as several moves do. So each write in a commit puts off the next
// commit a little: a quiet server hardly waits, and on a busy one more rooms share each.
constexpr auto spacing_a_write = 1ms;
constexpr auto longest_spacing = 8ms;

// Runs on the writer's thread, and gives what is then to be run on the loop.
using Query = std::function<std::function<void()>(Store&)>;

struct Round {
  std::vector<Write> writes;
  std::vector<Query> queries;
  bool probes = false;

  // Filled in by the writer.
  std::vector<Outcome> outcomes;
  std::vector<std::function<void()>> answers;
  std::optional<std::string> failure;

  bool stores() const { return probes || !writes.empty(); }
  bool empty() const { return !stores() && queries.empty(); }
};

void carry_out(Round& round, Store& store) {
  try {
    if (round.stores()) round.outcomes = store.write(round.writes, round.probes);
  } catch (const SQLite::Exception& error) {
    round.failure = error.what();
  }
  for (Query& query : round.queries) round.answers.push_back(query(store));
}

NodeId random_node() {
  std::random_device device;
  return NodeId{std::uniform_int_distribution<std::uint64_t>(1, INT64_MAX)(device)};
}

class SqliteJournal : public Journal {
public:
  SqliteJournal(asio::io_context& loop, const std::filesystem::path& folder)
      : loop_(loop), store_(folder), round_timer_(loop), probe_timer_(loop) {}

  void listen(Listener& listener) override { listener_ = &listener; }

  NodeId node() const override { return node_; }
  // The folder is locked, so any other node was an earlier run of this server.
  bool alive(NodeId node) const override { return node == node_; }
  bool healthy() const override { return healthy_; }

  void open(const std::string& code, Answer<Stored> answer) override {
    ask(std::move(answer), [code](Store& store) { return store.open(code); });
  }

  void read(RoomId room, Seq after, Answer<std::vector<std::string>> answer) override {
    ask(std::move(answer), [=](Store& store) { return store.read(room, after); });
  }

  void append(Append append) override { write(std::move(append)); }
  void save(RoomId room, Checkpoint checkpoint) override {
    write(SaveRoom{room, std::move(checkpoint)});
  }
  void release(RoomId room) override { write(ReleaseRoom{room}); }
  void publish(RoomId /*room*/, const std::string& /*aside*/) override {}

  void sweep(Retention retention, Answer<Sweep> answer) override {
    ask(std::move(answer), [retention](Store& store) { return store.sweep(retention); });
  }

  void close() override {
    closed_ = true;
    probe_timer_.cancel();
  }

private:
  void write(auto write) {
    next_.writes.emplace_back(std::move(write));
    schedule();
  }

  template <class T, class Find>
  void ask(Answer<T> answer, const Find& find) {
    next_.queries.emplace_back([answer = std::move(answer), find](Store& store) mutable {
      tl::expected<T, ReadError> found = tl::unexpected(ReadError::unavailable);
      try {
        found = find(store);
      } catch (const SQLite::Exception& error) {
        spdlog::debug("The journal could not answer: {}", error.what());
      }
      return [answer = std::move(answer), found = std::move(found)]() mutable {
        answer(std::move(found));
      };
    });
    schedule();
  }

  // The round leaves when it is due, and the loop has dealt with all that is ready by then.
  void schedule() {
    if (busy_ || next_.empty()) return;
    busy_ = true;
    round_timer_.async_wait([this](boost::system::error_code /*never cancelled*/) { dispatch(); });
  }

  void dispatch() {
    round_timer_.expires_after(
        std::min(spacing_a_write * std::ssize(next_.writes), longest_spacing));
    asio::post(writer_, [this, round = std::exchange(next_, {}),
                         work = asio::make_work_guard(loop_)]() mutable {
      carry_out(round, store_);
      asio::post(loop_, [this, round = std::move(round)] { finish(round); });
    });
  }

  void finish(const Round& round) {
    if (!closed_ && round.stores()) note_health(round);
    std::size_t appends = 0;
    for (const Write& write : round.writes) {
      const auto* append = std::get_if<Append>(&write);
      if (closed_ || append == nullptr) continue;
      listener_->on_appended(append->room,
                             round.failure ? Outcome::failed : round.outcomes[appends++]);
    }
    for (const auto& answer : round.answers) {
      if (!closed_) answer();
    }
    busy_ = false;
    schedule();
  }

  void note_health(const Round& round) {
    if (round.failure) {
      probe_timer_.expires_after(probe_interval);
      probe_timer_.async_wait([this](boost::system::error_code cancelled) {
        if (cancelled) return;
        next_.probes = true;
        schedule();
      });
    }
    const bool healthy = !round.failure && (healthy_ || round.probes);
    if (std::exchange(healthy_, healthy) == healthy) return;
    if (healthy) {
      spdlog::info("The journal can be written again.");
    } else {
      spdlog::error("The journal cannot be written: {}. Games wait until it can.", *round.failure);
    }
    listener_->health_changed();
  }

  asio::io_context& loop_;
  // Only for the writer's thread.
  Store store_;
  Listener* listener_ = nullptr;
  const NodeId node_ = random_node();
  // What has been asked since the last round left.
  Round next_;
  // A round is scheduled, or with the writer.
  bool busy_ = false;
  // False from a failed commit until a probe succeeds.
  bool healthy_ = true;
  // What is waiting is still stored, but not answered.
  bool closed_ = false;
  // It expires when the next round may leave.
  asio::steady_timer round_timer_;
  // Set only while unhealthy.
  asio::steady_timer probe_timer_;
  // Last, so that its thread has ended before the rest is destroyed.
  asio::thread_pool writer_{1};
};

}  // namespace

Storage open_sqlite(asio::io_context& loop, const std::filesystem::path& folder) {
  try {
    Storage storage{.journal = std::make_unique<SqliteJournal>(loop, folder)};
    storage.archive = open_sqlite_archive(loop, folder, storage.journal->node());
    return storage;
  } catch (const SQLite::Exception& error) {
    throw JournalError(
        fmt::format("The journal in {} cannot be opened: {}.", folder.string(), error.what()));
  }
}

}  // namespace ladders
