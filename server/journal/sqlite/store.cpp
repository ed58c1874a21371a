#include "server/journal/sqlite/store.hpp"

#include <SQLiteCpp/Transaction.h>

#include <algorithm>
#include <chrono>
#include <limits>

#include "ladders/v1/journal.pb.h"

namespace ladders {
namespace {

constexpr int stale_rooms_per_sweep = 100;
constexpr int records_per_sweep = 2'000;
constexpr int log_rows_per_sweep = 10'000;
constexpr std::size_t probe_bytes = std::size_t{256} * 1024;

std::int64_t now_ms() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::floor<std::chrono::milliseconds>(now).count();
}

template <class Id>
std::int64_t key(Id id) {
  return static_cast<std::int64_t>(id);
}

// Empty is NULL.
void bind_blob(SQLite::Statement& statement, const char* name, const std::string& bytes) {
  if (bytes.empty()) {
    statement.bind(name);
  } else {
    statement.bindNoCopy(name, bytes.data(), static_cast<int>(bytes.size()));
  }
}

void bind_room(SQLite::Statement& statement, RoomId room, const Checkpoint& checkpoint) {
  statement.bind(":id", key(room));
  statement.bind(":seq", number(checkpoint.seq));
  statement.bind(":matching", checkpoint.matching ? 1 : 0);
  statement.bind(":attended_by", key(checkpoint.attended_by));
  statement.bind(":now", now_ms());
  bind_blob(statement, ":listing", checkpoint.listing);
  bind_blob(statement, ":snapshot", checkpoint.snapshot);
}

// The first row's columns. The statement is then reset, since until then it holds a read lock.
std::optional<std::vector<std::string>> first_row(SQLite::Statement& query) {
  if (!query.executeStep()) return std::nullopt;
  std::vector<std::string> columns(query.getColumnCount());
  for (int i = 0; i < query.getColumnCount(); ++i) columns[i] = query.getColumn(i).getString();
  query.reset();
  return columns;
}

v1::Batch batch_in(const std::string& bytes) {
  v1::Batch batch;
  if (!batch.ParseFromString(bytes)) throw SQLite::Exception("a batch of entries is unreadable");
  return batch;
}

void add_entry(v1::Batch& batch, RoomId room, Seq seq, const std::string& entry) {
  v1::Logged& logged = *batch.add_entries();
  logged.set_room(number(room));
  logged.set_seq(number(seq));
  logged.set_entry(entry);
}

}  // namespace

Store::Store(const std::filesystem::path& folder)
    : lock_(folder), database_(open_journal_file(folder)) {
  gather_log();
  rooms_ = database_.execAndGet("SELECT count(*) FROM rooms").getInt64();
}

SQLite::Statement& Store::statement(const char* sql) {
  SQLite::Statement& prepared = statements_.try_emplace(sql, database_, sql).first->second;
  prepared.tryReset();
  return prepared;
}

std::vector<Outcome> Store::write(std::span<const Write> writes, bool probes) {
  // Whatever becomes of the commit, the hub has let go of these.
  for (const Write& write : writes) {
    if (const auto* release = std::get_if<ReleaseRoom>(&write))
      tracked_[release->room].open = false;
  }

  std::vector<Outcome> outcomes;
  v1::Batch batch;
  if (probes) add_entry(batch, RoomId{}, Seq{}, std::string(probe_bytes, '\0'));
  SQLite::Transaction transaction(database_);
  for (const Write& write : writes) {
    if (const auto* append = std::get_if<Append>(&write)) {
      outcomes.push_back(store(*append) ? Outcome::stored : Outcome::conflict);
      if (outcomes.back() == Outcome::stored && !append->checkpoint) {
        add_entry(batch, append->room, append->seq, append->entry);
      }
    } else if (const auto* save = std::get_if<SaveRoom>(&write)) {
      update_room(save->room, save->checkpoint);
    } else {
      touch_room(std::get<ReleaseRoom>(write).room);
    }
  }
  const std::int64_t log_row = batch.entries().empty() ? 0 : add_to_log(batch.SerializeAsString());
  transaction.commit();

  auto outcome = outcomes.begin();
  for (const Write& write : writes) {
    if (!std::holds_alternative<Append>(write) || *outcome++ == Outcome::stored) {
      remember(write, log_row);
    }
  }
  return outcomes;
}

// False for a conflict. An entry without a checkpoint is left for the log.
bool Store::store(const Append& append) {
  if (append.after == Seq{}) return insert_room(append.room, append.checkpoint.value());
  const auto tracked = tracked_.find(append.room);
  if (tracked == tracked_.end() || tracked->second.head != append.after) return false;

  if (append.checkpoint) update_room(append.room, *append.checkpoint);
  if (append.game) {
    auto& insert = statement(
        "INSERT OR REPLACE INTO games (id, ended_at, record) VALUES (:id, :now, :record)");
    insert.bind(":id", append.game->id);
    insert.bind(":now", now_ms());
    bind_blob(insert, ":record", append.game->record);
    insert.exec();
  }
  return true;
}

bool Store::insert_room(RoomId room, const Checkpoint& checkpoint) {
  auto& insert = statement(
      "INSERT INTO rooms (id, code, seq, matching, attended_by, active_at, listing, snapshot) "
      "VALUES (:id, :code, :seq, :matching, :attended_by, :now, :listing, :snapshot) "
      "ON CONFLICT DO NOTHING");
  bind_room(insert, room, checkpoint);
  insert.bind(":code", checkpoint.code);
  return insert.exec() == 1;
}

void Store::update_room(RoomId room, const Checkpoint& checkpoint) {
  if (checkpoint.ended) {
    auto& remove = statement("DELETE FROM rooms WHERE id = ?");
    remove.bind(1, key(room));
    remove.exec();
    return;
  }
  auto& update = statement(
      "UPDATE rooms SET seq = :seq, matching = :matching, attended_by = :attended_by, "
      "active_at = :now, listing = :listing, snapshot = :snapshot, tail = NULL "
      "WHERE id = :id AND seq <= :seq");
  bind_room(update, room, checkpoint);
  update.exec();
}

void Store::touch_room(RoomId room) {
  auto& touch = statement("UPDATE rooms SET active_at = ? WHERE id = ?");
  touch.bind(1, now_ms());
  touch.bind(2, key(room));
  touch.exec();
}

std::int64_t Store::add_to_log(const std::string& batch) {
  auto& insert = statement("INSERT INTO log (batch) VALUES (:batch)");
  bind_blob(insert, ":batch", batch);
  insert.exec();
  return database_.getLastInsertRowid();
}

// Brings what is in memory into line with a write that has been committed.
void Store::remember(const Write& write, std::int64_t log_row) {
  if (const auto* append = std::get_if<Append>(&write)) {
    Tracked& room = tracked_[append->room];
    room.head = append->seq;
    if (append->checkpoint) {
      room.logged_from = 0;
    } else if (room.logged_from == 0) {
      room.logged_from = log_row;
    }
    if (append->after == Seq{}) ++rooms_;
    if (append->checkpoint && append->checkpoint->ended) {
      --rooms_;
      tracked_.erase(append->room);
    }
  } else if (const auto* save = std::get_if<SaveRoom>(&write)) {
    const auto room = tracked_.find(save->room);
    if (room != tracked_.end() && room->second.head == save->checkpoint.seq) {
      room->second.logged_from = 0;
    }
  }
}

tl::expected<Stored, ReadError> Store::open(const std::string& code) {
  const bool wants_match = code == matching_code;
  auto& query = statement(wants_match ? "SELECT id, seq, snapshot, tail FROM rooms WHERE matching"
                                      : "SELECT id, seq, snapshot, tail FROM rooms WHERE code = ?");
  if (!wants_match) query.bind(1, code);
  auto row = first_row(query);
  if (!row) return tl::unexpected(ReadError::not_found);

  Stored stored{RoomId{std::stoull(row->at(0))}, std::move(row->at(2)), {}};
  const auto seq = static_cast<Seq>(std::stoul(row->at(1)));
  Tracked& tracked = tracked_[stored.room];
  tracked.open = true;
  tracked.head = std::max(tracked.head, seq);
  const v1::Batch tail = batch_in(row->at(3));
  for (const v1::Logged& logged : tail.entries()) stored.entries.push_back(logged.entry());
  if (tracked.logged_from == 0) return stored;

  scan_log(tracked.logged_from, [&](const v1::Logged& logged) {
    if (RoomId{logged.room()} == stored.room && Seq{logged.seq()} > seq) {
      stored.entries.push_back(logged.entry());
    }
  });
  return stored;
}

// With one node there is seldom anything to read, and entries that a checkpoint covers are gone.
tl::expected<std::vector<std::string>, ReadError> Store::read(RoomId room, Seq after) {
  const auto tracked = tracked_.find(room);
  if (tracked == tracked_.end()) return tl::unexpected(ReadError::not_found);
  std::vector<std::string> entries;
  if (tracked->second.head > after && tracked->second.logged_from != 0) {
    scan_log(tracked->second.logged_from, [&](const v1::Logged& logged) {
      if (RoomId{logged.room()} == room && Seq{logged.seq()} == next(after)) {
        entries.push_back(logged.entry());
        after = next(after);
      }
    });
  }
  if (after < tracked->second.head) return tl::unexpected(ReadError::not_found);
  return entries;
}

void Store::scan_log(std::int64_t from, const std::function<void(const v1::Logged&)>& visit) {
  SQLite::Statement query(database_, "SELECT batch FROM log WHERE id >= ? ORDER BY id");
  query.bind(1, from);
  while (query.executeStep()) {
    const v1::Batch batch = batch_in(query.getColumn(0).getString());
    std::ranges::for_each(batch.entries(), visit);
  }
}

Sweep Store::sweep(Retention retention) {
  // A released room has entries in the log only if its last save failed.
  const auto pins_log = [](const auto& room) {
    return !room.second.open && room.second.logged_from != 0;
  };
  if (std::ranges::any_of(tracked_, pins_log)) gather_log();
  std::erase_if(tracked_, [](const auto& room) { return !room.second.open; });

  std::int64_t needed_from = std::numeric_limits<std::int64_t>::max();
  for (const auto& [id, room] : tracked_) {
    if (room.logged_from != 0) needed_from = std::min(needed_from, room.logged_from);
  }
  SQLite::Transaction transaction(database_);
  auto& trim = statement("DELETE FROM log WHERE id < min(?, (SELECT min(id) FROM log) + ?)");
  trim.bind(1, needed_from);
  trim.bind(2, log_rows_per_sweep);
  trim.exec();
  remove_records(now_ms() - retention.records.count());
  transaction.commit();

  Sweep swept{.rooms = rooms_};
  auto& stale =
      statement("SELECT id, code FROM rooms WHERE active_at < ? ORDER BY active_at LIMIT ?");
  stale.bind(1, now_ms() - retention.rooms.count());
  stale.bind(2, stale_rooms_per_sweep);
  while (stale.executeStep()) {
    const RoomId room{static_cast<std::uint64_t>(stale.getColumn(0).getInt64())};
    if (!tracked_.contains(room)) swept.stale_codes.push_back(stale.getColumn(1).getString());
  }
  return swept;
}

// Games are numbered in order of ending, so this looks no further than the first that is kept.
void Store::remove_records(std::int64_t ended_before) {
  std::int64_t last_old = 0;
  auto& oldest = statement("SELECT number, ended_at FROM games ORDER BY number LIMIT ?");
  oldest.bind(1, records_per_sweep);
  while (oldest.executeStep() && oldest.getColumn(1).getInt64() < ended_before) {
    last_old = oldest.getColumn(0).getInt64();
  }
  oldest.reset();
  auto& remove = statement("DELETE FROM games WHERE number <= ?");
  remove.bind(1, last_old);
  remove.exec();
}

// Moves what the rooms still need of the log into their tails, and empties it.
void Store::gather_log() {
  struct Gathered {
    Seq seq{};
    std::string tail;
    bool grew = false;
  };
  std::unordered_map<RoomId, std::optional<Gathered>> rooms;
  const auto look_up = [&](RoomId room) -> std::optional<Gathered> {
    auto& query = statement("SELECT seq, tail FROM rooms WHERE id = ?");
    query.bind(1, key(room));
    const auto row = first_row(query);
    if (!row) return std::nullopt;
    return Gathered{static_cast<Seq>(std::stoul(row->at(0))), row->at(1)};
  };

  SQLite::Transaction transaction(database_);
  scan_log(0, [&](const v1::Logged& logged) {
    const RoomId id{logged.room()};
    if (!rooms.contains(id)) rooms[id] = look_up(id);
    std::optional<Gathered>& room = rooms[id];
    if (!room || Seq{logged.seq()} <= room->seq) return;
    v1::Batch one;
    *one.add_entries() = logged;
    one.AppendToString(&room->tail);
    room->seq = Seq{logged.seq()};
    room->grew = true;
  });
  for (const auto& [id, room] : rooms) {
    if (!room || !room->grew) continue;
    auto& update = statement("UPDATE rooms SET seq = :seq, tail = :tail WHERE id = :id");
    update.bind(":id", key(id));
    update.bind(":seq", number(room->seq));
    bind_blob(update, ":tail", room->tail);
    update.exec();
  }
  if (!rooms.empty()) database_.exec("DELETE FROM log");
  transaction.commit();
  for (auto& [id, room] : tracked_) room.logged_from = 0;
}

}  // namespace ladders
