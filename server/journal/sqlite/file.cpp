#include "server/journal/sqlite/file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <set>
#include <system_error>

#include "server/journal/sqlite/migrations.hpp"
#include "server/journal/storage.hpp"

namespace ladders {
namespace {

namespace fs = std::filesystem;

constexpr const char* file_name = "journal.db";
constexpr int busy_timeout_ms = 1000;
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

bool passes(SQLite::Database& database, const char* check) {
  return database.execAndGet(check).getString() == "ok";
}

bool is_small(const fs::path& file) { return fs::file_size(file) <= wholly_checked_bytes; }

// Only reads. Returns the format's version, which is 0 for a new file.
int inspect(SQLite::Database& database, const fs::path& file) {
  const int version = pragma(database, "user_version");
  const bool is_new = database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
  if (version > latest_format) {
    refuse(file, fmt::format("has format {}, from a newer release; this one reads up to {}. "
                             "Upgrade ladders-server, or choose another --data folder.",
                             version, latest_format));
  }
  if (is_new && version == 0) return 0;
  if (version < 1 || pragma(database, "application_id") != application_id) {
    refuse(file, "is some other program's database. Choose another --data folder.");
  }
  const char* check = is_small(file) ? "PRAGMA quick_check(1)" : "PRAGMA quick_check(log)";
  if (!passes(database, check)) refuse_damaged(file, "it fails SQLite's integrity check");
  return version;
}

// The quick check does not compare an index with its table, and a wrong one would fail commits.
void mend_indexes(SQLite::Database& database, const fs::path& file) {
  if (!is_small(file) || passes(database, "PRAGMA integrity_check(1)")) return;
  spdlog::warn("An index of the journal is damaged, and is being rebuilt. Check the disk.");
  database.exec("REINDEX");
}

std::set<std::string> columns_in(SQLite::Database& database) {
  SQLite::Statement rows(database, R"(
    SELECT printf('%s %s %s %d %d', owner.name, each.name, each.type, each."notnull", each.pk)
    FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS each)");
  std::set<std::string> columns;
  while (rows.executeStep()) columns.insert(rows.getColumn(0).getString());
  return columns;
}

// Tables are defined by text in the file, where damage can rename a column and pass every check.
void check_columns(SQLite::Database& database, const fs::path& file) {
  SQLite::Database fresh(":memory:", SQLite::OPEN_READWRITE);
  migrate(fresh, 0);
  if (!std::ranges::includes(columns_in(database), columns_in(fresh))) {
    refuse_damaged(file, "its tables do not have the right columns");
  }
}

// SQLite gives its side files the permissions of this one.
void create_privately(const fs::path& file) {
  const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category());
  ::close(descriptor);
}

bool is_blank(const fs::path& file) { return !fs::exists(file) || fs::is_empty(file); }

SQLite::Database open_and_migrate(const fs::path& file) {
  const fs::path log = file.string() + "-wal";
  // SQLite would delete the log and start afresh.
  if (is_blank(file) && !is_blank(log)) {
    refuse_damaged(file, "it is empty or missing, yet has a write-ahead log");
  }
  if (!fs::exists(file)) create_privately(file);
  // Closing would otherwise move a crashed server's write-ahead log into a file that is refused.
  const bool has_log = fs::exists(log);
  SQLite::Database database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX,
                            busy_timeout_ms);
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, nullptr);
  const int version = inspect(database, file);
  sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);

  for (const char* suffix : {"", "-wal", "-shm"}) {
    const fs::path each = file.string() + suffix;
    if (fs::exists(each)) fs::permissions(each, fs::perms::owner_read | fs::perms::owner_write);
  }
  database.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8388608;"
      "PRAGMA secure_delete = OFF; PRAGMA cache_size = -128");
  mend_indexes(database, file);
  migrate(database, version);
  check_columns(database, file);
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

// With less room than the next commit may need, or for no more files.
bool is_full(const fs::path& folder) {
  constexpr std::uint64_t least_bytes = 256 << 10;
  struct statvfs disk{};
  return ::statvfs(folder.c_str(), &disk) == 0 && disk.f_blocks > 0 &&
         (disk.f_bavail * disk.f_frsize < least_bytes || (disk.f_files > 0 && disk.f_favail == 0));
}

// Zeros, if it is not there.
std::pair<std::uint64_t, std::uint64_t> identity_of(const fs::path& file) {
  struct stat status{};
  ::stat(file.c_str(), &status);
  return {status.st_dev, status.st_ino};
}

// The server may well start at another try, so its status is not that of a refusal.
[[noreturn]] void fail_for_now(const fs::path& file, std::string_view cause) {
  throw JournalError(fmt::format("The journal {} cannot be opened: {}.", file.string(), cause));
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
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_CONSTRAINT) {
      refuse_damaged(file, error.what());
    }
    if (code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_BUSY || is_full(folder)) {
      fail_for_now(file, cause_of(error, folder));
    }
    refuse(file, fmt::format("cannot be opened: {}.", error.what()));
  } catch (const std::system_error& error) {
    const int code = error.code().value();
    if (code == ENOSPC || code == EDQUOT || code == EIO) fail_for_now(file, error.code().message());
    refuse(file, fmt::format("cannot be opened: {}.", error.code().message()));
  }
}

SQLite::Database open_journal_file_to_read(const fs::path& folder) {
  SQLite::Database database((folder / file_name).string(),
                            SQLite::OPEN_READONLY | SQLite::OPEN_NOMUTEX, busy_timeout_ms);
  database.exec("PRAGMA cache_size = -128");
  return database;
}

FileWatch::FileWatch(const fs::path& folder)
    : files_{folder / file_name, folder / (std::string(file_name) + "-wal")},
      identities_{identity_of(files_[0]), identity_of(files_[1])} {}

bool FileWatch::in_place() const {
  return std::ranges::equal(files_, identities_, {}, identity_of);
}

std::string cause_of(const std::exception& error, const fs::path& folder) {
  return is_full(folder) ? "there is no space left on its disk" : error.what();
}

}  // namespace ladders
