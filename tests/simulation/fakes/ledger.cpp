#include "tests/simulation/fakes/ledger.hpp"

#include "core/record/verify.hpp"
#include "core/room/soundness.hpp"
#include "core/room/state.hpp"
#include "core/wire/json.hpp"
#include "server/hub/group_rooms.hpp"
#include "server/hub/room_storage.hpp"
#include "server/journal/checksum.hpp"

namespace ladders::simulation {
namespace {

// Times are stored in whole milliseconds.
constexpr Duration slack = max_skew + 1ms;

// Each node keeps its own clocks.
std::string without_clocks(v1::Snapshot snapshot) {
  snapshot.clear_clock_ms();
  for (v1::Member& member : *snapshot.mutable_hidden()->mutable_members()) {
    member.clear_away_since_ms();
  }
  return snapshot.SerializeAsString();
}

bool take(std::multiset<Ledger::Roll>& rolls, Ledger::Roll roll) {
  return !rolls.extract(roll).empty();
}

}  // namespace

void Ledger::stored(const std::string& code, const Append& append, Writer writer) {
  if (append.after == Seq{}) histories_.insert_or_assign(code, History{Room(append.room, code)});
  History& history = histories_.at(code);
  Room& room = history.room;
  const v1::Entry entry = read_entry(append.entry).value_or(v1::Entry{});
  expect(room.accepts(entry), "an entry follows the last");
  expect(!append.shareable || !(entry.has_hidden() || entry.has_answered()),
         "nothing hidden goes to other nodes in a hint");

  const Time decided = from_ms(entry.at_ms()) - writer.clock_error;
  if (entry.deltas(0).has_move() || entry.deltas(0).has_rolled() || entry.deltas(0).has_asked()) {
    check_move(history, entry, decided, writer.able_since);
  }
  check_grace(room, entry, decided);
  check_record(history, append, entry);

  const v1::State before = room.is_table() ? room.state() : v1::State{};
  room.apply(entry, decided);
  if (room.is_table()) check_table(history, before, entry);
  if (room.is_group()) history.rounds[room.seq()] = room.hidden().group().round();
  expect(room.has_ended() || is_consistent(room.snapshot()), "no true room is taken for damaged");
  history.states[room.seq()] = room.state().SerializeAsString();
  for (const v1::Delta& delta : entry.deltas()) {
    if (timeline_.tracing()) timeline_.trace(fmt::format("{} stores {}", code, to_json(delta)));
    history.deltas[Seq{delta.seq()}] = delta.SerializeAsString();
    const auto& seats = delta.locked().seats();
    if (delta.has_locked()) history.locked_seats.assign(seats.begin(), seats.end());
  }
  if (append.checkpoint) {
    const auto snapshot = read_snapshot(append.checkpoint->snapshot);
    expect(snapshot && without_clocks(*snapshot) == without_clocks(room.snapshot()),
           "a checkpoint is the sum of its entries");
  }
}

bool Ledger::is_damaged(const std::string& code) const {
  const std::string& group = group_code_of(room(code));
  return std::ranges::any_of(histories_, [&](const auto& each) {
    return each.second.damaged &&
           (each.first == code || (!group.empty() && group_code_of(each.second.room) == group));
  });
}

void Ledger::discarded(const std::string& code) {
  expect(histories_.at(code).damaged, "only a damaged room is discarded");
  histories_.at(code).discarded = true;
  timeline_.count("damaged room discarded");
}

// A throw or a choice that comes before its deadline uses up a request, so neither can give two.
void Ledger::check_move(History& history, const v1::Entry& entry, Time decided,
                        Time able_since) const {
  const v1::State& state = history.room.state();
  expect(state.phase() == v1::PHASE_PLAYING && !state.paused() && !state.asleep(),
         "pieces move only during play");
  const v1::Seat& seat = seat_at(state, next_seat(state));
  const Time began = std::max(history.room.clock(), able_since);
  const Duration waited = decided - began + slack;
  const Play play = state.has_asked()    ? Play::answer
                    : state.has_rolled() ? Play::choice
                                         : Play::roll;
  const v1::Delta& first = entry.deltas(0);
  const auto& shown = state.has_asked() ? state.asked().dice() : state.rolled().dice();
  expect(
      play == Play::roll ||
          std::ranges::equal(first.has_asked() ? first.asked().dice() : first.move().dice(), shown),
      "a throw that was shown is the one that is played");
  expect(state.has_asked() == (first.move().answer() != v1::ANSWER_UNSPECIFIED),
         "a question has one answer");
  const std::string what = play == Play::answer   ? "answer"
                           : play == Play::choice ? "choice"
                                                  : "move";
  const MemberId member = play == Play::answer ? no_member : holder_of(seat);

  if ((is_server_bot(seat) || seat.covered()) &&
      waited >= timings_.bot_delay / (play == Play::choice ? 2 : 1)) {
    timeline_.count(what + (seat.level() == v1::BOT_LEVEL_HARD ? " by a hard bot" : " by a bot"));
  } else if (seconds_allowed(state) > 0 && waited >= std::chrono::seconds{seconds_allowed(state)}) {
    timeline_.count(what + " at the end of a turn");
  } else {
    expect(take(history.rolls, {member, turn_of(state), play}) ||
               take(history.rolls, {member, Turn{}, play}),
           "each move has a request or a deadline of its own");
    timeline_.count(what + " on request");
  }
}

void Ledger::check_grace(const Room& room, const v1::Entry& entry, Time decided) const {
  for (const v1::Member& member : entry.hidden().members()) {
    const v1::Member* before = find_member(room.hidden(), id_of(member));
    if (!member.overdue() || before->overdue()) continue;
    expect(decided + slack >= from_ms(before->away_since_ms()) + timings_.grace,
           "a dropped member is waited for");
    timeline_.count("grace run out");
  }
}

void Ledger::check_record(const History& history, const Append& append,
                          const v1::Entry& entry) const {
  const bool ends_game = history.room.state().phase() != v1::PHASE_LOBBY &&
                         std::ranges::any_of(entry.deltas(), &v1::Delta::has_finished);
  expect(append.game.has_value() == ends_game, "a game's record is stored with its end");
  if (!ends_game) return;

  v1::Record record;
  expect(parse_sealed(append.game->record, record), "a record can be read");
  const Judgement judgement =
      judge(record, {.commitment = history.room.state().commitment(),
                     .seats = history.locked_seats,
                     .seat_count = static_cast<int>(history.locked_seats.size())});
  expect(judgement.verdict != Verdict::forged, judgement.reason.c_str());
  timeline_.count(record.winner() != 0 ? "game won" : "game cut short");
  expect(
      !history.room.is_table() || std::ranges::count(record.seats(), "Tom", &v1::Seat::name) == 0,
      "a group's records have no names");
  expect(append.game->record.find("answer ") == std::string::npos,
         "a record has no question's text");
  if (record.places_size() > min_seats) timeline_.count("game played on for places");
}

void Ledger::sent(const std::string& code, const v1::Delta& delta) const {
  const auto& deltas = histories_.at(code).deltas;
  expect(deltas.contains(Seq{delta.seq()}), "an event is stored before it is sent");
  expect(deltas.at(Seq{delta.seq()}) == delta.SerializeAsString(),
         "what is sent is what was stored");
}

void Ledger::sent(const std::string& code, Seq seq, v1::State state) const {
  const auto history = histories_.find(code);
  expect(history != histories_.end() && history->second.states.contains(seq),
         "a state is stored before it is sent");
  state.clear_remaining_ms();
  expect(history->second.states.at(seq) == state.SerializeAsString(),
         "a welcome holds the stored state");
}

void Ledger::asked(const std::string& code, Roll roll) { histories_.at(code).rolls.insert(roll); }

void Ledger::refused(const std::string& code, Roll roll) {
  expect(take(histories_.at(code).rolls, roll), "a refused roll has moved nothing");
}

bool Ledger::all_rooms_ended() const {
  return std::ranges::all_of(histories_, [](const auto& each) {
    return each.second.room.has_ended() || each.second.discarded;
  });
}

}  // namespace ladders::simulation
