// Reads wait while the connection is busy, and then all of one kind share a statement.
#include "server/journal/postgres/archive.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "server/journal/postgres/connector.hpp"
#include "server/journal/postgres/queries.hpp"
#include "server/journal/postgres/statements.hpp"

namespace ladders::postgres {
namespace {

class PostgresArchive final : public Archive {
public:
  PostgresArchive(boost::asio::io_context& io, std::string url)
      : io_(io), connector_(io, std::move(url)) {}
  ~PostgresArchive() override { disconnect(); }

  void list(Answer<std::vector<std::string>> answer) override {
    lists_.push_back(std::move(answer));
    run_next();
  }

  void record(const std::string& game_id, Answer<std::string> answer) override {
    records_.push_back({storable(game_id), std::move(answer)});
    run_next();
  }

  void close() override {
    closed_ = true;
    disconnect();
  }

private:
  struct RecordRead {
    std::string game_id;
    Answer<std::string> answer;
  };

  // The two kinds take turns, so that neither starves the other.
  void run_next() {
    if (closed_ || (lists_.empty() && records_.empty())) return;
    if (!connection_) return connect();
    if (connection_->busy()) return;
    listed_last_ = records_.empty() || (!lists_.empty() && !listed_last_);
    listed_last_ ? run_lists() : run_records();
  }

  void run_lists() {
    connection_->run(sql::list, {bigint(limits::listed_rooms)},
                     [this, answers = std::exchange(lists_, {})](const Result& rows) {
                       if (!rows) fail(rows.error());
                       for (const auto& answer : answers) {
                         rows ? answer(first_column(*rows)) : answer(unavailable);
                       }
                       run_next();
                     });
  }

  void run_records() {
    Column games(Type::text);
    for (const RecordRead& each : records_) games.add(each.game_id);
    connection_->run(sql::records, {games.encoded()},
                     [this, reads = std::exchange(records_, {})](const Result& rows) {
                       if (!rows) fail(rows.error());
                       for (int row = 0; const RecordRead& each : reads) {
                         each.answer(rows ? record_in(*rows, row++) : unavailable);
                       }
                       run_next();
                     });
  }

  static tl::expected<std::string, ReadError> record_in(const Rows& rows, int row) {
    if (rows.null(row, 0)) return tl::unexpected(ReadError::not_found);
    return rows.bytes(row, 0);
  }

  void connect() {
    if (connector_.busy()) return;
    connector_.connect([this](tl::expected<Handle, std::string> handle) {
      if (closed_) return;
      if (!handle) return fail({handle.error()});
      connection_ = std::make_shared<Connection>(
          io_, std::move(*handle),
          Connection::Events{.notified = [](std::string_view) {},
                             .lost = [this](const Failure& failure) { fail(failure); }});
      connection_->run_script(sql::session_settings,
                              [this](const Result& set) { set ? run_next() : fail(set.error()); });
    });
  }

  // Whatever is waiting fails too. The next read connects afresh.
  void fail(const Failure& failure) {
    spdlog::debug("The archive could not answer: {}", failure.cause);
    disconnect();
    for (const auto& answer : std::exchange(lists_, {})) answer(unavailable);
    for (const RecordRead& each : std::exchange(records_, {})) each.answer(unavailable);
  }

  void disconnect() {
    if (const auto connection = std::exchange(connection_, nullptr)) connection->close();
  }

  static constexpr tl::unexpected<ReadError> unavailable{ReadError::unavailable};

  boost::asio::io_context& io_;
  // Null until the first read, and after a failure.
  std::shared_ptr<Connection> connection_;
  // The reads that have yet to be sent.
  std::vector<Answer<std::vector<std::string>>> lists_;
  std::vector<RecordRead> records_;
  // The last statement was for lists.
  bool listed_last_ = false;
  bool closed_ = false;
  Connector connector_;
};

}  // namespace

std::unique_ptr<Archive> open_archive(boost::asio::io_context& io, std::string url) {
  return std::make_unique<PostgresArchive>(io, std::move(url));
}

}  // namespace ladders::postgres
