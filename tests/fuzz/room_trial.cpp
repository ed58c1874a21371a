#include "tests/fuzz/room_trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <vector>

#include "core/game/fair_dice.hpp"
#include "core/game/random.hpp"
#include "core/invariant.hpp"
#include "core/room/arrivals.hpp"
#include "core/room/decide.hpp"
#include "core/room/recent.hpp"
#include "core/room/state.hpp"
#include "core/room/table.hpp"
#include "core/room/views.hpp"
#include "core/wire/json.hpp"
#include "server/hub/room_storage.hpp"
#include "server/journal/checksum.hpp"

namespace ladders {
namespace {

constexpr Timings timings;
constexpr NodeId node{1};
// It holds no place in the room.
constexpr MemberId newcomer{0xffff'ffff};
// A count that is past this may reach the highest that is restored.
constexpr std::uint32_t high_count = 1U << 30;

v1::ClientMessage request_from(std::string_view json) {
  v1::ClientMessage request;
  invariant(from_json(json, request).has_value(), "the request can be read");
  return request;
}

const v1::ClientMessage resume = request_from(R"({"resume":{"revision":2}})");
const v1::ClientMessage start = request_from(R"({"start":{}})");
const v1::ClientMessage go_on = request_from(R"({"pause":{}})");
const v1::ClientMessage roll = request_from(R"({"roll":{}})");
const v1::ClientMessage restart = request_from(R"({"restart":{}})");

std::vector<v1::ClientMessage> every_request() {
  std::vector<v1::ClientMessage> requests{resume, start, go_on, roll, restart};
  for (const char* json : {
           R"({"join":{"name":"Ada"}})",
           R"({"join":{"revision":2}})",
           R"({"choose":{"distance":3}})",
           R"({"choose":{"turn":1,"distance":3}})",
           R"({"configure":{"preset":"tactics","botLevel":3}})",
           R"({"quick":{}})",
           R"({"watch":{}})",
           R"({"sync":{}})",
           R"({"leave":{}})",
           R"({"leave":{"seat":1}})",
           R"({"stir":{"entropy":"MDEyMzQ1Njc4OWFiY2RlZg=="}})",
           R"({"pause":{"paused":true}})",
           R"({"sit":{}})",
           R"({"dress":{"name":"Bo","colour":1}})",
           R"({"configure":{"board":{"columns":4,"rows":4},"rules":{}}})",
           R"({"configure":{"seats":3,"turnSeconds":0,"givenNames":true}})",
           R"({"addBot":{}})",
           R"({"remove":{"seat":2}})",
           R"({"admit":{"closed":true}})",
           R"({"emote":{"gesture":1}})",
           R"({"readmit":{"member":2}})",
           R"({"resetName":{"seat":2}})",
           R"({"rename":{"seat":1,"name":"Cy"}})",
           R"({"configure":{"roundSeconds":5}})",
           R"({"configure":{"questions":{"items":[{"text":"a","right":["b"],"wrong":["c"]}]}}})",
           R"({"answer":{"text":"b","judged":1}})",
           R"({"listAnswers":{}})",
           R"({"endRound":{}})",
           R"({"endGroup":{}})",
       }) {
    requests.push_back(request_from(json));
  }
  std::set kinds{v1::ClientMessage::kCreate, v1::ClientMessage::kCreateGroup};
  for (const v1::ClientMessage& request : requests) kinds.insert(request.request_case());
  const int known = v1::ClientMessage::descriptor()->FindOneofByName("request")->field_count();
  invariant(std::ssize(kinds) == known, "every request is tried, but those that make a room");
  return requests;
}

// A copy of the room, on a node of its own.
class Trial {
public:
  explicit Trial(Room room) : room_(std::move(room)) {
    const bool stood_still = next_deadline(room_, timings).value_or(never) < now_;
    room_.clamp_clocks(stood_still ? now_ : Time{}, now_);
  }

  void show() const {
    v1::Welcome welcome = welcome_to(room_, host_of(room_.state()), now_);
    *welcome.mutable_recent() = recent_moves(room_.snapshot());
    to_json(welcome);
    if (const auto listing = listing_of(room_)) to_json(*listing);
  }

  // Each request is made of the room as it stands.
  void try_every_request(MemberId member) {
    static const std::vector<v1::ClientMessage> requests = every_request();
    for (const v1::ClientMessage& request : requests) {
      const Decision decision = decided(request, member);
      if (!decision || decision->deltas().empty()) continue;
      Trial after = *this;
      after.store(*decision);
      after.restore_again();
    }
  }

  void ask(const v1::ClientMessage& request, MemberId member) {
    const Decision decision = decided(request, member);
    if (decision && !decision->deltas().empty()) store(*decision);
  }

  // For a group: each table is made from what it has stored, and a newcomer is seated.
  void try_tables() {
    to_json(group_state_of(room_));
    std::vector<Trial> tables;
    for (const v1::ListedTable& listed : room_.hidden().group().tables()) {
      Trial& table = tables.emplace_back(Room(RoomId{listed.id()}, listed.code()));
      table.store(follow(table.room_, room_, {now_, timings, entropy()}));
      table.restore_again();
    }
    std::vector<const Room*> rooms;
    rooms.reserve(tables.size());
    for (const Trial& table : tables) rooms.push_back(&table.room_);
    v1::Join join;
    join.set_code(room_.snapshot().code());
    const std::string token = token_of(newcomer);
    const Arrival arrival{join, {node, ConnectionId{1}, token}, [] { return Status{}; }};
    Random luck(2);
    const Entropy varied = [&](std::size_t bytes) {
      return sha256(std::to_string(luck.bits())).substr(0, bytes);
    };
    const Seating seating =
        seat_arrivals(room_, {&arrival, 1}, {now_, timings, varied, /*odds=*/nullptr, rooms});
    if (!seating.entry.deltas().empty()) store(seating.entry);
    restore_again();
  }

  void mark_all_away() {
    const auto all = [](const v1::Member&) { return true; };
    if (const auto entry = mark_away(room_, all, {now_, timings, entropy()})) store(*entry);
  }

  // Until nothing is due, and the seat to roll is not one that can be rolled for.
  void play_on() {
    for (Seq before{}; std::exchange(before, room_.seq()) != room_.seq();) {
      const v1::State& state = room_.state();
      if (lacks_deck(room_, {now_, timings, entropy()})) break;
      if (const std::optional<Time> due = next_deadline(room_, timings)) {
        now_ = std::max(now_, *due);
        store(meet_deadline(room_, {now_, timings, entropy()}));
      } else if (state.phase() == v1::PHASE_PLAYING) {
        v1::ClientMessage request = roll;
        if (const auto& options = state.rolled().options(); !options.empty()) {
          request.mutable_choose()->set_distance(options[luck_(options.size()) - 1]);
        }
        if (state.has_asked()) request.mutable_answer()->set_text("b");
        ask(request, holder_of(seat_at(state, next_seat(state))));
      }
    }
    restore_again();
  }

  void let_expire() {
    mark_all_away();
    restore_again();
    store(expire(room_, {now_, timings, entropy()}));
    invariant(room_.has_ended(), "a room that expires ends");
  }

private:
  Entropy entropy() {
    return
        [this](std::size_t bytes) { return std::string(bytes, static_cast<char>(luck_.bits())); };
  }

  Decision decided(const v1::ClientMessage& request, MemberId member) {
    const std::string token = token_of(member);
    const bool hosts_group = room_.is_group() && member != newcomer;
    return decide(room_, request,
                  {node, ConnectionId{number(member)}, token, /*matched=*/false, hosts_group},
                  {now_, timings, entropy()});
  }

  void store(v1::Entry entry) {
    entry.set_at_ms(to_ms(now_));
    invariant(room_.accepts(entry), "another node can apply the entry");
    if (const Append append = append_of(room_, entry); append.game) {
      v1::Record record;
      invariant(parse_sealed(append.game->record, record), "a record can be read");
      to_json(record);
    }
    room_.apply(entry, now_);
  }

  void restore_again() const {
    if (room_.has_ended()) return;
    if (std::max(number(room_.seq()), room_.hidden().last_member()) > high_count) return;
    const Checkpoint kept = checkpoint_of(room_);
    const std::string deck =
        room_.deck() != nullptr ? sealed(room_.deck()->SerializeAsString()) : "";
    invariant(restore({room_.id(), kept.snapshot, {}, kept.code, kept.seq, kept.matching, deck})
                  .has_value(),
              "what a room becomes can be restored");
  }

  Room room_;
  Time now_{std::chrono::days{20'000}};
  Random luck_{1};
};

}  // namespace

std::string token_of(MemberId member) {
  return fmt::format("the token of member {}", number(member));
}

void put_on_trial(const Room& room) {
  // Its members may still be connected to another node, or have gone with theirs.
  Trial watched(room);
  watched.show();
  watched.play_on();
  watched.let_expire();

  Trial resumed(room);
  resumed.mark_all_away();
  resumed.try_every_request(newcomer);
  std::vector<MemberId> members;
  for (const v1::Member& member : room.hidden().members()) {
    if (members.size() <= max_seats) members.push_back(id_of(member));
  }
  if (room.is_group()) {
    Trial(room).try_tables();
    members.push_back(MemberId{1});
  }
  for (const MemberId member : members) resumed.ask(resume, member);
  for (const MemberId member : members) resumed.try_every_request(member);
  for (const v1::ClientMessage* request : {&start, &go_on, &restart}) {
    for (const MemberId member : members) resumed.ask(*request, member);
    resumed.play_on();
  }
  resumed.show();
  resumed.let_expire();
}

}  // namespace ladders
