#include "server/journal/postgres/postgres.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>
#include <utility>

#include "core/invariant.hpp"
#include "server/journal/postgres/archive.hpp"
#include "server/journal/postgres/lease.hpp"
#include "server/journal/postgres/queries.hpp"
#include "server/journal/postgres/statements.hpp"

namespace ladders::postgres {
namespace {

constexpr unsigned ticks_between_checks = 2;
// Counting reads every room, so the more there are, the less often it is done.
constexpr std::chrono::seconds count_lag{3};
constexpr std::chrono::microseconds count_lag_per_room{100};

class PostgresJournal final : public Journal, private Lease::Owner {
public:
  PostgresJournal(boost::asio::io_context& io, const std::string& url) : lease_(io, url, *this) {}

  void listen(Listener& listener) override {
    listener_ = &listener;
    lease_.start();
  }

  NodeId node() const override { return lease_.node(); }
  bool alive(NodeId node) const override { return lease_.alive(node); }
  bool healthy() const override { return lease_.healthy(); }

  void open(const std::string& code, Answer<Stored> answer) override {
    submit_or_refuse(job::Open{storable(code), std::move(answer)});
  }
  void read(RoomId room, Seq after, Answer<std::vector<std::string>> answer) override {
    submit_or_refuse(job::Read{room, after, std::move(answer)});
  }
  void append(Append append) override {
    invariant(append.after > Seq{} || append.checkpoint, "a new room has a checkpoint");
    submit(std::move(append));
  }
  void save(RoomId room, Checkpoint checkpoint) override {
    submit(job::Save{room, std::move(checkpoint)});
  }
  void release(RoomId room) override {
    held_.erase(room);
    submit(job::Release{room});
  }
  void discard(RoomId room) override {
    held_.erase(room);
    submit(job::Discard{room});
  }
  void publish(RoomId room, const std::string& aside) override {
    submit_or_refuse(job::Publish{room, aside});
  }

  void forget(const std::string& game_id, Answer<bool> answer) override {
    submit_or_refuse(job::Forget{storable(game_id), std::move(answer)});
  }

  void sweep(Retention retention, Answer<Sweep> answer) override {
    submit(job::Tidy{retention.records});
    if (std::chrono::steady_clock::now() >= count_due_) submit(job::Count{});
    submit_or_refuse(job::FindStale{retention.rooms, std::move(answer)});
  }

  void close() override {
    listener_ = nullptr;
    std::erase_if(jobs_, [](const Job& each) {
      return !std::holds_alternative<Append>(each) && !std::holds_alternative<job::Save>(each) &&
             !std::holds_alternative<job::Release>(each) &&
             !std::holds_alternative<job::Publish>(each);
    });
    lease_.close();
  }

private:
  // The queue.

  void submit(Job work) {
    if (listener_ == nullptr) return;
    if (!lease_.healthy()) return refuse_later(std::move(work));
    jobs_.push_back(std::move(work));
    lease_.wake();
  }

  // Reads and gossip can be turned away. The other jobs are bounded by the open rooms.
  void submit_or_refuse(Job work) {
    jobs_.size() < limits::waiting_database_jobs ? submit(std::move(work))
                                                 : refuse_later(std::move(work));
  }

  void refuse_later(Job work) {
    lease_.later([this, work = std::move(work)] { refuse(work); });
  }

  void refuse(const Job& work) {
    if (const auto* append = std::get_if<Append>(&work))
      report_outcome(append->room, Outcome::failed);
    std::visit(
        [this](const auto& each) {
          if constexpr (requires { each.answer; })
            deliver(each, tl::unexpected(ReadError::unavailable));
        },
        work);
  }

  // Any answer may close the journal, after which no other is given.
  template <class Question, class Value>
  void deliver(const Question& question, Value&& value) {
    if (listener_ != nullptr) question.answer(std::forward<Value>(value));
  }
  void report_outcome(RoomId room, Outcome outcome) {
    if (listener_ != nullptr) listener_->on_appended(room, outcome);
  }
  void hint(RoomId room, Seq seq, const std::string& entry = "") {
    if (listener_ != nullptr && held_.contains(room)) listener_->on_hint(room, seq, entry);
  }
  void tell_listener(void (Listener::*change)()) {
    if (listener_ != nullptr) (listener_->*change)();
  }

  void note_head(RoomId room, Seq seq) {
    if (const auto at = held_.find(room); at != held_.end()) at->second = std::max(at->second, seq);
  }

  // Runs the query of some questions, which are all unavailable if it fails. It takes the batch.
  template <class Question, class Then>
  void run_reads(Query query, std::vector<Question>& batch, Then then) {
    lease_.run(query.statement, std::move(query.parameters),
               [this, batch = std::move(batch), then](Result rows) {
                 if (rows) return then(batch, *rows);
                 for (const Question& each : batch)
                   deliver(each, tl::unexpected(ReadError::unavailable));
               });
  }

  // Runs a query that nobody waits for.
  void run_unanswered(Query query, std::function<void(const Rows&)> then = nullptr) {
    lease_.run(query.statement, std::move(query.parameters), [then = std::move(then)](Result rows) {
      if (rows && then) then(*rows);
    });
  }

  // What the lease reports.

  bool run_next() override {
    if (jobs_.empty()) return false;
    std::visit([this]<class Kind>(const Kind&) { run(take_batch<Kind>(jobs_)); }, jobs_.front());
    return true;
  }

  void on_tick() override {
    if (++ticks_ % ticks_between_checks == 0 && !held_.empty()) submit(job::CheckHeads{});
  }

  void on_note(const Note& note) override {
    const auto held = held_.find(note.room);
    if (held == held_.end() || listener_ == nullptr) return;
    if (note.kind == Note::Kind::aside) return listener_->on_gossip(note.room, note.bytes);
    if (!note.bytes.empty() && held->second == note.after) held->second = note.seq;
    hint(note.room, note.seq, note.bytes);
  }

  void on_down() override {
    for (const Job& each : std::exchange(jobs_, {})) refuse(each);
    tell_listener(&Listener::health_changed);
  }

  void on_up(bool id_changed) override {
    if (id_changed) held_.clear();
    submit(job::CheckHeads{});
    submit(job::CheckHolds{});
    if (id_changed) tell_listener(&Listener::id_changed);
    tell_listener(&Listener::health_changed);
  }

  void on_nodes_gone() override { tell_listener(&Listener::nodes_changed); }

  // Each kind of job.

  void run(const std::vector<Append>& batch) {
    std::vector<std::pair<RoomId, Seq>> heads;
    for (const Append& each : batch) {
      heads.emplace_back(each.room, each.seq);
      // Follow a new room now, since its append may be stored with no reply. If not, CheckHeads
      // drops it.
      if (each.after == Seq{}) held_.emplace(each.room, Seq{});
    }
    Query query = query_for(node(), batch);
    lease_.run(query.statement, std::move(query.parameters),
               [this, heads = std::move(heads)](const Result& rows) { appended(heads, rows); });
  }

  void appended(const std::vector<std::pair<RoomId, Seq>>& heads, const Result& rows) {
    // One null row means that this node is fenced off.
    const bool fenced = rows && rows->size() == 1 && rows->null(0, 0);
    if (!rows || fenced) {
      if (fenced) lease_.on_fenced();
      const Outcome outcome =
          !rows && rows.error().connection_lost ? Outcome::unknown : Outcome::failed;
      for (const auto& [room, seq] : heads) report_outcome(room, outcome);
      return;
    }
    std::unordered_set<RoomId> stored;
    for (int row = 0; row < rows->size(); ++row) stored.insert(rows->get<RoomId>(row, 0));
    for (const auto& [room, seq] : heads) {
      if (stored.contains(room)) note_head(room, seq);
      report_outcome(room, stored.contains(room) ? Outcome::stored : Outcome::conflict);
    }
  }

  void run(std::vector<job::Open> batch) {
    run_reads(query_for(node(), batch), batch, std::bind_front(&PostgresJournal::opened, this));
  }

  void opened(const std::vector<job::Open>& batch, const Rows& rows) {
    const auto found = opened_rooms(rows);
    for (const job::Open& open : batch) {
      const auto at = found.find(open.code);
      if (at == found.end()) {
        deliver(open, tl::unexpected(ReadError::not_found));
        continue;
      }
      const auto& [stored, head] = at->second;
      hold(stored.room, stored.seq);
      deliver(open, stored);
      if (head > stored.seq) hint(stored.room, head);
    }
  }

  // Whoever is handed a room expects to follow it, even if they released it while they waited.
  void hold(RoomId room, Seq seq) {
    held_.insert_or_assign(room, seq);
    std::erase_if(jobs_, [room](const Job& each) {
      return std::holds_alternative<job::Release>(each) && room_of(each) == room;
    });
  }

  void run(std::vector<job::Read> batch) {
    run_reads(query_for(batch), batch, [this](const auto& reads, const Rows& rows) {
      for (auto read = reads.begin(); std::optional<Tail> & tail : tails(reads, rows)) {
        if (tail) {
          note_head(read->room, tail->seq);
          deliver(*read, std::move(tail->entries));
        } else {
          deliver(*read, tl::unexpected(ReadError::not_found));
        }
        ++read;
      }
    });
  }

  void run(const std::vector<job::Save>& batch) { run_unanswered(query_for(node(), batch)); }
  void run(const std::vector<job::Discard>& batch) { run_unanswered(query_for(node(), batch)); }
  void run(const std::vector<job::Publish>& batch) { run_unanswered(query_for(node(), batch)); }

  void run(const std::vector<job::Release>& batch) {
    for (const job::Release& each : batch) held_.erase(each.room);
    run_unanswered(query_for(node(), batch));
  }

  void run(std::vector<job::Forget> batch) {
    run_reads(query_for(batch), batch, [this](const auto& asked, const Rows& rows) {
      std::vector<std::string> deleted = first_column(rows);
      for (const job::Forget& each : asked) deliver(each, std::erase(deleted, each.game) > 0);
    });
  }

  void run(std::vector<job::FindStale> batch) {
    run_reads({sql::stale, {bigint(batch.back().retention.count())}}, batch,
              [this](const std::vector<job::FindStale>& sweeps, const Rows& rows) {
                for (const job::FindStale& each : sweeps)
                  deliver(each, Sweep{first_column(rows), rooms_});
              });
  }

  // It goes round again behind whatever is waiting, so it keeps up without holding up play.
  void run(const std::vector<job::Tidy>& batch) {
    run_unanswered({sql::tidy, {bigint(batch.back().retention.count())}},
                   [this, again = batch.back()](const Rows& more) {
                     if (more.size() > 0) submit(again);
                   });
  }

  void run(const std::vector<job::Count>&) {
    count_due_ = std::chrono::steady_clock::now() + count_lag + rooms_ * count_lag_per_room;
    run_unanswered({sql::count, {}},
                   [this](const Rows& rows) { rooms_ = rows.get<std::size_t>(0, 0); });
  }

  void run(const std::vector<job::CheckHeads>&) {
    run_unanswered(query_for(held_), [this](const Rows& rows) {
      for (int row = 0; row < rows.size(); ++row) {
        const auto held = held_.find(rows.get<RoomId>(row, 0));
        if (held == held_.end()) continue;
        const auto [room, seq] = *held;
        // A hint past its head makes the hub read a room that is gone, and so find out.
        const bool gone = rows.null(row, 1);
        hint(room, gone ? next(seq) : rows.get<Seq>(row, 1));
        if (gone) held_.erase(room);
      }
    });
  }

  void run(const std::vector<job::CheckHolds>&) {
    run_unanswered({sql::held, {bigint(node())}}, [this](const Rows& rows) {
      for (int row = 0; row < rows.size(); ++row) {
        const auto room = rows.get<RoomId>(row, 0);
        if (!held_.contains(room)) submit(job::Release{room});
      }
    });
  }

  // Null before `listen` and after `close`.
  Listener* listener_ = nullptr;
  // What waits for the connection, in order. Empty while the lease is unhealthy.
  std::list<Job> jobs_;
  // The open rooms, each with the last seq that the hub was handed.
  Heads held_;
  // The last count of all rooms, and when to count again.
  std::size_t rooms_ = 0;
  std::chrono::steady_clock::time_point count_due_;
  // Seconds since the start.
  unsigned ticks_ = 0;
  // Asking whether a node is alive makes the lease look for it.
  mutable Lease lease_;
};

}  // namespace
}  // namespace ladders::postgres

ladders::Storage ladders::open_postgres(boost::asio::io_context& io, const std::string& url) {
  return {std::make_unique<postgres::PostgresJournal>(io, url), postgres::open_archive(io, url)};
}
