#include "core/room/soundness.hpp"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "core/boards/rule_specs.hpp"
#include "core/game/fair_dice.hpp"
#include "core/limits.hpp"
#include "core/room/code.hpp"
#include "core/room/looks.hpp"
#include "core/room/room.hpp"
#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

// No room counts this far, and so a count that is below it cannot overflow.
constexpr std::uint32_t highest_count = std::numeric_limits<std::int32_t>::max();

bool is_time(std::int64_t ms) {
  constexpr std::chrono::milliseconds far_off = std::chrono::years{10'000};
  return ms > -far_off.count() && ms < far_off.count();
}

bool has_sound_times(const v1::Hidden& hidden) {
  return std::ranges::all_of(hidden.members(), is_time, &v1::Member::away_since_ms) &&
         hidden.turn_seconds() <= limits::longest_turn.count();
}

bool has_sound_members(const v1::State& state, const v1::Hidden& hidden) {
  std::set<std::uint32_t> numbers{number(no_member)};
  const auto is_new = [&](const v1::Member& member) {
    return member.number() <= hidden.last_member() && numbers.insert(member.number()).second;
  };
  const auto is_known = [&](std::uint32_t member) { return numbers.contains(member); };
  return hidden.last_member() < highest_count && std::ranges::all_of(hidden.members(), is_new) &&
         is_known(state.host()) && std::ranges::all_of(state.seats(), is_known, &v1::Seat::member);
}

bool has_sound_seats(const v1::State& state) {
  const auto last = std::uint64_t{state.board().columns()} * state.board().rows();
  const auto on_board = [&](const v1::Seat& seat) { return seat.square() <= last; };
  return state.seats_size() >= min_seats && state.seats_size() <= max_seats &&
         std::ranges::all_of(state.seats(), on_board) &&
         seats_played(state).size() == state.seats_size() &&
         std::cmp_less_equal(state.finished().winner(), state.seats_size()) &&
         (state.phase() != v1::PHASE_PLAYING || has_seat(state, next_seat(state)));
}

// While the game is on, the pieces on the last square are those with a place. Two are still to
// finish, and one of them is next.
bool has_sound_race(const v1::State& state) {
  if (!has_sound_places(state)) return false;
  if (state.phase() != v1::PHASE_PLAYING) {
    return !state.has_rolled() && (state.has_finished() || state.places().empty());
  }
  const auto last = std::uint64_t{state.board().columns()} * state.board().rows();
  for (std::uint32_t seat = 1; const v1::Seat& each : state.seats()) {
    const bool is_placed = std::ranges::count(state.places(), seat++) > 0;
    if (is_placed != (each.square() == last)) return false;
  }
  return (state.rules().places() || state.places().empty()) &&
         state.places_size() + 2 <= state.seats_size() &&
         std::ranges::count(state.places(), state.next()) == 0;
}

// A lobby's seats and board can change, so nothing may depend on them until play begins.
bool is_fresh(const v1::State& state) {
  return !state.has_finished() &&
         std::ranges::count(state.seats(), 0U, &v1::Seat::square) == state.seats_size();
}

bool is_code(const std::string& code) { return read_code(code) == code; }

bool is_sound(const v1::Round& round) {
  const bool is_known = round.phase() == v1::PHASE_LOBBY || round.phase() == v1::PHASE_PLAYING ||
                        round.phase() == v1::PHASE_FINISHED;
  return round.number() > 0 && round.number() < highest_count && is_known &&
         is_time(round.ends_at_ms());
}

bool is_sound(const v1::Ticket& ticket) {
  const auto is_wearable = [](const v1::Seat& seat) {
    return check_looks(looks_in(seat)).has_value();
  };
  return !ticket.seats().empty() && std::ranges::all_of(ticket.seats(), is_wearable) &&
         is_connected(ticket.member()) && !ticket.member().overdue() &&
         ticket.member().away_since_ms() == 0;
}

bool has_sound_tables(const v1::Snapshot& group) {
  std::set<std::string> codes{group.code()};
  std::set<std::uint64_t> ids{0, group.id()};
  std::uint32_t last = 0;
  return std::ranges::all_of(group.hidden().group().tables(), [&](const v1::ListedTable& table) {
    return is_code(table.code()) && codes.insert(table.code()).second &&
           ids.insert(table.id()).second && std::exchange(last, table.number()) < table.number() &&
           table.number() <= limits::group_tables && table.due_seq() > 0 &&
           table.due_seq() <= group.seq();
  });
}

bool is_sound_group(const v1::Snapshot& snapshot) {
  const v1::State& state = snapshot.state();
  const v1::HiddenGroup& group = snapshot.hidden().group();
  return is_code(snapshot.code()) && state.phase() == v1::PHASE_LOBBY &&
         state.access() == v1::ACCESS_PRIVATE && !state.has_table() &&
         snapshot.hidden().members().empty() && std::ranges::all_of(state.seats(), is_empty) &&
         is_sound(group.round()) && group.round_seconds() <= limits::longest_round.count() &&
         group.tickets_seq() <= snapshot.seq() && has_sound_tables(snapshot) &&
         std::ranges::all_of(group.tickets(), [](const auto& each) { return is_sound(each); });
}

bool is_sound_table(const v1::Snapshot& snapshot) {
  const v1::Table& table = snapshot.state().table();
  return snapshot.hidden().has_table() && snapshot.state().access() == v1::ACCESS_PRIVATE &&
         is_code(table.group()) && table.group() != snapshot.code() && table.number() > 0 &&
         table.number() <= limits::group_tables && is_sound(table.round());
}

// Of a State, an Opened or a Configured.
bool has_playable_game(const auto& game) {
  const auto variant = from_proto(game.board(), game.rules());
  const Asked asked = from_proto(game.quiz().asked());
  // A request may leave out the size, but a room spells it out.
  return game.board().columns() > 0 && game.board().rows() > 0 && variant &&
         !check_form(*variant) && game.has_quiz() == (asked != Asked::never) &&
         to_revision(game.revision()) == revision_of(variant->rules, asked);
}

bool has_playable_board(const v1::Delta& delta) {
  return (!delta.has_opened() || has_playable_game(delta.opened())) &&
         (!delta.has_configured() || has_playable_game(delta.configured()));
}

bool has_sound_quiz(const v1::Snapshot& snapshot) {
  const v1::State& state = snapshot.state();
  const bool is_open = state.has_quiz() && state.phase() == v1::PHASE_PLAYING &&
                       !state.has_rolled() && state.asked().seat() == state.next();
  return state.has_quiz() != snapshot.hidden().deck_hash().empty() &&
         (!state.has_asked() || is_open) &&
         state.answer_seconds() <= limits::longest_turn.count() &&
         snapshot.hidden().answer_seconds() <= limits::longest_turn.count();
}

}  // namespace

bool is_playable(const v1::State& state) { return has_playable_game(state); }

bool is_consistent(const v1::Snapshot& snapshot) {
  const v1::State& state = snapshot.state();
  const v1::Hidden& hidden = snapshot.hidden();
  const bool is_open_lobby = state.phase() == v1::PHASE_LOBBY && state.access() == v1::ACCESS_QUICK;
  if (hidden.has_group() && !is_sound_group(snapshot)) return false;
  if ((hidden.has_table() || state.has_table()) && !is_sound_table(snapshot)) return false;
  return snapshot.seq() > 0 && snapshot.seq() < highest_count &&
         state.phase() != v1::PHASE_UNSPECIFIED && v1::Phase_IsValid(state.phase()) &&
         state.access() != v1::ACCESS_UNSPECIFIED && v1::Access_IsValid(state.access()) &&
         (!hidden.matching() || is_open_lobby) && has_sound_seats(state) &&
         has_sound_quiz(snapshot) && has_sound_race(state) && snapshot.run() <= longest_run &&
         (state.phase() > v1::PHASE_STARTING || is_fresh(state)) &&
         has_sound_members(state, hidden) && sha256(hidden.secret()) == state.commitment() &&
         is_time(snapshot.clock_ms()) && has_sound_times(hidden) &&
         state.turn_seconds() <= limits::longest_turn.count();
}

bool is_consistent(const v1::State& before, const v1::Entry& entry) {
  if (entry.deltas().empty() || !is_time(entry.at_ms()) || !has_sound_times(entry.hidden()) ||
      !std::ranges::all_of(entry.deltas(), has_playable_board)) {
    return false;
  }
  // Most entries are one move, and need no copy.
  if (entry.deltas_size() == 1) return fits(before, entry.deltas(0));
  v1::State state = before;
  for (const v1::Delta& delta : entry.deltas()) {
    if (!fits(state, delta)) return false;
    apply(state, delta);
  }
  return true;
}

// One move at a time, since all of a long game's would take ten times the memory of their bytes.
std::optional<int> count_steps(const v1::Snapshot& snapshot) {
  constexpr std::uint32_t move_tag = v1::Record::kMovesFieldNumber << 3 | 2;
  const auto size = static_cast<int>(snapshot.moves().size());
  google::protobuf::io::CodedInputStream input(
      reinterpret_cast<const std::uint8_t*>(snapshot.moves().data()), size);
  std::uint32_t rolls = 0;
  std::uint32_t draws = 0;
  int steps = 0;
  std::string bytes;
  for (v1::Move move; input.CurrentPosition() < size; ++rolls) {
    int length = 0;
    if (input.ReadTag() != move_tag || !input.ReadVarintSizeAsInt(&length) ||
        !input.ReadString(&bytes, length) || !move.ParseFromString(bytes)) {
      return std::nullopt;
    }
    draws += move.dice_size();
    steps += move.steps_size();
  }
  if (rolls != snapshot.state().rolls() || draws != snapshot.draws()) return std::nullopt;
  return steps;
}

}  // namespace ladders
