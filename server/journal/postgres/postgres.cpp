#include "server/journal/postgres/postgres.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/invariant.hpp"
#include "server/journal/postgres/jobs.hpp"
#include "server/journal/postgres/link.hpp"
#include "server/journal/postgres/statements.hpp"

namespace ladders::postgres {
namespace {

constexpr unsigned ticks_between_checks = 2;
constexpr std::chrono::seconds count_lag{3};
// Past this, questions and asides are turned away. The rest is bounded by the open rooms.
constexpr std::size_t max_waiting = 50'000;

// PostgreSQL refuses text with a NUL or bad UTF-8, and the whole batch with it.
bool could_be_stored(const std::string& name) {
  return std::ranges::all_of(name, [](char c) { return c > ' ' && c <= '~'; });
}

// One field of every job in a batch.
template <class Jobs, class Field>
std::string column(Type type, const Jobs& jobs, Field field) {
  Column values(type);
  for (const auto& each : jobs) values.add(field(each));
  return values.encoded();
}

template <class Jobs, class Field>
std::string bigints(const Jobs& jobs, Field field) {
  return column(Type::bigint, jobs,
                [&](const auto& each) { return bigint(std::invoke(field, each)); });
}

// Six columns, which hold nulls for the appends that have no checkpoint.
void add_checkpoints(Parameters& parameters, const std::vector<const Checkpoint*>& checkpoints) {
  const auto add = [&](Type type, auto field) {
    Column values(type);
    for (const Checkpoint* each : checkpoints) each ? values.add(field(*each)) : values.add_null();
    parameters.push_back(values.encoded());
  };
  add(Type::text, std::mem_fn(&Checkpoint::code));
  add(Type::bytea, std::mem_fn(&Checkpoint::snapshot));
  add(Type::bytea, std::mem_fn(&Checkpoint::listing));
  add(Type::bigint, [](const Checkpoint& each) { return bigint(each.attended_by); });
  add(Type::boolean, [](const Checkpoint& each) { return boolean(each.matching); });
  add(Type::boolean, [](const Checkpoint& each) { return boolean(each.ended); });
}

std::vector<std::string> first_column(const Rows& rows) {
  std::vector<std::string> values;
  values.reserve(static_cast<std::size_t>(rows.size()));
  for (int row = 0; row < rows.size(); ++row) values.push_back(rows.bytes(row, 0));
  return values;
}

class PostgresJournal final : public Journal, private Link::Owner {
public:
  PostgresJournal(boost::asio::io_context& io, const std::string& url) : link_(io, url, *this) {}

  void listen(Listener& listener) override {
    listener_ = &listener;
    link_.start();
  }

  NodeId node() const override { return link_.node(); }
  bool alive(NodeId node) const override { return link_.alive(node); }
  bool healthy() const override { return link_.healthy(); }

  void open(const std::string& code, Answer<Stored> answer) override {
    ask(job::Open{could_be_stored(code) ? code : "", std::move(answer)});
  }
  void read(RoomId room, std::uint32_t after, Answer<std::vector<std::string>> answer) override {
    ask(job::Read{room, after, std::move(answer)});
  }
  void append(Append append) override {
    invariant(append.after > 0 || append.checkpoint, "a new room has a checkpoint");
    submit(std::move(append));
  }
  void save(RoomId room, Checkpoint checkpoint) override {
    submit(job::Save{room, std::move(checkpoint)});
  }
  void release(RoomId room) override {
    held_.erase(room);
    submit(job::Release{room});
  }
  void tell(RoomId room, const std::string& aside) override { ask(job::Tell{room, aside}); }
  void list(Answer<std::vector<std::string>> answer) override { ask(job::List{std::move(answer)}); }
  void record(const std::string& game_id, Answer<std::string> answer) override {
    ask(job::Record{could_be_stored(game_id) ? game_id : "", std::move(answer)});
  }

  void sweep(Retention retention, Answer<Sweep> answer) override {
    submit(job::Tidy{retention.records});
    if (std::chrono::steady_clock::now() >= count_due_) submit(job::Count{});
    ask(job::FindStale{retention.rooms, std::move(answer)});
  }

  void close() override {
    listener_ = nullptr;
    std::erase_if(jobs_, [](const Job& each) {
      return !std::holds_alternative<Append>(each) && !std::holds_alternative<job::Save>(each) &&
             !std::holds_alternative<job::Release>(each) &&
             !std::holds_alternative<job::Tell>(each);
    });
    link_.close();
  }

private:
  // The queue.

  void submit(Job work) {
    if (listener_ == nullptr) return;
    if (!link_.healthy()) return refuse_later(std::move(work));
    jobs_.push_back(std::move(work));
    link_.wake();
  }

  void ask(Job work) {
    jobs_.size() < max_waiting ? submit(std::move(work)) : refuse_later(std::move(work));
  }

  void refuse_later(Job work) {
    link_.later([this, work = std::move(work)] { refuse(work); });
  }

  void refuse(const Job& work) {
    if (const auto* append = std::get_if<Append>(&work)) report(append->room, Outcome::failed);
    std::visit(
        [this](const auto& each) {
          if constexpr (requires { each.answer; }) give(each, tl::unexpected(Miss::unavailable));
        },
        work);
  }

  // Any answer may close the journal, after which no other is given.
  template <class Question, class Value>
  void give(const Question& question, Value&& value) {
    if (listener_ != nullptr) question.answer(std::forward<Value>(value));
  }
  void report(RoomId room, Outcome outcome) {
    if (listener_ != nullptr) listener_->appended(room, outcome);
  }
  void hint(RoomId room, std::uint32_t seq, const std::string& entry = "") {
    if (listener_ != nullptr && held_.contains(room)) listener_->advanced(room, seq, entry);
  }
  void report_weather() {
    if (listener_ != nullptr) listener_->weather_changed();
  }

  void reached(RoomId room, std::uint32_t seq) {
    if (const auto at = held_.find(room); at != held_.end()) at->second = std::max(at->second, seq);
  }

  // Runs a statement for some questions, which are all unavailable if it fails.
  template <class Question, class Then>
  void query(std::vector<Question> batch, const std::string& statement, Parameters parameters,
             Then then) {
    link_.run(statement, std::move(parameters),
              [this, batch = std::move(batch), then](Result rows) {
                if (rows) return then(batch, *rows);
                for (const Question& each : batch) give(each, tl::unexpected(Miss::unavailable));
              });
  }

  // Runs a statement that nobody waits for.
  void command(const std::string& statement, Parameters parameters,
               std::function<void(const Rows&)> then = nullptr) {
    link_.run(statement, std::move(parameters), [then = std::move(then)](Result rows) {
      if (rows && then) then(*rows);
    });
  }

  // What the link reports.

  bool run_next() override {
    if (jobs_.empty()) return false;
    std::visit([this]<class Kind>(const Kind&) { run(take_batch<Kind>(jobs_)); }, jobs_.front());
    return true;
  }

  void ticked() override {
    if (++ticks_ % ticks_between_checks == 0 && !held_.empty()) submit(job::CheckHeads{});
  }

  void heard(const Note& note) override {
    const auto held = held_.find(note.room);
    if (held == held_.end() || listener_ == nullptr) return;
    if (note.kind == Note::Kind::aside) return listener_->overheard(note.room, note.bytes);
    if (!note.bytes.empty() && held->second == note.after) held->second = note.seq;
    hint(note.room, note.seq, note.bytes);
  }

  void went_down() override {
    for (const Job& each : std::exchange(jobs_, {})) refuse(each);
    report_weather();
  }

  void came_up(bool as_new_node) override {
    if (as_new_node) held_.clear();
    submit(job::CheckHeads{});
    submit(job::CheckHolds{});
    report_weather();
  }

  void nodes_went() override { report_weather(); }

  // Each kind of job.

  void run(const std::vector<Append>& batch) {
    Parameters parameters{bigint(node()), bigints(batch, &Append::room),
                          bigints(batch, &Append::seq), bigints(batch, &Append::after),
                          column(Type::bytea, batch, std::mem_fn(&Append::entry))};
    const bool plain = std::ranges::none_of(
        batch, [](const Append& each) { return each.checkpoint || each.game; });
    if (!plain) add_checkpoints_and_games(parameters, batch);

    std::vector<std::pair<RoomId, std::uint32_t>> heads;
    for (const Append& each : batch) {
      heads.emplace_back(each.room, each.seq);
      // Held from now, because it may be stored without a reply. If it is not, CheckHeads lets go.
      if (each.after == 0) held_.emplace(each.room, 0);
    }
    link_.run(plain ? sql::append_moves : sql::append, std::move(parameters),
              [this, heads = std::move(heads)](const Result& rows) { appended(heads, rows); });
  }

  static void add_checkpoints_and_games(Parameters& parameters, const std::vector<Append>& batch) {
    std::vector<const Checkpoint*> checkpoints;
    Column games(Type::text);
    Column records(Type::bytea);
    for (const Append& each : batch) {
      checkpoints.push_back(each.checkpoint ? &*each.checkpoint : nullptr);
      each.game ? games.add(each.game->id) : games.add_null();
      each.game ? records.add(each.game->record) : records.add_null();
    }
    add_checkpoints(parameters, checkpoints);
    parameters.push_back(games.encoded());
    parameters.push_back(records.encoded());
  }

  void appended(const std::vector<std::pair<RoomId, std::uint32_t>>& heads, const Result& rows) {
    const bool fenced = rows && rows->size() == 1 && rows->null(0, 0);
    if (!rows || fenced) {
      if (fenced) link_.given_up();
      const Outcome outcome = !rows && rows.error().lost ? Outcome::unknown : Outcome::failed;
      for (const auto& [room, seq] : heads) report(room, outcome);
      return;
    }
    std::unordered_set<RoomId> stored;
    for (int row = 0; row < rows->size(); ++row) stored.insert(rows->get<RoomId>(row, 0));
    for (const auto& [room, seq] : heads) {
      if (stored.contains(room)) reached(room, seq);
      report(room, stored.contains(room) ? Outcome::stored : Outcome::conflict);
    }
  }

  void run(std::vector<job::Open> batch) {
    Parameters parameters{bigint(node()), column(Type::text, batch, std::mem_fn(&job::Open::code))};
    query(std::move(batch), sql::open, std::move(parameters),
          [this](const std::vector<job::Open>& opens, const Rows& rows) { opened(opens, rows); });
  }

  void opened(const std::vector<job::Open>& batch, const Rows& rows) {
    struct Found {
      Stored stored;
      std::uint32_t head;
      std::uint32_t seq;
    };
    std::unordered_map<std::string, Found> found;
    for (int row = 0; row < rows.size(); ++row) {
      const auto [at, first] = found.try_emplace(rows.bytes(row, 0));
      Found& room = at->second;
      room.stored.room = rows.get<RoomId>(row, 1);
      room.head = rows.get<std::uint32_t>(row, 2);
      room.seq = rows.get<std::uint32_t>(row, 3);
      (first ? room.stored.snapshot : room.stored.entries.emplace_back()) = rows.bytes(row, 4);
    }
    for (const job::Open& open : batch) {
      const auto at = found.find(open.code);
      if (at == found.end()) {
        give(open, tl::unexpected(Miss::not_found));
        continue;
      }
      const auto& [stored, head, seq] = at->second;
      hold(stored.room, seq);
      give(open, stored);
      if (head > seq) hint(stored.room, head);
    }
  }

  // Whoever is handed a room expects to follow it, even if they released it while they waited.
  void hold(RoomId room, std::uint32_t seq) {
    held_.insert_or_assign(room, seq);
    std::erase_if(jobs_, [room](const Job& each) {
      return std::holds_alternative<job::Release>(each) && room_of(each) == room;
    });
  }

  void run(std::vector<job::Read> batch) {
    Parameters parameters{bigints(batch, &job::Read::room), bigints(batch, &job::Read::after)};
    query(std::move(batch), sql::read, std::move(parameters),
          [this](const std::vector<job::Read>& reads, const Rows& rows) { was_read(reads, rows); });
  }

  void was_read(const std::vector<job::Read>& batch, const Rows& rows) {
    int row = 0;
    for (std::size_t index = 0; index < batch.size(); ++index) {
      const job::Read& read = batch[index];
      const auto its_row = [&] {
        return row < rows.size() && rows.get<std::size_t>(row, 0) == index;
      };
      const bool whole = its_row() && rows.get<std::uint32_t>(row, 1) == read.after;
      std::vector<std::string> entries;
      for (; its_row(); ++row) {
        if (!rows.null(row, 3)) entries.push_back(rows.bytes(row, 3));
      }
      if (!whole) {
        give(read, tl::unexpected(Miss::not_found));
        continue;
      }
      reached(read.room, rows.get<std::uint32_t>(row - 1, 2));
      give(read, std::move(entries));
    }
  }

  void run(const std::vector<job::Save>& batch) {
    Parameters parameters{
        bigint(node()), bigints(batch, &job::Save::room),
        bigints(batch, [](const job::Save& each) { return each.checkpoint.seq; })};
    std::vector<const Checkpoint*> checkpoints;
    checkpoints.reserve(batch.size());
    for (const job::Save& each : batch) checkpoints.push_back(&each.checkpoint);
    add_checkpoints(parameters, checkpoints);
    command(sql::save, std::move(parameters));
  }

  void run(const std::vector<job::Release>& batch) {
    for (const job::Release& each : batch) held_.erase(each.room);
    command(sql::release, {bigint(node()), bigints(batch, &job::Release::room)});
  }

  void run(const std::vector<job::Tell>& batch) {
    command(sql::tell, {bigint(node()), bigints(batch, &job::Tell::room),
                        column(Type::bytea, batch, std::mem_fn(&job::Tell::aside))});
  }

  void run(std::vector<job::List> batch) {
    query(std::move(batch), sql::list, {bigint(max_listed_rooms)},
          [this](const std::vector<job::List>& lists, const Rows& rows) {
            for (const job::List& each : lists) give(each, first_column(rows));
          });
  }

  void run(std::vector<job::Record> batch) {
    Parameters games{column(Type::text, batch, std::mem_fn(&job::Record::game))};
    query(std::move(batch), sql::records, std::move(games),
          [this](const std::vector<job::Record>& questions, const Rows& rows) {
            for (int row = 0; const job::Record& each : questions) {
              rows.null(row, 0) ? give(each, tl::unexpected(Miss::not_found))
                                : give(each, rows.bytes(row, 0));
              ++row;
            }
          });
  }

  void run(std::vector<job::FindStale> batch) {
    Parameters retention{bigint(batch.back().retention.count())};
    query(std::move(batch), sql::stale, std::move(retention),
          [this](const std::vector<job::FindStale>& sweeps, const Rows& rows) {
            for (const job::FindStale& each : sweeps) give(each, Sweep{first_column(rows), rooms_});
          });
  }

  // It goes round again behind whatever is waiting, so it keeps up without holding up play.
  void run(const std::vector<job::Tidy>& batch) {
    command(sql::tidy, {bigint(batch.back().retention.count())},
            [this, again = batch.back()](const Rows& more) {
              if (more.size() > 0) submit(again);
            });
  }

  void run(const std::vector<job::Count>&) {
    count_due_ = std::chrono::steady_clock::now() + count_lag;
    command(sql::count, {}, [this](const Rows& rows) { rooms_ = rows.get<std::size_t>(0, 0); });
  }

  void run(const std::vector<job::CheckHeads>&) {
    using Held = decltype(held_)::value_type;
    command(sql::heads, {bigints(held_, &Held::first), bigints(held_, &Held::second)},
            [this](const Rows& rows) {
              for (int row = 0; row < rows.size(); ++row) {
                const auto held = held_.find(rows.get<RoomId>(row, 0));
                if (held == held_.end()) continue;
                const auto [room, seq] = *held;
                // A hint past its head makes the hub read a room that is gone, and so find out.
                const bool gone = rows.null(row, 1);
                hint(room, gone ? seq + 1 : rows.get<std::uint32_t>(row, 1));
                if (gone) held_.erase(room);
              }
            });
  }

  void run(const std::vector<job::CheckHolds>&) {
    command(sql::held, {bigint(node())}, [this](const Rows& rows) {
      for (int row = 0; row < rows.size(); ++row) {
        const auto room = rows.get<RoomId>(row, 0);
        if (!held_.contains(room)) submit(job::Release{room});
      }
    });
  }

  // Null before `listen` and after `close`.
  Listener* listener_ = nullptr;
  std::list<Job> jobs_;
  // The open rooms, each with the last seq that the hub was handed.
  std::unordered_map<RoomId, std::uint32_t> held_;
  std::size_t rooms_ = 0;
  std::chrono::steady_clock::time_point count_due_;
  unsigned ticks_ = 0;
  // Asking whether a node is alive makes the link look for it.
  mutable Link link_;
};

}  // namespace
}  // namespace ladders::postgres

std::unique_ptr<ladders::Journal> ladders::open_postgres(boost::asio::io_context& io,
                                                         const std::string& url) {
  return std::make_unique<postgres::PostgresJournal>(io, url);
}
