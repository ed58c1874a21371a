// A second, read-only connection to journal.db. In WAL mode it and the writer never wait for each
// other.
#include "server/journal/sqlite/archive.hpp"

#include <SQLiteCpp/Statement.h>
#include <spdlog/spdlog.h>

#include "core/limits.hpp"
#include "server/journal/sqlite/file.hpp"
#include "server/loop/worker.hpp"

namespace ladders {
namespace {

class SqliteArchive final : public Archive {
public:
  SqliteArchive(boost::asio::io_context& loop, const std::filesystem::path& folder, NodeId node)
      : database_(open_journal_file_to_read(folder)), node_(node), worker_(loop) {}

  void list(Answer<std::vector<std::string>> answer) override {
    ask(answer, [this] {
      SQLite::Statement query(database_,
                              "SELECT listing FROM rooms WHERE listing IS NOT NULL AND "
                              "attended_by = ? AND (substr(listing, 1, 1) = x'00') = ? "
                              "ORDER BY active_at DESC LIMIT ?");
      query.bind(1, static_cast<std::int64_t>(node_));
      query.bind(3, static_cast<int>(limits::listed_rooms));
      std::vector<std::string> listings;
      for (const int is_quick : {0, 1}) {
        query.bind(2, is_quick);
        while (query.executeStep()) listings.push_back(query.getColumn(0).getString());
        query.reset();
      }
      return listings;
    });
  }

  void rooms(const std::string& after, Answer<std::vector<SavedRoom>> answer) override {
    ask(answer, [this, after] {
      SQLite::Statement query(
          database_,
          "SELECT code, snapshot, active_at FROM rooms WHERE code > ? ORDER BY code LIMIT ?");
      query.bind(1, after);
      query.bind(2, static_cast<int>(limits::admin_rooms_a_page));
      std::vector<SavedRoom> page;
      while (query.executeStep()) {
        page.push_back({query.getColumn(0).getString(), query.getColumn(1).getString(),
                        query.getColumn(2).getInt64()});
      }
      return page;
    });
  }

  void record(const std::string& game_id, Answer<std::string> answer) override {
    ask(answer, [this, game_id]() -> tl::expected<std::string, ReadError> {
      SQLite::Statement query(database_, "SELECT record FROM games WHERE id = ?");
      query.bind(1, game_id);
      if (!query.executeStep()) return tl::unexpected(ReadError::not_found);
      return query.getColumn(0).getString();
    });
  }

  void close() override { closed_ = true; }

private:
  template <class T, class Query>
  void ask(const Answer<T>& answer, const Query& query) {
    const auto job = [query]() -> tl::expected<T, ReadError> {
      try {
        return query();
      } catch (const SQLite::Exception& error) {
        spdlog::debug("Cannot read the room list or a record: {}", error.what());
        return tl::unexpected(ReadError::unavailable);
      }
    };
    const auto done = [this, answer](tl::expected<T, ReadError> found) {
      if (!closed_) answer(std::move(found));
    };
    worker_.post(job, done);
  }

  // Only for the worker's thread.
  SQLite::Database database_;
  // A room that another node attends is from an earlier run of this server, and is not listed.
  const NodeId node_;
  bool closed_ = false;
  // Last, so that its thread has ended before the rest is destroyed.
  Worker worker_;
};

}  // namespace

std::unique_ptr<Archive> open_sqlite_archive(boost::asio::io_context& loop,
                                             const std::filesystem::path& folder, NodeId node) {
  return std::make_unique<SqliteArchive>(loop, folder, node);
}

}  // namespace ladders
