#include "server/journal/postgres/archive.hpp"

#include <spdlog/spdlog.h>

#include <chrono>
#include <deque>
#include <utility>

#include "server/journal/postgres/connector.hpp"
#include "server/journal/postgres/queries.hpp"
#include "server/journal/postgres/statements.hpp"

namespace ladders::postgres {
namespace {

// A connection has no heartbeat, so an old one may be dead, or to a server that is now a standby.
constexpr std::chrono::seconds connection_lifetime{10};
constexpr tl::unexpected<ReadError> unavailable{ReadError::unavailable};

class PostgresArchive final : public Archive {
public:
  PostgresArchive(boost::asio::io_context& io, std::string url)
      : io_(io), connector_(io, std::move(url)) {}
  ~PostgresArchive() override { disconnect(); }

  void list(Answer<std::vector<std::string>> answer) override {
    read({sql::list, {bigint(limits::listed_rooms)}}, [answer](const Result& rows) {
      rows ? answer(first_column(*rows)) : answer(unavailable);
    });
  }

  void rooms(const std::string& after, Answer<std::vector<SavedRoom>> answer) override {
    read({sql::rooms, {storable(after), bigint(limits::admin_rooms_a_page)}},
         [answer](const Result& rows) { rows ? answer(saved_rooms(*rows)) : answer(unavailable); });
  }

  void record(const std::string& game_id, Answer<std::string> answer) override {
    read({sql::record, {storable(game_id)}}, [answer](const Result& rows) {
      if (!rows) return answer(unavailable);
      if (rows->size() == 0) return answer(tl::unexpected(ReadError::not_found));
      answer(rows->bytes(0, 0));
    });
  }

  void close() override {
    closed_ = true;
    disconnect();
  }

private:
  struct Read {
    Query query;
    Reply reply;
  };

  void read(Query query, Reply reply) {
    reads_.push_back({std::move(query), std::move(reply)});
    run_next();
  }

  void run_next() {
    if (closed_ || reads_.empty() || connector_.busy()) return;
    if (connection_ && connection_->busy()) return;
    if (!connection_ || std::chrono::steady_clock::now() > reconnect_at_) return connect();
    Query& query = reads_.front().query;
    connection_->run(query.statement, std::move(query.parameters), [this](Result rows) {
      if (!rows) return fail(rows.error());
      last_cause_.clear();
      const Reply reply = std::move(reads_.front().reply);
      reads_.pop_front();
      reply(std::move(rows));
      run_next();
    });
  }

  void connect() {
    disconnect();
    connector_.connect([this](tl::expected<Handle, std::string> handle) {
      if (closed_) return;
      if (!handle) return fail({handle.error()});
      connection_ = std::make_shared<Connection>(
          io_, std::move(*handle),
          Connection::Events{.notified = [](std::string_view) {},
                             .lost = [this](const Failure&) { disconnect(); }});
      reconnect_at_ = std::chrono::steady_clock::now() + connection_lifetime;
      connection_->run_script(sql::session_settings,
                              [this](const Result& set) { set ? run_next() : fail(set.error()); });
    });
  }

  // Whatever is waiting fails too. The next read connects afresh.
  void fail(const Failure& failure) {
    if (std::exchange(last_cause_, failure.cause) != failure.cause) {
      spdlog::warn("Cannot read the room list or records: {}", failure.cause);
    }
    disconnect();
    for (const Read& each : std::exchange(reads_, {})) each.reply(tl::unexpected(failure));
  }

  void disconnect() {
    if (const auto connection = std::exchange(connection_, nullptr)) connection->close();
  }

  boost::asio::io_context& io_;
  // Null until the first read, and after a failure.
  std::shared_ptr<Connection> connection_;
  // After this it takes no more reads.
  std::chrono::steady_clock::time_point reconnect_at_;
  // The unanswered reads, in order. Only the first can be under way.
  std::deque<Read> reads_;
  // Of the latest failure since a success, so that each cause is logged once.
  std::string last_cause_;
  bool closed_ = false;
  Connector connector_;
};

}  // namespace

std::unique_ptr<Archive> open_archive(boost::asio::io_context& io, std::string url) {
  return std::make_unique<PostgresArchive>(io, std::move(url));
}

}  // namespace ladders::postgres
