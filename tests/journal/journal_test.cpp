// What every journal promises. Each test runs against SQLite and against PostgreSQL.
#include "core/limits.hpp"
#include "tests/journal/fixture.hpp"
#include "tests/support/catch.hpp"

namespace ladders::testing {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;

constexpr RoomId room{1};
constexpr RoomId other{2};
const std::string game = "00112233445566778899aabbccddeeff";

Backend each_backend() {
  const Backend backend = GENERATE(Backend::sqlite, Backend::postgres);
  UNSCOPED_INFO((backend == Backend::sqlite ? "SQLite" : "PostgreSQL"));
  return backend;
}

// A node that has made `room`, which stands at seq 2.
struct OneRoom {
  OneRoom() { REQUIRE(node.append(with_checkpoint(room, 0, 2)) == Outcome::stored); }

  Fixture fixture{each_backend()};
  Node& node = fixture.start();
};

Append ending(RoomId id, std::uint32_t after) {
  Append append = with_checkpoint(id, after, after + 1);
  append.checkpoint->ended = true;
  return append;
}

Append matching(RoomId id) {
  Append append = with_checkpoint(id, 0, 1);
  append.checkpoint->matching = true;
  return append;
}

Append listed(RoomId id, std::uint32_t after, NodeId node) {
  Append append = with_checkpoint(id, after, after + 1);
  append.checkpoint->listing = code_of(id);
  append.checkpoint->attended_by = node;
  return append;
}

TEST_CASE_METHOD(OneRoom, "a room opens as its last checkpoint and the entries after it") {
  REQUIRE(node.append(plain(room, 2, 3)) == Outcome::stored);
  REQUIRE(node.append(with_checkpoint(room, 3, 6)) == Outcome::stored);
  REQUIRE(node.append(plain(room, 6, 7)) == Outcome::stored);
  REQUIRE(node.append(plain(room, 7, 8)) == Outcome::stored);

  Node& reader = GENERATE(false, true) ? fixture.restart(node) : node;
  const Stored stored = reader.open("ROOM1").value();
  CHECK(stored.room == room);
  CHECK(stored.code == "ROOM1");
  CHECK(stored.seq == Seq{8});
  CHECK_FALSE(stored.matching);
  CHECK(stored.snapshot == snapshot_at(6));
  CHECK(stored.entries == Strings{entry_at(7), entry_at(8)});
  CHECK(reader.append(plain(room, 8, 9)) == Outcome::stored);
}

TEST_CASE_METHOD(OneRoom, "a deck is kept beside its room until another is stored") {
  CHECK(node.open("ROOM1").value().deck.empty());
  const auto with_deck = [](std::uint32_t after, const std::string& deck) {
    Append append = with_checkpoint(room, after, after + 1);
    append.deck = deck;
    return append;
  };
  REQUIRE(node.append(with_deck(2, "first")) == Outcome::stored);
  REQUIRE(node.append(with_deck(3, "second\0\xff"s)) == Outcome::stored);
  REQUIRE(node.append(with_deck(3, "late")) == Outcome::conflict);
  REQUIRE(node.append(with_checkpoint(room, 4, 5)) == Outcome::stored);
  REQUIRE(node.append(plain(room, 5, 6)) == Outcome::stored);
  CHECK(fixture.restart(node).open("ROOM1").value().deck == "second\0\xff"s);
}

TEST_CASE_METHOD(OneRoom, "what is not there is not found, whatever its name holds") {
  for (const std::string& name : {"ROOM2"s, ""s, "*"s, "' or true --"s, "\xff"s, "ROOM1\0"s}) {
    CHECK(missing(node.open(name)));
    CHECK(missing(node.record(name)));
  }
  CHECK(node.journal->healthy());
}

TEST_CASE_METHOD(OneRoom,
                 "an append that does not follow the head is a conflict, and stores nothing") {
  Append late = with_checkpoint(room, 1, 3);
  late.game = {game, "record"};
  CHECK(node.append(late) == Outcome::conflict);
  CHECK(node.append(plain(room, 3, 4)) == Outcome::conflict);
  CHECK(node.append(with_checkpoint(room, 0, 2)) == Outcome::conflict);
  CHECK(node.append(plain(other, 2, 3)) == Outcome::conflict);

  CHECK(node.open("ROOM1")->snapshot == snapshot_at(2));
  CHECK(node.read(room, 2) == Strings{});
  CHECK(missing(node.record(game)));
}

TEST_CASE_METHOD(OneRoom, "a repeated append is stored once") {
  CHECK(node.append(plain(room, 2, 3)) == Outcome::stored);
  CHECK(node.append(plain(room, 2, 3)) == Outcome::conflict);
  CHECK(node.open("ROOM1")->entries == Strings{entry_at(3)});
}

TEST_CASE_METHOD(OneRoom, "a code is taken until its room ends") {
  Append twin = with_checkpoint(other, 0, 1);
  twin.checkpoint->code = "ROOM1";
  CHECK(node.append(twin) == Outcome::conflict);
  REQUIRE(node.append(ending(room, 2)) == Outcome::stored);
  CHECK(missing(node.open("ROOM1")));
  CHECK(node.append(twin) == Outcome::stored);
  CHECK(node.open("ROOM1")->room == other);
}

TEST_CASE_METHOD(OneRoom, "one room at a time is matching") {
  node.journal->append(matching(RoomId{3}));
  node.journal->append(matching(RoomId{4}));
  const bool third_won = node.outcome(RoomId{3}) == Outcome::stored;
  CHECK(node.outcome(RoomId{4}) == (third_won ? Outcome::conflict : Outcome::stored));
  const RoomId winner{third_won ? 3U : 4U};
  CHECK(node.open(matching_code)->room == winner);

  REQUIRE(node.append(with_checkpoint(winner, 1, 2)) == Outcome::stored);
  CHECK(missing(node.open(matching_code)));
  CHECK(node.append(matching(RoomId{5})) == Outcome::stored);
  CHECK(fixture.restart(node).open(matching_code)->room == RoomId{5});
}

TEST_CASE_METHOD(OneRoom, "a discarded room is gone, and gives up its code and its matching") {
  REQUIRE(node.append(matching(other)) == Outcome::stored);
  REQUIRE(node.append(plain(other, 1, 2)) == Outcome::stored);
  REQUIRE(node.open(matching_code)->matching);
  node.journal->discard(other);
  CHECK(missing(node.open(matching_code)));
  CHECK(missing(node.open("ROOM2")));
  CHECK(node.append(plain(other, 2, 3)) == Outcome::conflict);
  CHECK(missing(node.read(other, 2)));
  fixture.until([&] { return node.sweep()->rooms == 1; });
  CHECK(node.append(matching(RoomId{3})) == Outcome::stored);
  CHECK(fixture.restart(node).open("ROOM1"));
}

TEST_CASE_METHOD(OneRoom, "each append of a large batch has its own outcome") {
  constexpr std::uint64_t first = 10;
  constexpr std::uint64_t last = 460;
  for (auto id = last; id >= first; --id) node.journal->append(with_checkpoint(RoomId{id}, 0, 1));
  for (auto id = first; id <= last; ++id) REQUIRE(node.outcome(RoomId{id}) == Outcome::stored);

  for (auto id = first; id <= last; ++id) {
    const std::uint32_t after = id % 3 == 0 ? 5 : 1;
    node.journal->append((id % 2 == 0 ? plain : with_checkpoint)(RoomId{id}, after, after + 1));
  }
  for (auto id = first; id <= last; ++id) {
    REQUIRE(node.outcome(RoomId{id}) == (id % 3 == 0 ? Outcome::conflict : Outcome::stored));
  }
  CHECK(node.open("ROOM10")->entries == Strings{entry_at(2)});
  CHECK(node.open("ROOM11")->snapshot == snapshot_at(2));
  CHECK(node.open("ROOM15")->snapshot == snapshot_at(1));
  CHECK(node.outcomes.empty());
}

TEST_CASE_METHOD(OneRoom, "the largest ids, seqs and values are kept whole") {
  const RoomId largest{INT64_MAX};
  Append append = with_checkpoint(largest, 0, UINT32_MAX - 1);
  const std::string large = sealed(std::string(3'000'000, '\x80'));
  append.checkpoint->snapshot = large;
  REQUIRE(node.append(append) == Outcome::stored);
  REQUIRE(node.append(plain(largest, UINT32_MAX - 1, UINT32_MAX)) == Outcome::stored);

  const Stored stored = fixture.restart(node).open(code_of(largest)).value();
  CHECK(stored.room == largest);
  CHECK((stored.snapshot == large));
  CHECK(stored.entries == Strings{entry_at(UINT32_MAX)});
}

TEST_CASE_METHOD(OneRoom, "a save is kept unless a later checkpoint is stored") {
  REQUIRE(node.append(plain(room, 2, 3)) == Outcome::stored);
  REQUIRE(node.append(plain(room, 3, 4)) == Outcome::stored);
  node.journal->save(room, checkpoint_at(room, 3));
  node.journal->save(room, checkpoint_at(room, 2));

  const Stored stored = node.open("ROOM1").value();
  CHECK(stored.snapshot == snapshot_at(3));
  CHECK(stored.entries == Strings{entry_at(4)});
}

TEST_CASE_METHOD(OneRoom, "calls for one room take effect in the order made") {
  node.journal->append(plain(room, 2, 3));
  node.journal->save(room, checkpoint_at(room, 3));
  node.journal->release(room);
  CHECK(node.open("ROOM1")->snapshot == snapshot_at(3));
  CHECK(node.outcome(room) == Outcome::stored);
  CHECK(node.read(room, 3) == Strings{});
  CHECK(node.sweep({0ms, 24h})->stale_codes.empty());
}

TEST_CASE_METHOD(OneRoom, "a finished game's record is kept for its time") {
  Append finish = with_checkpoint(room, 2, 4);
  finish.game = {game, sealed("record\0\xff"s)};
  REQUIRE(node.append(finish) == Outcome::stored);
  REQUIRE(node.append(ending(room, 4)) == Outcome::stored);

  Node& later = fixture.restart(node);
  REQUIRE(later.sweep({0ms, 24h}));
  CHECK(later.record(game) == sealed("record\0\xff"s));
  fixture.until([&] { return later.sweep({24h, 1ms}) && missing(later.record(game)); });
}

TEST_CASE_METHOD(OneRoom, "the list holds attended rooms, the most recently active first") {
  const NodeId self = node.journal->node();
  REQUIRE(node.append(listed(RoomId{3}, 0, self)) == Outcome::stored);
  REQUIRE(node.append(listed(RoomId{4}, 0, NodeId{})) == Outcome::stored);
  REQUIRE(node.append(listed(RoomId{5}, 0, self)) == Outcome::stored);
  // A journal's clock may be too coarse to tell appends apart that follow each other closely.
  std::uint32_t head = 1;
  fixture.until([&] {
    return node.append(listed(RoomId{3}, head++, self)) == Outcome::stored &&
           node.list() == Strings{"ROOM3", "ROOM5"};
  });

  REQUIRE(node.append(with_checkpoint(RoomId{3}, head, head + 1)) == Outcome::stored);
  CHECK(node.list() == Strings{"ROOM5"});
  CHECK(fixture.restart(node).list() == Strings{});
}

TEST_CASE_METHOD(OneRoom, "the list has a limit") {
  constexpr RoomId last{limits::listed_rooms + 20};
  for (std::uint64_t id = 10; RoomId{id} <= last; ++id) {
    node.journal->append(listed(RoomId{id}, 0, node.journal->node()));
  }
  REQUIRE(node.outcome(last) == Outcome::stored);
  CHECK(node.list()->size() == limits::listed_rooms);
}

TEST_CASE_METHOD(OneRoom, "a sweep finds the rooms that are stale and not open, and counts all") {
  REQUIRE(node.append(with_checkpoint(other, 0, 1)) == Outcome::stored);
  node.journal->release(other);
  CHECK(node.sweep()->stale_codes.empty());
  fixture.until([&] { return node.sweep({1ms, 24h})->stale_codes == Strings{"ROOM2"}; });
  fixture.until([&] { return node.sweep()->rooms == 2; });

  REQUIRE(node.open("ROOM2"));
  REQUIRE(node.append(ending(other, 1)) == Outcome::stored);
  node.journal->release(other);
  fixture.until([&] { return node.sweep()->rooms == 1; });
  CHECK(node.sweep({0ms, 24h})->stale_codes.empty());
}

TEST_CASE_METHOD(OneRoom, "closing stores what is waiting, and answers nothing") {
  bool answered = false;
  node.journal->append(plain(room, 2, 3));
  node.journal->open("ROOM1", [&](const auto&) { answered = true; });
  node.archive->list([&](const auto&) { answered = true; });
  node.close();
  CHECK(!answered);
  CHECK(node.outcomes.empty());
  CHECK(fixture.restart(node).open("ROOM1")->entries == Strings{entry_at(3)});
}

TEST_CASE_METHOD(OneRoom, "a restarted node has a new id, and knows that the old one is gone") {
  const NodeId before = node.journal->node();
  const Journal& journal = *fixture.restart(node).journal;
  CHECK(journal.node() != before);
  CHECK(journal.healthy());
  CHECK(journal.alive(journal.node()));
  fixture.until([&] { return !journal.alive(before); });
}

}  // namespace
}  // namespace ladders::testing
