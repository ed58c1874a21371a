#include "server/journal/postgres/lease.hpp"

#include <spdlog/spdlog.h>

#include <limits>
#include <random>
#include <utility>

#include "server/journal/postgres/schema.hpp"
#include "server/journal/postgres/statements.hpp"

namespace ladders::postgres {
namespace {

using namespace std::chrono_literals;

constexpr auto tick_interval = 1s;
constexpr auto time_to_close = 3s;
// A plan that was made while the tables were small is slow once they have grown.
constexpr unsigned ticks_between_plans = 10;

NodeId random_node() {
  std::random_device random;
  return NodeId{std::uniform_int_distribution<std::uint64_t>(
      1, std::numeric_limits<std::int64_t>::max())(random)};
}

// Neither `set` nor `listen` takes parameters; the name holds only our own number.
std::string session_script(NodeId node) {
  return fmt::format("{0} set application_name = 'ladders_{1}'; listen ladders_{1};",
                     sql::session_settings, number(node));
}

}  // namespace

Lease::Lease(boost::asio::io_context& io, const std::string& url, Owner& owner)
    : io_(io), owner_(owner), timer_(io), node_(random_node()), connector_(io, url) {
  check_url(url);
  auto handle = connect(url);
  if (!handle) throw JournalError("Cannot connect to the database: " + handle.error());
  migrate(**handle);
  execute_script(**handle, session_script(node_));
  execute(**handle, sql::enrol, {bigint(node_)});
  enrolled_ = node_;
  adopt(std::move(*handle));
}

Lease::~Lease() { disconnect(); }

void Lease::start() {
  later([this] {
    if (!closing_) tick();
  });
}

bool Lease::alive(NodeId node) {
  if (gone_.contains(node)) return false;
  if (node != node_ && believed_alive_.insert(node).second) {
    beat_due_ = true;
    wake();
  }
  return true;
}

void Lease::wake() {
  if (std::exchange(woken_, true)) return;
  later([this] {
    woken_ = false;
    next();
  });
}

void Lease::run(const std::string& statement, Parameters parameters, Reply reply) {
  connection_->run(statement, std::move(parameters),
                   [this, reply = std::move(reply)](Result result) {
                     if (result) {
                       reply(std::move(result));
                     } else {
                       const Failure failure = result.error();
                       // The reply must see the outage, and `fail` must still see it begin.
                       const bool was_healthy = std::exchange(healthy_, false);
                       reply(std::move(result));
                       healthy_ = was_healthy;
                       fail(failure);
                     }
                     wake();
                   });
}

void Lease::on_fenced() {
  enrolled_.reset();
  retry_due_ = true;
  fail({"the other nodes fenced this one off for its silence", /*connection_lost=*/true});
}

void Lease::close() {
  if (std::exchange(closing_, true)) return;
  if (!connection_) return stop();
  timer_.expires_after(time_to_close);
  timer_.async_wait(guarded([this](boost::system::error_code) { stop(); }));
  wake();
}

void Lease::tick() {
  timer_.expires_after(tick_interval);
  timer_.async_wait(guarded([this](boost::system::error_code) {
    if (!closing_) tick();
  }));
  retry_due_ = true;
  if (!connection_) return reconnect();
  ++ticks_;
  beat_due_ = true;
  owner_.on_tick();
  next();
}

void Lease::reconnect() {
  if (connector_.busy() || !std::exchange(retry_due_, false)) return;
  connector_.connect([this](tl::expected<Handle, std::string> handle) {
    if (closing_) return;
    if (!handle) return fail({handle.error(), /*connection_lost=*/true});
    adopt(std::move(*handle));
    start_session();
  });
}

void Lease::adopt(Handle handle) {
  Connection::Events events{[this](std::string_view payload) { hear(payload); },
                            [this](const Failure& failure) { fail(failure); }};
  connection_ = std::make_shared<Connection>(io_, std::move(handle), std::move(events));
}

// Each try at enrolling takes a new id: the last one may have been stored, and fenced off since.
void Lease::start_session() {
  const NodeId node = enrolled_ ? *enrolled_ : random_node();
  const Reply ready = [this, node](Result result) {
    if (!result) return fail({result.error().cause, /*connection_lost=*/true});
    enrolled_ = node;
    reconnected_ = beat_due_ = true;
    next();
  };
  connection_->run_script(session_script(node), [this, node, ready](Result result) {
    if (!result || enrolled_) return ready(std::move(result));
    connection_->run(sql::enrol, {bigint(node)}, ready);
  });
}

void Lease::next() {
  if (!connection_ || connection_->busy()) return;
  if (closing_) {
    if (healthy_ && owner_.run_next()) return;
    connection_->run(sql::leave, {bigint(*enrolled_)}, [this](const Result&) { stop(); });
  } else if (beat_due_) {
    beat();
  } else if (healthy_ && ticks_ >= ticks_between_plans) {
    static const std::string replan = "discard plans";
    ticks_ = 0;
    run(replan, {}, [](const Result&) {});
  } else if (healthy_) {
    owner_.run_next();
  }
}

void Lease::beat() {
  beat_due_ = false;
  // A node that is first met while this beat is under way may be too new for it to see.
  connection_->run(sql::beat, {bigint(*enrolled_), boolean(std::exchange(reconnected_, false))},
                   [this, sought = believed_alive_](Result living) {
                     // A server that refuses even this may be a standby now, so look afresh.
                     if (!living) return fail({living.error().cause, /*connection_lost=*/true});
                     if (living->size() == 0) return on_fenced();
                     take_beat(*living, sought);
                     wake();
                   });
}

void Lease::take_beat(const Rows& living, const std::set<NodeId>& sought) {
  std::set<NodeId> missing = sought;
  for (int row = 0; row < living.size(); ++row) {
    missing.erase(living.get<NodeId>(row, 0));
    believed_alive_.insert(living.get<NodeId>(row, 0));
  }
  for (const NodeId node : missing) {
    believed_alive_.erase(node);
    gone_.insert(node);
    spdlog::debug("Node {} is gone", number(node));
  }
  if (!std::exchange(healthy_, true)) {
    const NodeId before = std::exchange(node_, *enrolled_);
    if (before != node_) gone_.insert(before);
    last_cause_.clear();
    spdlog::info("The database is back{}", before != node_ ? ", and this node has a new id" : "");
    owner_.on_up(before != node_);
  } else if (!missing.empty()) {
    owner_.on_nodes_gone();
  }
}

void Lease::hear(std::string_view payload) {
  for (const Note& note : read_notes(payload)) {
    if (note.kind == Note::Kind::left) {
      beat_due_ = true;
      wake();
    } else {
      owner_.on_note(note);
    }
  }
}

void Lease::fail(const Failure& failure) {
  if (std::exchange(last_cause_, failure.cause) != failure.cause) {
    spdlog::error("Cannot use the database: {}", failure.cause);
  }
  if (failure.connection_lost) disconnect();
  if (std::exchange(healthy_, false)) owner_.on_down();
  if (!connection_) closing_ ? stop() : reconnect();
}

void Lease::disconnect() {
  if (const auto connection = std::exchange(connection_, nullptr)) connection->close();
}

void Lease::stop() {
  disconnect();
  timer_.cancel();
}

}  // namespace ladders::postgres
