#include "tests/simulation/fakes/fake_journal.hpp"

#include <spdlog/spdlog.h>

namespace ladders::simulation {

FakeJournal::FakeJournal(Timeline& timeline, Loop loop, Database& database)
    : timeline_(timeline),
      loop_(std::move(loop)),
      database_(database),
      there_(timeline),
      back_(timeline),
      node_(database.enrol([this, own = loop_](RoomId room, auto seq, const std::string& bytes) {
        own.bind([=, this] { notified(room, seq, bytes); })();
      })),
      writer_{timeline.now(), timeline.clock_error} {}

template <class T, class Query>
void FakeJournal::ask(bool gets_through, Query query, Answer<T> then) {
  const auto result =
      std::make_shared<tl::expected<T, ReadError>>(tl::unexpected(ReadError::unavailable));
  const Time arrives = there_.carry([=, query = std::move(query), &database = database_] {
    if (gets_through) *result = query(database);
  });
  const auto answer = [this, result, then = std::move(then)] {
    if (listener_ != nullptr) then(std::move(*result));
  };
  back_.carry(loop_.bind(answer), arrives);
}

void FakeJournal::command(Task task) {
  if (healthy_ && reachable()) there_.carry(std::move(task));
}

bool FakeJournal::reachable() const {
  return timeline_.now() >= std::max(database_.down_until, cut_off_until);
}

bool FakeJournal::readable() {
  return (database_.embedded || (healthy_ && reachable())) && !timeline_.mishap("read failed", 60);
}

void FakeJournal::listen(Listener& listener) {
  // The hub logs each room's opening and end, which would drown a test's own output.
  if (spdlog::should_log(spdlog::level::info)) spdlog::set_level(spdlog::level::warn);
  listener_ = &listener;
  beat();
}

bool FakeJournal::alive(NodeId node) const {
  return database_.embedded ? node == node_ : !gone_.contains(node);
}

void FakeJournal::open(const std::string& code, Answer<Stored> answer) {
  ++timeline_.tally["room opened"];
  ask<Stored>(
      readable(), [code](const Database& database) { return database.open(code); },
      [this, node = node_, answer = std::move(answer)](tl::expected<Stored, ReadError> stored) {
        if (stored && node == node_) open_[stored->room] = Seq{};
        answer(std::move(stored));
      });
}

void FakeJournal::read(RoomId room, Seq after, Answer<std::vector<std::string>> answer) {
  ask(
      readable(), [=](const Database& database) { return database.read(room, after); },
      std::move(answer));
}

void FakeJournal::append(Append append) {
  const RoomId room = append.room;
  const Seq seq = append.seq;
  expect(appending_.insert(room).second, "a node has one append under way for a room");
  if (append.after == Seq{}) open_.emplace(room, Seq{});

  const bool fails = !healthy_ || !reachable() || timeline_.mishap("append failed", 80);
  const bool loses_reply = !fails && timeline_.mishap("commit's reply lost", 30);
  // An append that is repeated after an outage was decided before it.
  FirstTry& first = first_tries_[room];
  if (first.entry != append.entry) first = {append.entry, writer_};
  const auto store = [append = std::move(append), node = node_, writer = first.writer](
                         Database& to) { return to.append(node, append, writer); };
  // An append whose reply is lost may arrive in time, after its repeat, or never.
  const bool strays = loses_reply && timeline_.one_in(2);
  if (strays && timeline_.one_in(2)) {
    timeline_.after(timeline_.up_to(2s), [store, &database = database_] { store(database); });
  }
  ask<Outcome>(!fails && !strays, store, [=, this](tl::expected<Outcome, ReadError> outcome) {
    if (outcome == Outcome::stored && !loses_reply && open_.contains(room)) open_[room] = seq;
    report(room, loses_reply ? Outcome::unknown : outcome.value_or(Outcome::failed));
  });
}

// The news of an outage may come before a failure, after it, or not until the next beat.
void FakeJournal::report(RoomId room, Outcome outcome) {
  const bool is_bad = outcome == Outcome::failed || outcome == Outcome::unknown;
  if (is_bad && timeline_.one_in(3)) set_healthy(false);
  appending_.erase(room);
  listener_->on_appended(room, outcome);
  if (is_bad && timeline_.one_in(2)) set_healthy(false);
}

void FakeJournal::save(RoomId room, Checkpoint checkpoint) {
  command([room, node = node_, checkpoint = std::move(checkpoint), &database = database_] {
    database.save(node, room, checkpoint);
  });
}

void FakeJournal::release(RoomId room) {
  open_.erase(room);
  command([room, &database = database_] { database.touch(room); });
}

void FakeJournal::discard(RoomId room) {
  open_.erase(room);
  command([room, &database = database_] { database.discard(room); });
}

void FakeJournal::publish(RoomId room, const std::string& aside) {
  command([=, node = node_, &database = database_] { database.publish(node, room, Seq{}, aside); });
}

void FakeJournal::forget(const std::string& /*game_id*/, Answer<bool> /*answer*/) {
  expect(false, "the hub deletes no record");
}

void FakeJournal::sweep(Retention retention, Answer<Sweep> answer) {
  ask(
      readable(), [=, open = open_](Database& database) { return database.sweep(retention, open); },
      std::move(answer));
}

void FakeJournal::close() {
  command([node = node_, &database = database_] { database.fence_off(node); });
  listener_ = nullptr;
}

void FakeJournal::beat() {
  ask<Database::Beat>(
      reachable(), [node = node_](Database& database) { return database.beat(node); },
      [this](const tl::expected<Database::Beat, ReadError>& answer) {
        answer ? take_beat(*answer) : set_healthy(false);
        timeline_.after(1s, loop_.bind([this] { beat(); }));
      });
}

void FakeJournal::take_beat(const Database::Beat& beat) {
  const bool nodes_changed = std::exchange(gone_, beat.gone) != beat.gone;
  if (std::exchange(node_, beat.node) != beat.node) {
    open_.clear();
    listener_->id_changed();
  } else if (nodes_changed) {
    listener_->nodes_changed();
  }
  set_healthy(true);

  // This makes up for lost notifications.
  for (const auto& [room, head] : beat.heads) {
    if (!open_.contains(room) || open_[room] >= head) continue;
    open_[room] = head;
    listener_->on_hint(room, head, "");
  }
}

void FakeJournal::notified(RoomId room, Seq seq, const std::string& bytes) {
  if (listener_ == nullptr || !open_.contains(room)) return;
  seq == Seq{} ? listener_->on_gossip(room, bytes) : listener_->on_hint(room, seq, bytes);
}

void FakeJournal::set_healthy(bool healthy) {
  if (std::exchange(healthy_, healthy) == healthy) return;
  if (timeline_.tracing()) {
    timeline_.trace(fmt::format("node {} is healthy: {}", number(node_), healthy));
  }
  if (healthy) writer_.able_since = timeline_.now();
  listener_->health_changed();
}

}  // namespace ladders::simulation
