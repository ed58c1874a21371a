#include "server/journal/sqlite/file.hpp"

#include <SQLiteCpp/Transaction.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <utility>

#include "server/journal/storage.hpp"

namespace ladders {
namespace {

namespace fs = std::filesystem;

constexpr const char* file_name = "journal.db";
constexpr int busy_timeout_ms = 1000;
// "LADD", in the file's header.
constexpr int application_id = 0x4C414444;

// Step N takes a journal from format N to N + 1. A released step is never changed.
constexpr auto migrations = std::to_array<const char*>({
    R"(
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
)",
});

// A larger file has only its log checked, so that start-up does not follow its history.
constexpr std::uintmax_t wholly_checked_bytes = 32 << 20;

[[noreturn]] void refuse(const fs::path& file, std::string_view why) {
  throw JournalRefused(fmt::format("The journal {} {}", file.string(), why));
}

[[noreturn]] void refuse_damaged(const fs::path& file, std::string_view detail) {
  refuse(file, fmt::format("is damaged ({}). It has been left as it is: restore a backup, or move "
                           "it away to start afresh.",
                           detail));
}

int pragma(SQLite::Database& database, const std::string& name) {
  return database.execAndGet("PRAGMA " + name).getInt();
}

// Only reads. Returns the format's version, which is 0 for a new file.
int inspect(SQLite::Database& database, const fs::path& file) {
  const int version = pragma(database, "user_version");
  const bool is_new = database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
  if (std::cmp_greater(version, migrations.size())) {
    refuse(file, fmt::format("has format {}, from a newer release; this one reads up to {}. "
                             "Upgrade ladders-server, or choose another --data folder.",
                             version, migrations.size()));
  }
  if (is_new && version == 0) return 0;
  if (version < 1 || pragma(database, "application_id") != application_id) {
    refuse(file, "is some other program's database. Choose another --data folder.");
  }
  const bool is_small = fs::file_size(file) <= wholly_checked_bytes;
  const char* check = is_small ? "PRAGMA quick_check(1)" : "PRAGMA quick_check(log)";
  if (database.execAndGet(check).getString() != "ok") {
    refuse_damaged(file, "it fails SQLite's integrity check");
  }
  return version;
}

bool is_blank(const fs::path& file) { return !fs::exists(file) || fs::is_empty(file); }

SQLite::Database open_and_migrate(const fs::path& file) {
  const fs::path log = file.string() + "-wal";
  // SQLite would delete the log and start afresh.
  if (is_blank(file) && !is_blank(log)) {
    refuse_damaged(file, "it is empty or missing, yet has a write-ahead log");
  }
  constexpr auto owner_only = fs::perms::owner_read | fs::perms::owner_write;
  // SQLite gives its side files the permissions of this one.
  if (!fs::exists(file)) {
    std::ofstream(file).close();
    fs::permissions(file, owner_only);
  }
  // Closing would otherwise move a crashed server's write-ahead log into a file that is refused.
  const bool has_log = fs::exists(log);
  SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX,
                            busy_timeout_ms);
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, nullptr);
  const int version = inspect(database, file);
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);

  for (const char* suffix : {"", "-wal", "-shm"}) {
    const fs::path each = file.string() + suffix;
    if (fs::exists(each)) fs::permissions(each, owner_only);
  }
  database.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8388608;"
      "PRAGMA secure_delete = OFF; PRAGMA cache_size = -128");
  for (std::size_t step = version; step < migrations.size(); ++step) {
    SQLite::Transaction transaction(database);
    database.exec(migrations[step]);
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                              application_id, step + 1));
    transaction.commit();
  }
  return database;
}

int open_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  const int descriptor = error ? -1 : ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) {
    throw JournalError(fmt::format("Cannot use {} as the data folder: {}.", folder.string(),
                                   error ? error.message() : std::strerror(errno)));
  }
  return descriptor;
}

}  // namespace

FolderLock::FolderLock(const fs::path& folder) : descriptor_(open_folder(folder)) {
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  ::close(descriptor_);
  throw JournalError(
      fmt::format("The journal in {} is in use by another server. Stop that one, or choose another "
                  "--data folder.",
                  folder.string()));
}

FolderLock::~FolderLock() { ::close(descriptor_); }

SQLite::Database open_journal_file(const fs::path& folder) {
  const fs::path file = folder / file_name;
  try {
    return open_and_migrate(file);
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) refuse_damaged(file, error.what());
    refuse(file, fmt::format("cannot be opened: {}.", error.what()));
  } catch (const fs::filesystem_error& error) {
    refuse(file, fmt::format("cannot be opened: {}.", error.code().message()));
  }
}

SQLite::Database open_journal_file_to_read(const fs::path& folder) {
  SQLite::Database database((folder / file_name).string(),
                            SQLite::OPEN_READONLY | SQLite::OPEN_NOMUTEX, busy_timeout_ms);
  database.exec("PRAGMA cache_size = -128");
  return database;
}

}  // namespace ladders
