#include "server/journal/sqlite/store.hpp"

#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

#include <algorithm>
#include <chrono>
#include <limits>

namespace ladders {
namespace {

constexpr int stale_rooms_per_sweep = 100;
constexpr int records_per_sweep = 2'000;
constexpr std::size_t probe_bytes = std::size_t{128} * 1024;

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

Seq seq_in(const SQLite::Column& column) { return static_cast<Seq>(column.getInt64()); }

// A commit is written and then synced. If the disk refused the bytes, there is none to be found.
Outcome outcome_of_failed_commit(const SQLite::Exception& error) {
  const bool unwritten =
      error.getErrorCode() == SQLITE_FULL || error.getExtendedErrorCode() == SQLITE_IOERR_WRITE;
  return unwritten ? Outcome::failed : Outcome::unknown;
}

void add_entry(v1::Batch& batch, RoomId room, Seq seq, const std::string& entry) {
  v1::Logged& logged = *batch.add_entries();
  logged.set_room(number(room));
  logged.set_seq(number(seq));
  logged.set_entry(entry);
}

}  // namespace

Store::Store(const std::filesystem::path& folder)
    : folder_(folder), lock_(folder), database_(open_journal_file(folder)) {
  gather_log();
  rooms_ = database_.execAndGet("SELECT count(*) FROM rooms").getInt64();
}

SQLite::Statement& Store::statement(const char* sql) {
  SQLite::Statement& prepared = statements_.try_emplace(sql, database_, sql).first->second;
  prepared.tryReset();
  return prepared;
}

tl::expected<std::vector<Outcome>, WriteFailure> Store::write(std::span<const Write> writes,
                                                              bool probes) {
  // Whatever becomes of the commit, the hub has let go of these.
  for (const Write& write : writes) {
    if (!std::holds_alternative<ReleaseRoom>(write) &&
        !std::holds_alternative<DiscardRoom>(write)) {
      continue;
    }
    const auto room = tracked_.find(std::visit([](const auto& each) { return each.room; }, write));
    if (room != tracked_.end()) room->second.open = false;
  }
  if (!files_.in_place()) {
    return tl::unexpected(WriteFailure{"its files have been deleted, moved or replaced"});
  }
  std::vector<Outcome> outcomes;
  if (writes.empty() && !probes) return outcomes;

  std::int64_t log_row = 0;
  bool committing = false;
  try {
    v1::Batch batch;
    if (probes) add_entry(batch, RoomId{}, Seq{}, std::string(probe_bytes, '\0'));
    SQLite::Transaction transaction(database_);
    outcomes = store(writes, batch);
    if (!batch.entries().empty()) log_row = log_.add(batch);
    committing = true;
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    return tl::unexpected(WriteFailure{
        cause_of(error, folder_), committing ? outcome_of_failed_commit(error) : Outcome::failed});
  }

  auto outcome = outcomes.begin();
  for (const Write& write : writes) {
    if (!std::holds_alternative<Append>(write) || *outcome++ == Outcome::stored) {
      remember(write, log_row);
    }
  }
  return outcomes;
}

std::vector<Outcome> Store::store(std::span<const Write> writes, v1::Batch& for_log) {
  std::vector<Outcome> outcomes;
  for (const Write& write : writes) {
    if (const auto* append = std::get_if<Append>(&write)) {
      outcomes.push_back(store(*append) ? Outcome::stored : Outcome::conflict);
      if (outcomes.back() != Outcome::stored) continue;
      if (!append->checkpoint) add_entry(for_log, append->room, append->seq, append->entry);
      if (append->deck) put_deck(append->room, *append->deck);
    } else if (const auto* save = std::get_if<SaveRoom>(&write)) {
      update_room(save->room, save->checkpoint);
    } else if (const auto* release = std::get_if<ReleaseRoom>(&write)) {
      touch_room(release->room);
    } else {
      remove_room(std::get<DiscardRoom>(write).room);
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
  if (checkpoint.ended) return remove_room(room);
  auto& update = statement(
      "UPDATE rooms SET seq = :seq, matching = :matching, attended_by = :attended_by, "
      "active_at = :now, listing = :listing, snapshot = :snapshot, tail = NULL "
      "WHERE id = :id AND seq <= :seq");
  bind_room(update, room, checkpoint);
  update.exec();
}

void Store::put_deck(RoomId room, const std::string& deck) {
  auto& put = statement("INSERT OR REPLACE INTO decks (room, deck) VALUES (:id, :deck)");
  put.bind(":id", key(room));
  bind_blob(put, ":deck", deck);
  put.exec();
}

void Store::touch_room(RoomId room) {
  auto& touch = statement("UPDATE rooms SET active_at = ? WHERE id = ?");
  touch.bind(1, now_ms());
  touch.bind(2, key(room));
  touch.exec();
}

void Store::remove_room(RoomId room) {
  auto& remove = statement("DELETE FROM rooms WHERE id = ?");
  remove.bind(1, key(room));
  remove.exec();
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
  } else if (const auto* discard = std::get_if<DiscardRoom>(&write)) {
    rooms_ -= tracked_.erase(discard->room);
  }
}

tl::expected<Stored, ReadError> Store::open(const std::string& code) {
  const bool wants_match = code == matching_code;
  auto& row = statement(
      wants_match
          ? "SELECT id, code, seq, matching, snapshot, tail, NULL AS deck FROM rooms WHERE matching"
          : "SELECT id, code, seq, matching, snapshot, tail, deck FROM rooms LEFT JOIN decks ON "
            "room = id WHERE code = ?");
  if (!wants_match) row.bind(1, code);
  if (!row.executeStep()) return tl::unexpected(ReadError::not_found);
  Stored stored{.room = static_cast<RoomId>(row.getColumn("id").getInt64()),
                .snapshot = row.getColumn("snapshot").getString(),
                .code = row.getColumn("code").getString(),
                .matching = row.getColumn("matching").getInt64() != 0,
                .deck = row.getColumn("deck").getString()};
  const Seq seq = seq_in(row.getColumn("seq"));
  // If the tail is damaged, the entries fall short of `stored.seq`.
  v1::Batch tail;
  if (!tail.ParseFromString(row.getColumn("tail").getString())) tail.Clear();
  // Until then it holds a read lock.
  row.reset();

  Tracked& tracked = tracked_[stored.room];
  tracked.open = true;
  stored.seq = tracked.head = std::max(tracked.head, seq);
  for (const v1::Logged& logged : tail.entries()) stored.entries.push_back(logged.entry());
  if (tracked.logged_from == 0) return stored;

  log_.scan(tracked.logged_from, [&](const v1::Logged& logged) {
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
    log_.scan(tracked->second.logged_from, [&](const v1::Logged& logged) {
      if (RoomId{logged.room()} == room && Seq{logged.seq()} == next(after)) {
        entries.push_back(logged.entry());
        after = next(after);
      }
    });
  }
  if (after < tracked->second.head) return tl::unexpected(ReadError::not_found);
  return entries;
}

bool Store::forget(const std::string& game_id) {
  auto& remove = statement("DELETE FROM games WHERE id = ?");
  remove.bind(1, game_id);
  return remove.exec() > 0;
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
  log_.trim(needed_from);
  remove_records(retention.records);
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

// Games are numbered in order of ending, so this looks no further than the first that is kept. One
// from the future, which a wrong clock stored, is passed over.
void Store::remove_records(std::chrono::milliseconds retention) {
  const std::int64_t now = now_ms();
  const std::int64_t kept_from = now - retention.count();
  std::int64_t last_old = 0;
  auto& oldest = statement("SELECT number, ended_at FROM games ORDER BY number LIMIT ?");
  oldest.bind(1, records_per_sweep);
  while (oldest.executeStep()) {
    const std::int64_t ended_at = oldest.getColumn(1).getInt64();
    if (ended_at >= kept_from && ended_at <= now) break;
    if (ended_at < kept_from) last_old = oldest.getColumn(0).getInt64();
  }
  oldest.reset();
  auto& remove = statement("DELETE FROM games WHERE number <= ? AND ended_at < ?");
  remove.bind(1, last_old);
  remove.bind(2, kept_from);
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
    if (!query.executeStep()) return std::nullopt;
    Gathered found{seq_in(query.getColumn(0)), query.getColumn(1).getString()};
    query.reset();
    return found;
  };

  SQLite::Transaction transaction(database_);
  log_.scan(0, [&](const v1::Logged& logged) {
    const RoomId id{logged.room()};
    if (!rooms.contains(id)) rooms[id] = look_up(id);
    std::optional<Gathered>& room = rooms[id];
    if (!room || Seq{logged.seq()} <= room->seq) return;
    v1::Batch one;
    *one.add_entries() = logged;
    room->tail += one.SerializeAsString();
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
  if (!rooms.empty()) log_.clear();
  transaction.commit();
  for (auto& [id, room] : tracked_) room.logged_from = 0;
}

}  // namespace ladders
