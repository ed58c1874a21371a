// The SQLite journal's tables. Every call blocks, and a read throws if SQLite fails. One thread at
// a time.
//
// Finding a room's place in an index for every move would cost more than sending the move. So the
// entries of one commit go into one row at the end of a log, and a room's own row is written
// only with a checkpoint. The log is trimmed behind the checkpoints, and at start-up what is left
// of it is gathered into the rooms' rows.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "server/journal/journal.hpp"
#include "server/journal/sqlite/file.hpp"
#include "server/journal/sqlite/log.hpp"

namespace ladders {

struct SaveRoom {
  RoomId room{};
  Checkpoint checkpoint;
};

struct ReleaseRoom {
  RoomId room{};
};

struct DiscardRoom {
  RoomId room{};
};

using Write = std::variant<Append, SaveRoom, ReleaseRoom, DiscardRoom>;

struct WriteFailure {
  std::string cause;
  // Of each of its appends.
  Outcome outcome = Outcome::failed;
};

class Store {
public:
  explicit Store(const std::filesystem::path& folder);

  // One commit, which gives the outcome of each append, in order. A probe pads it, since a few
  // bytes can fit on a disk that has no room for the next commit. With neither writes nor a probe,
  // it only checks that the files are in place.
  tl::expected<std::vector<Outcome>, WriteFailure> write(std::span<const Write> writes,
                                                         bool probes);

  tl::expected<Stored, ReadError> open(const std::string& code);
  tl::expected<std::vector<std::string>, ReadError> read(RoomId room, Seq after);
  bool forget(const std::string& game_id);
  Sweep sweep(Retention retention);

private:
  // A room that is open, or was until the last sweep.
  struct Tracked {
    Seq head{};
    // The first row of the log that it needs; 0 if none.
    std::int64_t logged_from = 0;
    bool open = true;
  };

  // Prepared once, and reset for each use.
  SQLite::Statement& statement(const char* sql);

  std::vector<Outcome> store(std::span<const Write> writes, v1::Batch& for_log);
  bool store(const Append& append);
  bool insert_room(RoomId room, const Checkpoint& checkpoint);
  void update_room(RoomId room, const Checkpoint& checkpoint);
  void put_deck(RoomId room, const std::string& deck);
  void touch_room(RoomId room);
  void remove_room(RoomId room);
  void remember(const Write& write, std::int64_t log_row);
  void remove_records(std::chrono::milliseconds retention);
  void gather_log();

  const std::filesystem::path folder_;
  // Taken before the database is opened, and given up after it is closed.
  FolderLock lock_;
  SQLite::Database database_;
  Log log_{database_};
  const FileWatch files_{folder_};
  // By the address of their text.
  std::unordered_map<const char*, SQLite::Statement> statements_;
  // It holds only what has been committed, and an append is compared with the head here.
  std::unordered_map<RoomId, Tracked> tracked_;
  // The number of rows in `rooms`.
  std::size_t rooms_ = 0;
};

}  // namespace ladders
