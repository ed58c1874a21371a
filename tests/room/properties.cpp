// What holds of any room, on any board, whatever its clients ask and whenever they come and go.
#include <fmt/format.h>
#include <rapidcheck.h>

#include <array>
#include <set>

#include "core/boards/rule_specs.hpp"
#include "core/game/fair_dice.hpp"
#include "core/room/code.hpp"
#include "core/room/recent.hpp"
#include "core/room/state.hpp"
#include "core/room/views.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"
#include "server/hub/room_storage.hpp"
#include "server/journal/checksum.hpp"
#include "tests/core/random_variant.hpp"
#include "tests/room/random_request.hpp"
#include "tests/simulation/fakes/cluster.hpp"
#include "tests/support/catch.hpp"

namespace ladders {
namespace {

constexpr int steps_a_life = 100;
constexpr int connections = 5;

Entropy entropy_from(Random& random) {
  return [&random](std::size_t bytes) {
    std::string drawn(bytes, '\0');
    for (char& byte : drawn) byte = static_cast<char>(random.bits());
    return drawn;
  };
}

std::uint32_t any_seed() {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>());
}

v1::ClientMessage random_create(std::uint32_t seed) {
  const Variant variant = random_variant(seed);
  v1::ClientMessage request;
  *request.mutable_create()->mutable_board() = to_proto(variant.board);
  *request.mutable_create()->mutable_rules() = to_proto(variant.rules);
  request.mutable_create()->set_seats(min_seats + seed % 3);
  request.mutable_create()->set_spectate(seed % 5 == 0);
  request.mutable_create()->set_revision(known_revision);
  return request;
}

// A room on a random board, to which random things happen.
class Life {
public:
  explicit Life(std::uint32_t seed) : random_(seed) {
    room.apply(ask(random_create(seed), 1).value(), now);
  }

  bool goes_on() { return ++steps_ <= steps_a_life && !room.hidden().ended(); }

  // What the room makes of the next thing to happen.
  Decision next() {
    const std::uint64_t connection = random_(connections);
    const std::optional<Time> deadline = next_deadline(room, timings_);
    const int kind = random_(10);
    v1::ClientMessage request;
    if (kind <= 2 && deadline) {
      now = std::max(now, *deadline);
      return meet_deadline(room, {now, timings_, entropy_});
    }
    if (kind == 3 && random_(3) == 1) {
      const auto lost = [&](const v1::Member& member) { return member.connection() == connection; };
      return mark_away(room, lost, {now, timings_, entropy_}).value_or(v1::Entry{});
    }
    if (kind <= 4) {
      request.mutable_join()->set_will_stir(random_(2) == 1);
      request.mutable_join()->set_bot(random_(4) == 1);
      request.mutable_join()->set_revision(random_(6) == 1 ? 1 : known_revision);
    } else if (kind <= 6 && room.state().phase() == v1::PHASE_LOBBY) {
      request.mutable_start();
    } else if (kind <= 6) {
      request = random_play(random_, room.state());
    } else {
      request = random_request(random_, room.state());
    }
    return ask(request, connection);
  }

  void take(const Decision& decision) {
    if (decision && !decision->deltas().empty()) room.apply(*decision, now);
  }

  Room room{RoomId{1}, "BCDFGH"};
  Time now;

private:
  Decision ask(const v1::ClientMessage& request, std::uint64_t connection) {
    const std::string token = fmt::format("the token of connection {}", connection);
    return decide(room, request, {NodeId{1}, ConnectionId{connection}, token},
                  {now, timings_, entropy_});
  }

  Random random_;
  Entropy entropy_ = entropy_from(random_);
  Timings timings_;
  int steps_ = 0;
};

std::string encoded(const Decision& decision) {
  return decision ? decision->SerializeAsString() : decision.error().why.message;
}

Stored stored_form(const Room& room) {
  const Checkpoint kept = checkpoint_of(room);
  return {room.id(), kept.snapshot, {}, kept.code, kept.seq, kept.matching};
}

void holds_for_any_life(const std::function<void(Life&)>& property) {
  CHECK(rc::check([&] {
    Life life(any_seed());
    property(life);
  }));
}

}  // namespace

TEST_CASE("a room that is restored from its stored bytes decides as one that never stopped") {
  const auto property = [] {
    const std::uint32_t seed = any_seed();
    const int save_interval = *rc::gen::inRange(1, steps_a_life / 4);
    Life steady(seed);
    Life restarting(seed);
    Stored stored;
    for (int step = 0; steady.goes_on(); ++step) {
      if (step % save_interval == 0) stored = stored_form(steady.room);
      stored.seq = steady.room.seq();
      restarting.room = restore(stored).value();
      Decision decision = steady.next();
      RC_ASSERT(encoded(restarting.next()) == encoded(decision));
      if (!decision || decision->deltas().empty()) continue;
      steady.take(decision);
      decision->set_at_ms(to_ms(steady.now));
      stored.entries.push_back(append_of(restarting.room, *decision).entry);
    }
  };
  CHECK(rc::check(property));
}

// The engine plays from the start with the dice alone, and `apply` never asks it.
TEST_CASE("applying a game's events leaves the pieces where the engine has them") {
  holds_for_any_life([](Life& life) {
    Position position;
    std::uint32_t moves = 0;
    while (life.goes_on()) {
      const Decision decision = life.next();
      life.take(decision);
      if (!decision) continue;
      const v1::State& state = life.room.state();
      for (const v1::Delta& delta : decision->deltas()) {
        if (delta.has_started()) {
          position = {.next = to_seat(delta.started().first())};
          position.pieces.resize(state.seats_size());
        } else if (delta.has_move()) {
          const Move move = from_proto(delta.move()).value();
          life.room.game().move(position, move.dice, move.distance);
          RC_ASSERT(position_of(state).pieces == position.pieces);
          ++moves;
        }
      }
      if (state.phase() == v1::PHASE_PLAYING) RC_ASSERT(life.room.position() == position);
      RC_ASSERT(state.turn() == 1 + moves);
    }
  });
}

// `decide` cannot change a room, so this goes through the hub, which could.
TEST_CASE("a refusal changes nothing") {
  const auto property = [] {
    const std::uint32_t seed = any_seed();
    Random random(seed);
    simulation::Cluster cluster(seed, 1, {});
    std::vector<v1::ServerMessage> heard;
    const auto ask = [&](simulation::Connection& client, const v1::ClientMessage& request) {
      heard.clear();
      client.say(request.SerializeAsString(), Format::binary);
      cluster.timeline.run_for({});
    };
    const auto hear = [&](const v1::ServerMessage& message) { heard.push_back(message); };
    const std::array clients{cluster.nodes[0]->accept(hear), cluster.nodes[0]->accept(hear)};
    ask(*clients[0], random_create(seed));
    const std::string code = clients[0]->view().code();
    const Room& stored = cluster.ledger.room(code);

    v1::ClientMessage join;
    join.mutable_join()->set_code(code);
    join.mutable_join()->set_revision(random(known_revision));
    v1::ClientMessage sync;
    sync.mutable_sync();
    for (int step = 0; step < steps_a_life / 4; ++step) {
      simulation::Connection& client = *clients[random.between(0, 1)];
      const auto all_that_is_known = [&] {
        ask(client, sync);
        return heard.back().SerializeAsString() + stored.snapshot().SerializeAsString();
      };
      if (!client.is_open()) break;
      const std::string before = all_that_is_known();
      ask(client, random(6) == 1 ? join : random_request(random, stored.state()));
      const bool refused = !heard.empty() && heard.front().has_error();
      if (!refused) continue;
      RC_ASSERT(heard.size() == 1U);
      RC_ASSERT(all_that_is_known() == before);
    }
  };
  CHECK(rc::check(property));
}

TEST_CASE("seats, host and secret stay in order") {
  holds_for_any_life([](Life& life) {
    for (; life.goes_on(); life.take(life.next())) {
      const v1::State& state = life.room.state();
      const v1::Hidden& hidden = life.room.hidden();
      const v1::Member* host = find_member(hidden, host_of(state));
      const bool has_host = host != nullptr && (!host->overdue() || state.host_away());
      if (state.host_away()) RC_ASSERT(host->spectating());
      std::set<std::string> names;
      std::set<int> colours;
      std::set<int> pieces;
      for (const v1::Seat& seat : state.seats()) {
        RC_ASSERT(seat.square() <= state.board().columns() * state.board().rows());
        RC_ASSERT(!is_empty(seat) || state.phase() == v1::PHASE_LOBBY);
        if (is_empty(seat)) continue;
        RC_ASSERT(names.insert(seat.name()).second);
        RC_ASSERT(seat.name().size() <= 32U);
        RC_ASSERT(colours.insert(seat.colour()).second);
        RC_ASSERT(pieces.insert(seat.piece()).second);
        if (seat.member() == 0) continue;
        RC_ASSERT(seat.away() != is_connected(*find_member(hidden, holder_of(seat))));
        RC_ASSERT(to_revision(find_member(hidden, holder_of(seat))->revision()) >=
                  state.revision());
        if (!seat.bot() && !seat.away()) RC_ASSERT(has_host);
      }
      if (host != nullptr) RC_ASSERT_FALSE(host->bot());
      RC_ASSERT(sha256(hidden.secret()) == state.commitment());
      const bool revealed = state.SerializeAsString().find(hidden.secret()) != std::string::npos;
      RC_ASSERT(revealed == (state.phase() == v1::PHASE_FINISHED));
    }
  });
}

TEST_CASE("the recent moves are told as those who were there saw them") {
  holds_for_any_life([](Life& life) {
    std::vector<v1::State> seen;
    std::vector<v1::Move> moves;
    while (life.goes_on()) {
      const v1::State before = life.room.state();
      life.take(life.next());
      const v1::State& state = life.room.state();
      if (state.turn() != before.turn()) {
        seen.push_back(before);
        moves.push_back(state.last_move());
      }
      const auto recent = recent_moves(life.room.snapshot());
      RC_ASSERT(std::cmp_greater_equal(recent.size(), std::min(state.rolls(), 1U)));
      RC_ASSERT(state.rolls() > 24 || std::cmp_equal(recent.size(), state.rolls()));
      for (std::size_t at = seen.size() - recent.size(); const v1::PastMove& past : recent) {
        const int mover = static_cast<int>(past.move().seat()) - 1;
        const v1::Seat& was = seen[at].seats(mover);
        RC_ASSERT(past.move().SerializeAsString() == moves[at++].SerializeAsString());
        RC_ASSERT(past.seats(mover).square() == was.square());
        RC_ASSERT(past.seats(mover).covered() == was.covered());
        // Only the host's reset changes a name in a game, and a bot's is never reset.
        if (is_server_bot(was)) RC_ASSERT(past.seats(mover).name() == was.name());
      }
    }
  });
}

// The first release refuses a snapshot with no state, and an entry with no deltas.
TEST_CASE("a room with a newer rule is stored where the first release cannot play it") {
  holds_for_any_life([](Life& life) {
    const bool is_newer = revision_of(life.room.variant().rules) > 1;
    while (life.goes_on()) {
      v1::Snapshot snapshot;
      RC_ASSERT(parse_sealed(checkpoint_of(life.room).snapshot, snapshot));
      RC_ASSERT(snapshot.has_state() != is_newer);
      const Decision decision = life.next();
      if (!decision || decision->deltas().empty()) continue;
      v1::Entry entry;
      RC_ASSERT(parse_sealed(append_of(life.room, *decision).entry, entry));
      RC_ASSERT(entry.deltas().empty() == is_newer);
      life.take(decision);
    }
  });
}

TEST_CASE("a room takes no entry that is out of order or from a newer release") {
  const Life life(1);
  v1::Entry entry;
  v1::Delta& delta = *entry.add_deltas();
  delta.set_seq(number(next(life.room.seq())));
  CHECK_FALSE(life.room.accepts(entry));
  *delta.mutable_configured()->mutable_board() = life.room.state().board();
  CHECK(life.room.accepts(entry));

  SECTION("a board with no size") { delta.mutable_configured()->clear_board(); }
  SECTION("an unknown rule") {
    delta.mutable_configured()->mutable_rules()->set_overshoot(static_cast<v1::Overshoot>(99));
  }
  SECTION("a repeated seq") { *entry.add_deltas() = delta; }
  CHECK_FALSE(life.room.accepts(entry));
}

TEST_CASE("a flipped bit anywhere in a snapshot or an entry is found") {
  Life life(1);
  Stored stored = stored_form(life.room);
  while (stored.entries.size() < 3) {
    const Decision decision = life.next();
    if (!decision || decision->deltas().empty()) continue;
    stored.entries.push_back(append_of(life.room, *decision).entry);
    life.take(decision);
  }
  stored.seq = life.room.seq();
  REQUIRE(restore(stored));

  std::string& bytes = GENERATE(true, false) ? stored.snapshot : stored.entries.back();
  for (std::size_t bit = 0; bit < bytes.size() * 8; ++bit) {
    const char whole = bytes[bit / 8];
    bytes[bit / 8] = static_cast<char>(whole ^ 1 << bit % 8);
    const auto room = restore(stored);
    REQUIRE((!room && room.error() == Unreadable::damaged));
    bytes[bit / 8] = whole;
  }
}

TEST_CASE("a room that has its checksum, but makes no sense or belies its row, is damaged") {
  const Life life(1);
  Stored stored = stored_form(life.room);
  v1::Snapshot snapshot = life.room.snapshot();
  v1::State& state = *snapshot.mutable_state();
  Unreadable expected = Unreadable::damaged;
  SECTION("a piece off the board") { state.mutable_seats(0)->set_square(401); }
  SECTION("a seat of no member") { state.mutable_seats(0)->set_member(9); }
  SECTION("another secret") { snapshot.mutable_hidden()->mutable_secret()->front() ^= 1; }
  SECTION("a place in a lobby") { state.add_places(1); }
  SECTION("a throw in a lobby") { state.mutable_rolled()->set_seat(1); }
  SECTION("a move too few") { state.set_rolls(1); }
  SECTION("a time that would overflow") { snapshot.set_clock_ms(INT64_MAX); }
  SECTION("a ladder to itself") {
    v1::Jump& ladder = *state.mutable_board()->add_ladders();
    ladder.set_from(state.board().columns() * state.board().rows());
    ladder.set_to(ladder.from());
  }
  SECTION("another code") { stored.code = "BCDFGJ"; }
  SECTION("another id") { stored.room = RoomId{2}; }
  SECTION("a lost entry") { stored.seq = next(stored.seq); }
  SECTION("no lobby for quick match") { stored.matching = true; }
  SECTION("but one that needs a later release is not") {
    snapshot.set_revision(1000);
    expected = Unreadable::newer;
  }
  stored.snapshot = sealed(snapshot.SerializeAsString());
  const auto room = restore(stored);
  REQUIRE_FALSE(room);
  CHECK(room.error() == expected);
}

TEST_CASE("codes have no vowels or look-alikes, and are read in any case") {
  Random random(1);
  for (int i = 0; i < 2'000; ++i) {
    const std::string code = new_code(entropy_from(random));
    REQUIRE(code.find_first_of("AEIOUYL01234568") == std::string::npos);
    REQUIRE(code.find("FCK") == std::string::npos);
    REQUIRE(read_code(" " + lower_case(code) + "\n") == code);
  }
}

}  // namespace ladders
