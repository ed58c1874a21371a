#include "core/room/views.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/room/decide.hpp"
#include "core/room/state.hpp"

namespace ladders {
namespace {

using std::chrono::milliseconds;

milliseconds remaining(const Room& room, Time now) {
  const v1::State& state = room.state();
  milliseconds allowed{};
  if (state.phase() == v1::PHASE_PLAYING) allowed = std::chrono::seconds{seconds_allowed(state)};
  if (state.phase() == v1::PHASE_LOBBY && state.access() == v1::ACCESS_QUICK) allowed = quick_wait;
  if (!state.rematch().empty()) allowed = rematch_wait;
  if (allowed == milliseconds{} || state.paused() || state.asleep()) return allowed;
  // Never 0, which would read as no limit.
  return std::clamp(std::chrono::floor<milliseconds>(room.clock() + allowed - now), milliseconds{1},
                    allowed);
}

}  // namespace

v1::Welcome welcome_to(const Room& room, MemberId member, Time now) {
  v1::Welcome welcome;
  welcome.set_code(room.snapshot().code());
  welcome.set_seq(number(room.seq()));
  welcome.set_member(number(member));
  for (int seat = 1; member != no_member && seat <= room.state().seats_size(); ++seat) {
    if (holder_of(seat_at(room.state(), Seat{seat})) == member) welcome.add_seats(seat);
  }
  if (!welcome.seats().empty()) welcome.set_seat(welcome.seats(0));
  *welcome.mutable_state() = room.state();
  welcome.mutable_state()->set_remaining_ms(remaining(room, now).count());
  if (room.is_table()) welcome.set_now_ms(to_ms(now));
  return welcome;
}

v1::GroupState group_state_of(const Room& group) {
  const v1::State& terms = group.state();
  const v1::HiddenGroup& hidden = group.hidden().group();
  v1::GroupState state;
  state.set_seq(number(group.seq()));
  *state.mutable_round() = hidden.round();
  copy_game(state, terms);
  state.set_answer_seconds(terms.answer_seconds());
  state.set_seats(terms.seats_size());
  state.set_turn_seconds(terms.turn_seconds());
  state.set_round_seconds(hidden.round_seconds());
  state.set_closed(terms.closed());
  state.set_given_names(terms.given_names());
  state.set_bot_level(terms.bot_level());
  for (const v1::ListedTable& table : hidden.tables()) state.add_rooms(table.code());
  return state;
}

v1::GroupRoom group_room_of(const Room& table, Time now) {
  constexpr milliseconds longest = limits::longest_turn;
  v1::GroupRoom room;
  room.set_code(table.snapshot().code());
  room.set_seq(number(table.seq()));
  *room.mutable_state() = table.state();
  room.mutable_state()->set_remaining_ms(remaining(table, now).count());
  room.set_waited_ms(
      std::clamp(std::chrono::floor<milliseconds>(now - table.clock()), {}, longest).count());
  return room;
}

v1::Record record_of(const v1::State& state) {
  v1::Record record;
  record.set_version(to_revision(state.revision()));
  record.set_commitment(state.commitment());
  *record.mutable_stirs() = state.stirs();
  std::ranges::sort(*record.mutable_stirs(), {}, &v1::Stir::seat);
  record.set_secret(state.finished().secret());
  record.set_winner(state.finished().winner());
  *record.mutable_places() = state.finished().places();
  record.set_ending(state.finished().ending());
  record.set_out_of_steps(state.finished().out_of_steps());
  record.set_time_up(state.finished().time_up());
  record.set_asked(state.quiz().asked());
  record.set_first(state.first());
  *record.mutable_seats() = seats_played(state);
  // A record outlasts its group, and a class's names must not.
  for (int at = 1; v1::Seat & seat : *record.mutable_seats()) {
    const bool is_named = is_held(seat) || seat.left();
    if (state.has_table() && is_named) seat.set_name(fmt::format("Player {}", at));
    ++at;
  }
  *record.mutable_board() = state.board();
  *record.mutable_rules() = state.rules();
  return record;
}

std::optional<std::string> record_ended_by(const Room& room, const v1::Entry& entry) {
  const bool ends = std::ranges::any_of(entry.deltas(), &v1::Delta::has_finished);
  if (!ends || room.state().phase() == v1::PHASE_LOBBY) return std::nullopt;

  v1::Record record;
  v1::State state = room.state();
  for (const v1::Delta& delta : entry.deltas()) {
    apply(state, delta);
    if (delta.has_move()) *record.add_moves() = delta.move();
    if (delta.has_finished()) break;
  }
  for (v1::Move& move : *record.mutable_moves()) move.clear_right();
  record.MergeFrom(record_of(state));
  return room.snapshot().moves() + record.SerializeAsString();
}

NodeId attended_by(const Room& room) {
  const auto& members = room.hidden().members();
  const auto found = std::ranges::find_if(members, is_connected);
  return found == members.end() ? NodeId{} : node_of(*found);
}

std::optional<v1::Listing> listing_of(const Room& room) {
  const v1::State& state = room.state();
  const bool is_match = state.access() == v1::ACCESS_QUICK && state.phase() == v1::PHASE_PLAYING;
  const bool is_public = state.access() == v1::ACCESS_LISTED || is_match;
  if (!is_public || attended_by(room) == NodeId{}) return std::nullopt;
  v1::Listing listing;
  listing.set_code(room.snapshot().code());
  listing.set_phase(state.phase());
  listing.set_seats(state.seats_size());
  listing.set_closed(state.closed());
  if (!state.closed()) listing.set_free(free_seats(state));
  listing.set_squares(state.board().columns() * state.board().rows());
  *listing.mutable_rules() = state.rules();
  listing.set_people(std::ranges::count_if(
      state.seats(), [](const v1::Seat& seat) { return is_person(seat) && !seat.away(); }));
  listing.set_paused(state.paused());
  return listing;
}

v1::AdminRoom admin_view_of(const v1::Snapshot& snapshot) {
  const v1::State& state = snapshot.state();
  v1::AdminRoom view;
  view.set_access(state.access());
  view.set_is_group(snapshot.hidden().has_group());
  view.set_phase(view.is_group() ? snapshot.hidden().group().round().phase() : state.phase());
  view.set_seats(state.seats_size());
  view.set_people(std::ranges::count_if(state.seats(), is_person));
  view.set_group(state.table().group());
  return view;
}

}  // namespace ladders
