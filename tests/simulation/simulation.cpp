// Each seed is a storm, and the calm after it. The ledger and the connections check every append
// and message along the way; in the calm every game must end, and then every room.
//
//   LADDERS_SEEDS=5000 test-simulation   runs more seeds
//   LADDERS_SEED=17 test-simulation      replays one, and prints all that happens
#include <spdlog/spdlog.h>

#include <cstdlib>
#include <iostream>
#include <list>
#include <sstream>

#include "core/room/state.hpp"
#include "tests/simulation/teacher.hpp"
#include "tests/simulation/visitor.hpp"
#include "tests/support/catch.hpp"

// Catch2 reports an abort together with the seed, which it cannot do for a plain exit.
extern "C" const char* __asan_default_options() { return "abort_on_error=1"; }
extern "C" const char* __ubsan_default_options() { return "abort_on_error=1"; }

namespace ladders::simulation {
namespace {

using Tally = std::map<std::string, int>;

constexpr std::uint64_t usual_seeds = 300;
constexpr Duration storm = 40s;

HubSettings settings_for(std::uint64_t seed) {
  Random random(seed);
  return {.timings = {.bot_delay = random.between(0, 3) * 200ms, .grace = random(5) * 1s},
          .retention = {.rooms = 30s}};
}

class Simulation {
public:
  explicit Simulation(std::uint64_t seed, std::ostream* trace_to = nullptr)
      : cluster_(seed, 1 + seed % 3, settings_for(seed), /*limited=*/seed % 2 == 0) {
    timeline_.trace_to = trace_to;
  }

  Tally run() {
    timeline_.stormy = true;
    timeline_.one_in(3) ? hold_lesson() : open_rooms();
    for (Duration passed{}; passed < storm; passed += 1s) {
      timeline_.after(timeline_.up_to(1s), [this] { strike(); });
      timeline_.run_for(1s);
    }
    timeline_.stormy = false;
    timeline_.trace("calm");
    await("every game ends, and every client sees it", [&] {
      return std::ranges::all_of(visitors_, &Visitor::is_content) &&
             std::ranges::all_of(teachers_, &Teacher::is_content);
    });
    await("the admin is answered", [&] { return admins_.use_count() == 1; });
    await("every client is told the size of the audience", [&] { return audiences_agree(); });
    await("whoever has gone is marked away", [&] { return presences_agree(); });

    for (Visitor& visitor : visitors_) visitor.depart();
    for (Teacher& teacher : teachers_) teacher.depart();
    await("every room expires", [&] { return cluster_.ledger.all_rooms_ended(); });
    await("the gauges return to zero", [&] {
      return std::ranges::all_of(cluster_.nodes, [](const auto& node) {
        return node && node->metrics.rooms.Value() == 0 && node->metrics.connections.Value() == 0;
      });
    });
    return timeline_.tally;
  }

private:
  void open_rooms() {
    invite(Visitor::Role::creator, timeline_.random(2));
    invite(Visitor::Role::guest, timeline_.random(4));
    invite(Visitor::Role::spectator, timeline_.random.between(0, 2));
    if (timeline_.one_in(3)) invite(Visitor::Role::stranger, timeline_.random(6));
    if (timeline_.one_in(12)) invite(Visitor::Role::stranger, 14);
  }

  void hold_lesson() {
    teachers_.emplace_back(cluster_, codes_, /*hosts=*/true);
    if (timeline_.one_in(2)) teachers_.emplace_back(cluster_, codes_, /*hosts=*/false);
    invite(Visitor::Role::pupil, timeline_.random.between(2, 8));
    timeline_.after(timeline_.up_to(30s), [this] { invite(Visitor::Role::pupil, 2); });
  }

  void invite(Visitor::Role role, int count) {
    for (int i = 0; i < count; ++i) {
      visitors_.emplace_back(cluster_, codes_, fmt::format("visitor {}", visitors_.size()), role);
    }
  }

  void strike() {
    const std::size_t index = timeline_.random.bits() % cluster_.nodes.size();
    std::unique_ptr<Process>& node = cluster_.nodes[index];
    if (!node || node->loop.frozen()) return;
    const Time until = timeline_.now() + timeline_.up_to(8s);
    const bool stops = timeline_.mishap("node stopped", 50);
    if (stops || timeline_.mishap("node killed", 25)) {
      if (stops) node->hub.stop();
      node.reset();
      timeline_.at(until, [this, index] { cluster_.start(index); });
    } else if (timeline_.mishap("node frozen", 25)) {
      node->loop.freeze();
      timeline_.at(until, [loop = node->loop] { loop.thaw(); });
    } else if (timeline_.mishap("node cut off", 50)) {
      node->journal.cut_off_until = until;
    } else if (timeline_.mishap("database down", 50)) {
      cluster_.database.down_until = until;
    } else if (node->address_limits && timeline_.mishap("address flooded", 12)) {
      flood(*node, until - timeline_.now());
    } else if (timeline_.mishap("bit flipped", 40)) {
      cluster_.database.damage();
    } else if (timeline_.mishap("clock set", 30)) {
      set_clock();
    } else if (!codes_.empty() && timeline_.mishap("admin asked for an end", 80)) {
      end_as_admin(*node, codes_[timeline_.random.bits() % codes_.size()]);
    }
  }

  void end_as_admin(Process& node, const std::string& code) {
    node.hub.end_room(code, [this, code, share = admins_](const std::optional<Refusal>& refusal) {
      const Room& room = cluster_.ledger.room(code);
      if (refusal && refusal->code == v1::ERROR_CODE_UNAVAILABLE) return;
      if (refusal && refusal->code == v1::ERROR_CODE_BAD_REQUEST) {
        return expect(room.is_table(), "the admin can end all but a group's table");
      }
      expect(room.has_ended() || cluster_.ledger.is_damaged(code),
             "the admin is told of an end only once it is stored");
      if (!refusal)
        timeline_.count(room.is_group() ? "group ended by admin" : "room ended by admin");
    });
  }

  // By much more than a turn. A node that is a little ahead does end turns early.
  void set_clock() {
    const Duration error = timeline_.random.between(-2, 2) * 2min;
    if (error < timeline_.clock_error) timeline_.count("clock jumped back");
    if (error > timeline_.clock_error) timeline_.count("clock jumped forward");
    timeline_.clock_error = error;
  }

  // Somebody else at the visitors' address uses up one of its limits, for about that long.
  void flood(const Process& node, Duration time) {
    AddressLimits& address = *node.address_limits;
    const auto use_up = [&](auto& bucket) {
      for (std::size_t tokens = 1; !bucket.empty(node.now() + time); tokens += 1 + tokens / 64) {
        bucket.spend(node.now(), tokens);
      }
    };
    switch (timeline_.random(6)) {
      case 1: return use_up(address.requests);
      case 2: return use_up(address.wrong_codes);
      case 3: return use_up(address.rooms);
      case 4: return use_up(address.games);
      case 5: return use_up(address.stored_bytes);
      default: return use_up(address.boards);
    }
  }

  bool audiences_agree() const {
    std::map<std::string, std::uint32_t> watching;
    for (const Visitor& visitor : visitors_) {
      if (const v1::Welcome* view = visitor.view()) watching[view->code()] += view->member() == 0;
    }
    return std::ranges::all_of(visitors_, [&](const Visitor& visitor) {
      const v1::Welcome* view = visitor.view();
      return view == nullptr || view->watching() == watching[view->code()];
    });
  }

  // A room that nobody is in is put right only when it is next opened.
  bool presences_agree() const {
    std::map<std::string, int> present;
    for (const Visitor& visitor : visitors_) {
      if (const v1::Welcome* view = visitor.view()) present[view->code()] += view->member() != 0;
    }
    return std::ranges::all_of(present, [&](const auto& room) {
      const auto& members = cluster_.ledger.room(room.first).hidden().members();
      return std::ranges::count_if(members, is_connected) == room.second ||
             cluster_.ledger.is_damaged(room.first);
    });
  }

  void await(const char* promise, const std::function<bool()>& holds) {
    const Time limit = timeline_.now() + 20min;
    while (!holds()) {
      expect(timeline_.now() < limit, promise);
      timeline_.run_for(1s);
    }
  }

  Cluster cluster_;
  Timeline& timeline_ = cluster_.timeline;
  std::vector<std::string> codes_;
  std::list<Visitor> visitors_;
  std::list<Teacher> teachers_;
  // Each of the admin's requests holds a share of this, until its node answers or dies.
  const std::shared_ptr<int> admins_ = std::make_shared<int>();
};

std::optional<std::uint64_t> number_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? std::optional(std::stoull(value)) : std::nullopt;
}

}  // namespace

TEST_CASE("no storm loses an event, doubles a move or keeps a game from ending") {
  if (const auto seed = number_in("LADDERS_SEED")) {
    REQUIRE_NOTHROW(Simulation(*seed, &std::cout).run());
    return;
  }
  const std::uint64_t seeds = number_in("LADDERS_SEEDS").value_or(usual_seeds);
  spdlog::set_level(spdlog::level::off);
  Tally total;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    INFO("Replay with LADDERS_SEED=" << seed);
    Tally tally;
    CHECK_NOTHROW(tally = Simulation(seed).run());
    for (const auto& [what, count] : tally) total[what] += count;
  }
  for (const auto& [what, count] : total) fmt::print("{:9} {}\n", count, what);

  if (seeds < usual_seeds) return;
  for (const char* hard_case : {"conflict",
                                "commit's reply lost",
                                "node fenced off, and back",
                                "node too far behind",
                                "grace run out",
                                "move at the end of a turn",
                                "game won",
                                "game cut short",
                                "request rate-limited",
                                "damaged room refused",
                                "damaged room discarded",
                                "clock jumped back",
                                "clock jumped forward",
                                "choice on request",
                                "choice by a hard bot",
                                "choice at the end of a turn",
                                "game played on for places",
                                "old client refused",
                                "solving shed",
                                "game ended by its round",
                                "next round",
                                "answer on request",
                                "answer by a bot",
                                "answer at the end of a turn",
                                "group ended",
                                "group ended by admin",
                                "room ended by admin"}) {
    INFO("The storms never brought about this: " << hard_case);
    CHECK(total[hard_case] > 0);
  }
}

TEST_CASE("a seed repeats every message, entry and fault of its storm, at the same times") {
  const auto trace_of = [](std::uint64_t seed) {
    std::ostringstream trace;
    Simulation(seed, &trace).run();
    return trace.str();
  };
  // One for each size of cluster.
  const std::uint64_t seed = GENERATE(1, 2, 3);
  const std::string first = trace_of(seed);
  CHECK(first.find(" stores ") != std::string::npos);
  CHECK((trace_of(seed) == first));
  CHECK((trace_of(seed + 3) != first));
}

TEST_CASE("of fifty who race for three seats on three nodes, three get in") {
  Cluster cluster(1, 3, {});
  const auto host = cluster.nodes[0]->accept([](const auto&) {});
  host->say(R"({"create":{}})", Format::json);
  cluster.timeline.run_for(1s);

  std::vector<std::uint32_t> seats;
  int told_to_watch = 0;
  const auto hear = [&](const v1::ServerMessage& message) {
    if (message.has_welcome()) seats.push_back(message.welcome().seat());
    if (message.error().message() == "This room is full, but you can watch.") ++told_to_watch;
  };
  for (int racer = 0; racer < 50; ++racer) {
    cluster.nodes[racer % 3]->accept(hear)->say(
        R"({"join":{"code":")" + host->view().code() + R"("}})", Format::json);
  }
  cluster.timeline.run_for(1s);
  std::ranges::sort(seats);
  CHECK(seats == std::vector<std::uint32_t>{2, 3, 4});
  CHECK(told_to_watch == 47);
}

TEST_CASE("a crowd that asks for quick match is seated in full rooms, each asking about once") {
  constexpr int crowd = 402;
  Cluster cluster(1, 1, {});
  std::map<std::string, int> rooms;
  const auto hear = [&](const v1::ServerMessage& message) {
    if (message.has_welcome()) ++rooms[message.welcome().code()];
  };
  for (int each = 0; each < crowd; ++each) {
    cluster.nodes[0]->accept(hear)->say(R"({"quick":{}})", Format::json);
  }
  cluster.timeline.run_for(1s);
  const auto full = std::ranges::count(rooms, max_seats, &decltype(rooms)::value_type::second);
  CHECK(full == crowd / max_seats);
  CHECK(std::ssize(rooms) == full + 1);
  CHECK(cluster.timeline.tally["room opened"] <= 3);
}

TEST_CASE("a crowd that joins a group on three nodes is seated in few commits of the group") {
  Cluster cluster(1, 3, {});
  const auto host = cluster.nodes[0]->accept([](const auto&) {});
  host->say(R"({"createGroup":{}})", Format::json);
  cluster.timeline.run_for(1s);
  const std::string code = host->wall().code();

  std::set<std::pair<std::string, std::uint32_t>> seats;
  int told_to_watch = 0;
  const auto hear = [&](const v1::ServerMessage& message) {
    if (message.has_welcome()) seats.emplace(message.welcome().code(), message.welcome().seat());
    if (message.error().code() == v1::ERROR_CODE_ROOM_FULL) ++told_to_watch;
  };
  for (std::size_t each = 0; each < limits::group_people + 3; ++each) {
    cluster.nodes[each % 3]->accept(hear)->say(R"({"join":{"code":")" + code + R"("}})",
                                               Format::json);
  }
  cluster.timeline.run_for(1s);
  CHECK(seats.size() == limits::group_people);
  CHECK(told_to_watch == 3);
  CHECK(host->wall().rooms().size() == limits::group_people / max_seats);
  CHECK(host->wall().state().seq() < 10);
}

TEST_CASE("an order that reached no table before a crash is finished by whoever comes back") {
  Cluster cluster(1, 1, {});
  const auto host = cluster.nodes[0]->accept([](const auto&) {});
  host->say(R"({"createGroup":{"seats":2}})", Format::json);
  cluster.timeline.run_for(1s);
  const std::string code = host->wall().code();
  std::vector<std::shared_ptr<Connection>> pupils;
  for (int each = 0; each < 6; ++each) {
    pupils.push_back(cluster.nodes[0]->accept([](const auto&) {}));
    pupils.back()->say(R"({"join":{"code":")" + code + R"("}})", Format::json);
  }
  cluster.timeline.run_for(1s);
  const auto playing = [&] {
    return std::ranges::count_if(pupils, [&](const auto& pupil) {
      return cluster.ledger.room(pupil->view().code()).state().phase() == v1::PHASE_PLAYING;
    });
  };

  // With delays, so that there is a moment between the group's commit and its tables'.
  cluster.timeline.stormy = true;
  host->say(R"({"start":{}})", Format::json);
  for (const Seq before = cluster.ledger.room(code).seq();
       cluster.ledger.room(code).seq() == before;) {
    cluster.timeline.run_for(1us);
  }
  cluster.timeline.stormy = false;
  cluster.start(0);
  cluster.timeline.run_for(5s);
  REQUIRE(playing() == 0);

  cluster.nodes[0]
      ->accept([](const auto&) {})
      ->say(R"({"watch":{"code":")" + pupils.back()->view().code() + R"("}})", Format::json);
  cluster.timeline.run_for(1s);
  CHECK(playing() == 6);
}

TEST_CASE("a save that an outage lost is made again, though the room stays idle") {
  Cluster cluster(1, 1, {});
  const auto host = cluster.nodes[0]->accept([](const auto&) {});
  host->say(R"({"create":{"turnSeconds":0}})", Format::json);
  host->say(R"({"start":{}})", Format::json);
  host->say(R"({"pause":{"paused":true}})", Format::json);
  cluster.timeline.run_for(1s);
  const auto unsaved = [&] { return cluster.database.open(host->view().code())->entries.size(); };
  REQUIRE(unsaved() > 0);

  // The outage begins between two heartbeats, just before the save is due.
  const auto jitter =
      static_cast<int>(number(cluster.ledger.room(host->view().code()).id()) % 1024);
  const Time due = Timeline::dawn + Duration{30s} / 2048 * (1024 + jitter);
  cluster.timeline.run_for(due - 1us - cluster.timeline.now());
  cluster.database.down_until = due + 3s;
  cluster.timeline.run_for(2s);
  REQUIRE(unsaved() > 0);
  cluster.timeline.run_for(3s);
  CHECK(unsaved() == 0);
}

TEST_CASE("a node that has not yet heard of another's death gives its players a full turn") {
  Cluster cluster(1, 2, {});
  const auto before = cluster.nodes[0]->accept([](const auto&) {});
  before->say(R"({"create":{"preset":"classic","turnSeconds":20}})", Format::json);
  before->say(R"({"start":{}})", Format::json);
  cluster.timeline.run_for(1s);
  cluster.nodes[0].reset();
  cluster.nodes[1].reset();
  cluster.timeline.run_for(GENERATE(15s, 600s));

  cluster.database.down_until = cluster.timeline.now();
  cluster.start(1);
  std::uint32_t remaining_ms = 0;
  const auto after = cluster.nodes[1]->accept([&](const v1::ServerMessage& message) {
    if (message.has_welcome()) remaining_ms = message.welcome().state().remaining_ms();
  });
  after->say(fmt::format(R"({{"resume":{{"code":"{}","token":"{}"}}}})", before->view().code(),
                         before->view().token()),
             Format::json);
  cluster.timeline.run_for(1s);
  CHECK(remaining_ms == 20'000);
  CHECK(after->view().state().rolls() == 0);
}

TEST_CASE("a node that falls too far behind marks away those whom it drops") {
  Cluster cluster(1, 2, {});
  Process& slow = *cluster.nodes[0];
  const auto host = slow.accept([](const auto&) {});
  host->say(R"({"create":{}})", Format::json);
  cluster.timeline.run_for(1s);
  const std::string code = host->view().code();

  // The other node saves the room when its guest goes, and the log is trimmed up to there.
  slow.loop.freeze();
  const auto guest = cluster.nodes[1]->accept([](const auto&) {});
  guest->say(R"({"join":{"code":")" + code + R"("}})", Format::json);
  cluster.timeline.run_for(10ms);
  guest->hang_up(0s);
  cluster.timeline.run_for(10ms);
  cluster.database.trim();
  slow.loop.thaw();
  cluster.timeline.run_for(10ms);
  REQUIRE(cluster.timeline.tally["node too far behind"] == 1);
  REQUIRE_FALSE(host->is_open());

  // The room may be out of reach at first.
  slow.journal.cut_off_until = cluster.timeline.now() + GENERATE(0s, 2s);
  cluster.timeline.run_for(5s);
  CHECK(cluster.timeline.tally["node fenced off, and back"] == 0);
  CHECK(seat_at(cluster.ledger.room(code).state(), Seat{1}).away());
  CHECK(slow.metrics.rooms.Value() == 0);
}

TEST_CASE("one who was removed before they were welcomed is refused when they try again") {
  Cluster cluster(1, 1, {});
  const auto host = cluster.nodes[0]->accept([](const auto&) {});
  host->say(R"({"create":{}})", Format::json);
  cluster.timeline.run_for(1s);
  const std::string join = fmt::format(
      R"({{"id":1,"join":{{"code":"{}","token":"the token of a guest"}}}})", host->view().code());
  const auto first = cluster.nodes[0]->accept([](const auto&) {});
  first->say(join, Format::json);
  first->hang_up(0s);
  cluster.timeline.run_for(1s);
  host->say(R"({"remove":{"seat":2}})", Format::json);
  cluster.timeline.run_for(1s);

  v1::ServerMessage reply;
  const auto second = cluster.nodes[0]->accept([&](const v1::ServerMessage& message) {
    if (message.id() == 1) reply = message;
  });
  second->say(join, Format::json);
  cluster.timeline.run_for(1s);
  CHECK(reply.error().code() == v1::ERROR_CODE_REMOVED);
}

}  // namespace ladders::simulation
