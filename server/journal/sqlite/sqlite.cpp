// The loop's side of the SQLite journal. It does group commit: whatever is asked while the writer
// is busy goes to it together when it is free, so the busier the server, the more appends share
// one.
#include "server/journal/sqlite/sqlite.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <algorithm>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <random>
#include <utility>

#include "core/limits.hpp"
#include "server/journal/sqlite/archive.hpp"
#include "server/journal/sqlite/store.hpp"
#include "server/loop/timer.hpp"

namespace ladders {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;

constexpr auto probe_interval = 1s;

// How long after a round of this many writes the next may leave. A commit takes as much CPU as
// several moves do, so once writes share commits, each after the first puts off the next a little.
// From about 8,000 writes a second, when most of the core is taken, the second term feeds on
// itself, and rounds grow to their longest.
Clock::duration spacing_after(std::ptrdiff_t writes) {
  return std::max(std::min(500us * (writes - 1), 1500us), std::min(125us * writes, 8000us));
}

// Runs on the writer's thread, and gives what is then to be run on the loop.
using Query = std::function<std::function<void()>(Store&)>;

struct Round {
  std::vector<Write> writes;
  std::vector<Query> queries;
  bool probes = false;

  // Filled in by the writer.
  tl::expected<std::vector<Outcome>, WriteFailure> outcomes;
  std::vector<std::function<void()>> answers;

  bool empty() const { return !probes && writes.empty() && queries.empty(); }
};

void carry_out(Round& round, Store& store) {
  round.outcomes = store.write(round.writes, round.probes);
  for (Query& query : round.queries) round.answers.push_back(query(store));
}

NodeId random_node() {
  std::random_device device;
  return NodeId{std::uniform_int_distribution<std::uint64_t>(1, INT64_MAX)(device)};
}

class SqliteJournal : public Journal {
public:
  SqliteJournal(asio::io_context& loop, const std::filesystem::path& folder)
      : loop_(loop), store_(folder), round_timer_(loop), watchdog_(loop) {}

  void listen(Listener& listener) override {
    listener_ = &listener;
    watch();
  }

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
  void discard(RoomId room) override { write(DiscardRoom{room}); }
  void publish(RoomId /*room*/, const std::string& /*aside*/) override {}

  void forget(const std::string& game_id, Answer<bool> answer) override {
    ask(std::move(answer), [game_id](Store& store) { return store.forget(game_id); });
  }

  void sweep(Retention retention, Answer<Sweep> answer) override {
    ask(std::move(answer), [retention](Store& store) { return store.sweep(retention); });
  }

  void close() override {
    closed_ = true;
    watchdog_.cancel();
  }

private:
  void write(auto write) {
    next_.writes.emplace_back(std::move(write));
    schedule();
  }

  template <class T, class Find>
  void ask(Answer<T> answer, const Find& find) {
    if (is_stalled()) {
      asio::post(loop_, [this, answer = std::move(answer)] {
        if (!closed_) answer(tl::unexpected(ReadError::unavailable));
      });
      return;
    }
    next_.queries.emplace_back([answer = std::move(answer), find](Store& store) mutable {
      tl::expected<T, ReadError> found = tl::unexpected(ReadError::unavailable);
      try {
        found = find(store);
      } catch (const SQLite::Exception& error) {
        const bool damaged = error.getErrorCode() == SQLITE_CORRUPT;
        spdlog::log(damaged ? spdlog::level::err : spdlog::level::debug,
                    "The journal could not answer: {}.", error.what());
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
    dispatched_at_ = Clock::now();
    round_timer_.expires_after(spacing_after(std::ssize(next_.writes)));
    asio::post(writer_, [this, round = std::exchange(next_, {}),
                         work = asio::make_work_guard(loop_)]() mutable {
      carry_out(round, store_);
      asio::post(loop_, [this, round = std::move(round)] { finish(round); });
    });
  }

  void finish(const Round& round) {
    dispatched_at_.reset();
    if (!round.outcomes) {
      begin_outage(round.outcomes.error().cause);
    } else if (round.probes) {
      end_outage();
    }
    std::size_t appends = 0;
    for (const Write& write : round.writes) {
      const auto* append = std::get_if<Append>(&write);
      if (closed_ || append == nullptr) continue;
      listener_->on_appended(append->room, round.outcomes ? round.outcomes->at(appends++)
                                                          : round.outcomes.error().outcome);
    }
    for (const auto& answer : round.answers) {
      if (!closed_) answer();
    }
    busy_ = false;
    schedule();
  }

  bool is_stalled() const {
    return dispatched_at_ && Clock::now() - *dispatched_at_ >= limits::journal_answer;
  }

  // Each second, and when the round under way would be overdue.
  void watch() {
    if (is_stalled()) {
      begin_outage(
          fmt::format("the disk has not answered for {} seconds", limits::journal_answer.count()));
    } else if (!healthy_) {
      next_.probes = true;
      schedule();
    }
    Clock::time_point next = Clock::now() + probe_interval;
    if (dispatched_at_ && healthy_) next = std::min(next, *dispatched_at_ + limits::journal_answer);
    watchdog_.expires_at(next);
    watchdog_.async_wait([this](boost::system::error_code cancelled) {
      if (!cancelled && !closed_) watch();
    });
  }

  void begin_outage(const std::string& cause) {
    if (closed_) return;
    if (std::exchange(last_cause_, cause) != cause) {
      spdlog::error("The journal cannot be written: {}. Games wait until it can.", cause);
    }
    if (std::exchange(healthy_, false)) listener_->health_changed();
  }

  void end_outage() {
    if (closed_ || std::exchange(healthy_, true)) return;
    last_cause_.clear();
    spdlog::info("The journal can be written again.");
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
  // When the writer was given the round that it has.
  std::optional<Clock::time_point> dispatched_at_;
  // False from a failed or overdue round until a probe succeeds.
  bool healthy_ = true;
  // Of the outage, so that the log does not repeat it.
  std::string last_cause_;
  // What is waiting is still stored, but not answered.
  bool closed_ = false;
  // It expires when the next round may leave.
  asio::steady_timer round_timer_;
  asio::steady_timer watchdog_;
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
    throw JournalError(fmt::format("The journal in {} cannot be opened: {}.", folder.string(),
                                   cause_of(error, folder)));
  }
}

}  // namespace ladders
