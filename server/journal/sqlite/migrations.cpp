#include "server/journal/sqlite/migrations.hpp"

#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <array>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "ladders/v1/journal.pb.h"
#include "server/journal/checksum.hpp"

namespace ladders {
namespace {

constexpr const char* first_tables = R"(
-- A room is its snapshot, then its tail, then whatever the log has of it after `seq`.
CREATE TABLE rooms (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE,
  seq INTEGER NOT NULL,          -- the last in the snapshot and tail
  matching INTEGER NOT NULL,
  attended_by INTEGER NOT NULL,
  active_at INTEGER NOT NULL,    -- Unix milliseconds
  listing BLOB,                  -- ladders.v1.Listing
  snapshot BLOB NOT NULL,        -- ladders.v1.Snapshot
  tail BLOB                      -- ladders.v1.Batch: entries gathered from the log
);
CREATE INDEX rooms_by_age ON rooms (active_at);
CREATE INDEX rooms_listed ON rooms (attended_by, active_at) WHERE listing IS NOT NULL;
CREATE UNIQUE INDEX rooms_matching ON rooms (matching) WHERE matching;

-- The moves of all rooms, one row a commit, until snapshots have caught up with them.
CREATE TABLE log (
  id INTEGER PRIMARY KEY,
  batch BLOB NOT NULL            -- ladders.v1.Batch
);

CREATE TABLE games (
  number INTEGER PRIMARY KEY,    -- in order of ending
  id TEXT NOT NULL UNIQUE,
  ended_at INTEGER NOT NULL,     -- Unix milliseconds
  record BLOB NOT NULL           -- ladders.v1.Record
);
)";

constexpr const char* deck_table = R"(
CREATE TABLE decks (
  room INTEGER PRIMARY KEY,
  deck BLOB NOT NULL             -- ladders.v1.Questions
);
CREATE TRIGGER decks_go_with_rooms AFTER DELETE ON rooms
BEGIN DELETE FROM decks WHERE room = old.id; END;
)";

void set_format(SQLite::Database& database, int format) {
  database.exec(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, format));
}

void make_tables(SQLite::Database& database) {
  SQLite::Transaction transaction(database);
  database.exec(first_tables);
  set_format(database, 1);
  transaction.commit();
}

// One that cannot be read stays as it is, and so is found to be damaged.
std::string with_sealed_entries(std::string_view bytes) {
  v1::Batch batch;
  if (!batch.ParseFromString(std::string(bytes))) return std::string(bytes);
  for (v1::Logged& logged : *batch.mutable_entries()) {
    if (!has_seal(logged.entry())) logged.set_entry(sealed(logged.entry()));
  }
  return batch.SerializeAsString();
}

std::string sealed_batch(std::string_view bytes) { return sealed(with_sealed_entries(bytes)); }

// A few megabytes to a commit, so that the disk needs no room for a second copy of the journal.
void seal_column(SQLite::Database& database, const char* table, const char* column,
                 std::string (*seal)(std::string_view)) {
  constexpr std::size_t bytes_a_commit = 4 << 20;
  SQLite::Statement next(database,
                         fmt::format("SELECT rowid, {1} FROM {0} WHERE rowid > ? AND {1} NOT NULL "
                                     "ORDER BY rowid",
                                     table, column));
  SQLite::Statement update(database,
                           fmt::format("UPDATE {} SET {} = ? WHERE rowid = ?", table, column));
  for (std::int64_t after = std::numeric_limits<std::int64_t>::min();;) {
    std::vector<std::pair<std::int64_t, std::string>> rows;
    next.bind(1, after);
    for (std::size_t bytes = 0; bytes < bytes_a_commit && next.executeStep();) {
      const std::string stored = next.getColumn(1).getString();
      if (has_seal(stored)) continue;
      bytes += rows.emplace_back(next.getColumn(0).getInt64(), seal(stored)).second.size();
    }
    next.reset();
    if (rows.empty()) return;

    SQLite::Transaction transaction(database);
    for (const auto& [row, bytes] : rows) {
      update.bindNoCopy(1, bytes.data(), static_cast<int>(bytes.size()));
      update.bind(2, row);
      update.exec();
      update.reset();
    }
    transaction.commit();
    after = rows.back().first;
  }
}

// The first release passes over seals, so it can still open a journal that is half done.
void add_checksums_and_decks(SQLite::Database& database) {
  seal_column(database, "games", "record", sealed);
  seal_column(database, "rooms", "snapshot", sealed);
  seal_column(database, "rooms", "tail", with_sealed_entries);
  seal_column(database, "log", "batch", sealed_batch);
  SQLite::Transaction transaction(database);
  database.exec("ALTER TABLE log ADD COLUMN copy BLOB; UPDATE log SET copy = batch");
  database.exec(deck_table);
  set_format(database, 2);
  transaction.commit();
}

// Step N takes a journal from format N to N + 1. A released step is never changed.
constexpr std::array steps{make_tables, add_checksums_and_decks};
static_assert(steps.size() == latest_format);

}  // namespace

void migrate(SQLite::Database& database, int from_format) {
  if (from_format > 0 && from_format < latest_format) {
    spdlog::info("Bringing the journal from format {} to {}.", from_format, latest_format);
  }
  for (int step = from_format; step < latest_format; ++step) steps.at(step)(database);
}

}  // namespace ladders
