// What only several nodes, or a database that fails, can show.
#include <algorithm>
#include <future>

#include "core/limits.hpp"
#include "server/journal/postgres/notes.hpp"
#include "server/journal/postgres/pq.hpp"
#include "tests/journal/fixture.hpp"
#include "tests/support/catch.hpp"

namespace ladders::testing {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;

constexpr RoomId room{1};

std::string digits(NodeId node) { return std::to_string(number(node)); }

// Two nodes that hold `room`, which stands at seq 2.
struct TwoNodes {
  TwoNodes() {
    REQUIRE(a.append(with_checkpoint(room, 0, 2)) == Outcome::stored);
    REQUIRE(b.open("ROOM1"));
  }

  // As if half a minute had passed.
  void tidy() {
    fixture.sql("update ladders.rooms set covered_at = covered_at - interval '31 seconds'");
    REQUIRE(a.sweep());
  }

  Fixture fixture{Backend::postgres};
  Node& a = fixture.start();
  Node& b = fixture.start();
};

// Hears the notifications that a node is sent.
class Eavesdropper {
public:
  Eavesdropper(const Fixture& fixture, const Node& node)
      : handle_(postgres::connect(fixture.url).value()),
        channel_("ladders_" + digits(node.journal->node())) {
    postgres::execute(*handle_, "listen " + channel_);
  }

  // Notifications arrive in the order of their commits, so one of its own comes after all the rest.
  Strings payloads() {
    const std::string last = "that is all";
    postgres::execute(*handle_, "notify " + channel_ + ", '" + last + "'");
    Strings all;
    while (all.empty() || all.back() != last) {
      if (PGnotify* const note = PQnotifies(handle_.get())) {
        all.emplace_back(note->extra);
        PQfreemem(note);
      } else {
        postgres::execute(*handle_, "select");
      }
    }
    all.pop_back();
    return all;
  }

private:
  postgres::Handle handle_;
  std::string channel_;
};

TEST_CASE_METHOD(TwoNodes, "only the other holders are notified, and of no private entry") {
  Node& idle = fixture.start();
  Eavesdropper at_a(fixture, a);
  Eavesdropper at_b(fixture, b);
  Eavesdropper at_idle(fixture, idle);
  Append move = plain(room, 2, 3);
  move.entry = sealed("\0\n\xff"s);
  REQUIRE(a.append(move) == Outcome::stored);
  REQUIRE(a.append(with_checkpoint(room, 3, 5)) == Outcome::stored);
  a.journal->publish(room, "hi");
  fixture.until([&] { return !b.asides.empty(); });

  // Releases must understand each other's notes, so these stay as they are.
  CHECK(at_b.payloads() ==
        Strings{"advanced 1 2 3 f97fa0956176ad28cadf000aff", "advanced 1 3 5", "aside 1 6869"});
  CHECK(b.hints.front().entry == move.entry);
  CHECK(b.was_hinted(room, 5));
  CHECK(b.asides == Strings{"hi"});
  CHECK(b.read(room, 2) == Strings{move.entry, entry_at(5)});

  REQUIRE(a.append({.room = room, .after = Seq{5}, .seq = Seq{6}, .entry = "private"}) ==
          Outcome::stored);
  fixture.until([&] { return b.was_hinted(room, 6); });
  CHECK(at_b.payloads() == Strings{"advanced 1 5 6"});

  b.journal->release(room);
  b.drain();
  REQUIRE(a.append(plain(room, 6, 7)) == Outcome::stored);
  CHECK(at_b.payloads().empty());
  CHECK(at_a.payloads().empty());
  CHECK(at_idle.payloads().empty());
}

TEST_CASE("notes that this release does not know are passed over") {
  const auto notes =
      postgres::read_notes("later 1 2\naside x\naside 1 f\n\nadvanced 7 2 3 41 more");
  REQUIRE(notes.size() == 1);
  CHECK(notes[0].room == RoomId{7});
  CHECK(notes[0].bytes == "A");
}

TEST_CASE_METHOD(TwoNodes, "a batch's notifications are gathered into a few that fit") {
  constexpr std::uint64_t last = 101;
  for (std::uint64_t id = 2; id <= last; ++id) {
    REQUIRE(a.append(with_checkpoint(RoomId{id}, 0, 1)) == Outcome::stored);
    REQUIRE(b.open(code_of(RoomId{id})));
  }
  Eavesdropper at_b(fixture, b);
  for (std::uint64_t id = 2; id <= last; ++id) {
    Append move = plain(RoomId{id}, 1, 2);
    move.entry = std::string(id == last ? 5000 : 400, 'x');
    a.journal->append(move);
  }
  REQUIRE(a.outcome(RoomId{last}) == Outcome::stored);
  fixture.until([&] { return b.was_hinted(RoomId{last}, 2); });
  CHECK(at_b.payloads().size() == 12);
  CHECK(std::ranges::count(b.hints, std::string(400, 'x'), &Node::Hint::entry) == 99);
}

TEST_CASE_METHOD(TwoNodes, "a room that is released and opened again is still followed") {
  const bool release_first = GENERATE(true, false);
  if (release_first) b.journal->release(room);
  bool opened = false;
  b.journal->open("ROOM1", [&](const auto& stored) { opened = stored.has_value(); });
  if (!release_first) b.journal->release(room);
  fixture.until([&] { return opened; });
  b.drain();

  REQUIRE(a.append(plain(room, 2, 3)) == Outcome::stored);
  fixture.until([&] { return b.was_hinted(room, 3); });
  CHECK(b.hints.back().entry == entry_at(3));
}

TEST_CASE_METHOD(TwoNodes, "a lost notification is made up for") {
  fixture.sql("update ladders.rooms set holders = '{}'");
  REQUIRE(a.append(plain(room, 2, 3)) == Outcome::stored);
  fixture.until([&] { return b.was_hinted(room, 3); });
  CHECK(b.hints.front().entry.empty());
}

TEST_CASE_METHOD(TwoNodes, "nodes that race for the same rooms agree on one winner each time") {
  constexpr std::uint64_t rooms = 40;
  constexpr std::uint32_t rounds = 30;
  const std::vector<Node*> nodes{&a, &b, &fixture.start()};
  std::map<RoomId, Strings> won;
  for (std::uint32_t after = 0; after < rounds; ++after) {
    for (std::size_t n = 0; n < nodes.size(); ++n) {
      for (std::uint64_t i = 0; i < rooms; ++i) {
        const RoomId id{10 + (n == 1 ? rooms - 1 - i : i)};
        Append append = (after % 5 == 0 ? with_checkpoint : plain)(id, after, after + 1);
        append.entry += " by " + std::to_string(n);
        nodes[n]->journal->append(append);
      }
    }
    for (std::uint64_t id = 10; id < 10 + rooms; ++id) {
      for (std::size_t n = 0; n < nodes.size(); ++n) {
        const Outcome outcome = nodes[n]->outcome(RoomId{id});
        if (outcome == Outcome::conflict) continue;
        REQUIRE(outcome == Outcome::stored);
        won[RoomId{id}].push_back(entry_at(after + 1) + " by " + std::to_string(n));
      }
      REQUIRE(won[RoomId{id}].size() == after + 1);
    }
  }
  for (const auto& [id, entries] : won) REQUIRE(b.read(id, 0) == entries);
}

TEST_CASE_METHOD(TwoNodes, "covered entries and ended rooms stay for a while, and then go") {
  REQUIRE(a.append(plain(room, 2, 3)) == Outcome::stored);
  REQUIRE(a.append(with_checkpoint(room, 3, 4)) == Outcome::stored);
  REQUIRE(a.append(plain(room, 4, 5)) == Outcome::stored);
  tidy();
  CHECK(b.read(room, 2) == Strings{entry_at(3), entry_at(4), entry_at(5)});
  tidy();
  CHECK(missing(b.read(room, 2)));
  CHECK(b.read(room, 4) == Strings{entry_at(5)});

  Append end = with_checkpoint(room, 5, 6);
  end.checkpoint->ended = true;
  REQUIRE(a.append(end) == Outcome::stored);
  REQUIRE(a.sweep());
  CHECK(b.read(room, 5) == Strings{entry_at(6)});
  tidy();
  CHECK(fixture.sql("select (select count(*) from ladders.rooms) + (select count(*) from "
                    "ladders.entries) + (select count(*) from ladders.snapshots)") == 0);
  fixture.until([&] { return b.was_hinted(room, 7); });
  CHECK(missing(b.read(room, 6)));
}

TEST_CASE_METHOD(TwoNodes, "one sweep clears a backlog of many batches") {
  constexpr RoomId last{180};
  for (std::uint64_t id = 2; RoomId{id} <= last; ++id) {
    a.journal->append(with_checkpoint(RoomId{id}, 0, 1));
  }
  REQUIRE(a.outcome(last) == Outcome::stored);
  tidy();
  fixture.until([&] { return fixture.sql("select count(*) from ladders.entries") == 0; });
  CHECK(b.open("ROOM180")->snapshot == snapshot_at(1));
}

TEST_CASE_METHOD(TwoNodes, "a node is alive from its start until it closes") {
  Node& newcomer = fixture.start();
  const NodeId id = newcomer.journal->node();
  CHECK(a.journal->alive(id));
  a.drain();
  CHECK(a.journal->alive(id));
  CHECK(a.node_changes == 0);

  newcomer.close();
  CHECK(fixture.sql("select count(*) from ladders.nodes") == 2);
  fixture.until([&] { return a.node_changes == 1; });
  CHECK(!a.journal->alive(id));
}

TEST_CASE_METHOD(TwoNodes,
                 "a frozen node is fenced off, can store nothing, and returns as another") {
  const NodeId before = b.journal->node();
  b.frozen = true;
  b.journal->append(plain(room, 2, 3));
  fixture.until([&] { return !a.journal->alive(before); });

  b.frozen = false;
  CHECK(b.outcome(room) != Outcome::stored);
  fixture.until([&] { return b.journal->node() != before; });
  CHECK(b.journal->healthy());
  CHECK(b.id_changes == 1);
  CHECK(!b.journal->alive(before));
  CHECK(a.journal->alive(b.journal->node()));
  CHECK(a.read(room, 2) == Strings{});
}

TEST_CASE_METHOD(TwoNodes, "the append statement itself fences a node that has lost its lease") {
  const NodeId before = b.journal->node();
  fixture.sql("delete from ladders.nodes where id = " + digits(before));
  const Append append =
      GENERATE(plain(room, 2, 3), with_checkpoint(room, 2, 3), with_checkpoint(RoomId{2}, 0, 1));
  CHECK(b.append(append) == Outcome::failed);
  CHECK(fixture.sql("select count(*) from ladders.entries") == 1);

  fixture.until([&] { return b.journal->node() != before; });
  Eavesdropper at_b(fixture, b);
  REQUIRE(a.append(plain(room, 2, 3)) == Outcome::stored);
  CHECK(at_b.payloads().empty());
}

TEST_CASE_METHOD(TwoNodes, "a refused statement fails its appends, and the node recovers") {
  fixture.sql("alter table ladders.entries add constraint never check (false) not valid");
  CHECK(a.append(plain(room, 2, 3)) == Outcome::failed);
  fixture.sql("alter table ladders.entries drop constraint never");
  fixture.until([&] { return a.journal->healthy(); });
  CHECK(a.health_changes == 2);
  CHECK(a.append(plain(room, 2, 3)) == Outcome::stored);
}

TEST_CASE_METHOD(TwoNodes, "a wait for a lock is no outage until it has lasted three seconds") {
  const postgres::Handle blocker = postgres::connect(fixture.url).value();
  postgres::execute_script(*blocker, "begin; select from ladders.rooms for update");
  const auto began = std::chrono::steady_clock::now();
  CHECK(a.append(plain(room, 2, 3)) != Outcome::stored);
  CHECK(std::chrono::steady_clock::now() - began >= limits::journal_answer);
  CHECK(a.health_changes > 0);
}

TEST_CASE_METHOD(TwoNodes, "a read for HTTP that fails is no outage, and the next one works") {
  const postgres::Handle blocker = postgres::connect(fixture.url).value();
  postgres::execute_script(*blocker, "begin; lock table ladders.records");
  CHECK(a.record("00").error() == ReadError::unavailable);
  CHECK(a.append(plain(room, 2, 3)) == Outcome::stored);
  CHECK(a.health_changes == 0);
  postgres::execute(*blocker, "rollback");
  CHECK(missing(a.record("00")));
}

TEST_CASE_METHOD(TwoNodes, "an outage of the database is held against nobody") {
  const NodeId id = b.journal->node();
  b.frozen = true;
  fixture.sql(
      "update ladders.nodes set beat_at = now() - '1 h'::interval, steady_since = '2000-1-1'");
  postgres_command("crash");
  fixture.until([&] { return !a.journal->healthy(); });
  CHECK(a.append(plain(room, 2, 3)) == Outcome::failed);
  CHECK(a.open("ROOM1").error() == ReadError::unavailable);
  CHECK(a.list().error() == ReadError::unavailable);
  a.journal->release(room);

  postgres_command("start");
  fixture.until([&] { return a.journal->healthy(); });
  CHECK(a.journal->alive(id));
  CHECK(a.list() == Strings{});
  b.frozen = false;
  fixture.until([&] { return b.health_changes == 2; });
  CHECK(b.journal->node() == id);
  CHECK(b.append(plain(room, 2, 3)) == Outcome::stored);
  // The release was made during the outage.
  fixture.until(
      [&] { return fixture.sql("select cardinality(holders)::bigint from ladders.rooms") == 1; });
}

TEST_CASE("several nodes can start at once on an empty database") {
  const Fixture fixture(Backend::postgres);
  std::vector<std::future<std::string>> starts(6);
  for (auto& start : starts) start = std::async(std::launch::async, refusal_of, fixture.url);
  for (auto& start : starts) CHECK(start.get().empty());
  CHECK(fixture.sql("select count(*) from ladders.nodes") == 6);
  CHECK(fixture.sql("select sum(version)::bigint from ladders.version") == 2);
}

TEST_CASE_METHOD(TwoNodes, "the tables of a newer release are refused") {
  fixture.sql("update ladders.version set version = 1000");
  CHECK(refusal_of(fixture.url).find("newer release") != std::string::npos);
}

TEST_CASE("a wrong URL gets one line that names the cause and not the password") {
  const Fixture fixture(Backend::postgres);
  const std::string place = fixture.url.substr(fixture.url.find('@'));
  const auto [url, cause] = GENERATE(table<std::string, std::string>({
      {"postgresql://ladders:hunter2", "password authentication failed"},
      {"postgresql://ladders:a@hunter2", "%40"},
      {"postgresql://ladders:hunter2/a", "%2F"},
      {"postgresql://ladders:1/hunter2", "%2F"},
      {"postgresql://ladders:hunter2%zz", "%25"},
      {"postgresql://ladders:hunter2@[", "form"},
      {"mysql://ladders:hunter2", "form"},
      {"ladders:hunter2", "form"},
  }));
  const std::string refusal = refusal_of(url + place);
  CAPTURE(url, refusal);
  CHECK(refusal.find(cause) != std::string::npos);
  CHECK(refusal.find("hunter2") == std::string::npos);
  CHECK(refusal.find('\n') == std::string::npos);
}

}  // namespace
}  // namespace ladders::testing
