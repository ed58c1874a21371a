#include "core/room/change.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/invariant.hpp"
#include "core/room/standings.hpp"

namespace ladders {
namespace {

bool is_attended(const v1::Seat& seat) { return is_held(seat) && !seat.away(); }

MemberId choose_host(const v1::State& state, const v1::Hidden& hidden) {
  if (state.access() == v1::ACCESS_QUICK || state.has_table()) return no_member;
  for (const MemberId id : {creator, host_of(state)}) {
    const v1::Member* member = find_member(hidden, id);
    // A host with no seat, such as a TV, stays host while away.
    if (member != nullptr && !member->bot() && (!member->overdue() || !first_seat(state, id)))
      return id;
  }
  for (const v1::Seat& seat : state.seats()) {
    if (is_attended(seat) && !seat.bot()) return holder_of(seat);
  }
  return find_member(hidden, host_of(state)) != nullptr ? host_of(state) : no_member;
}

void update_table(v1::State& state, v1::Hidden& hidden) {
  update_standings(*state.mutable_table(), state.seats());
  const auto has_no_standing = [&](const v1::Member& each) {
    return std::ranges::count(state.table().standings(), each.number(), &v1::Standing::member) == 0;
  };
  auto& former = *hidden.mutable_table()->mutable_former();
  former.erase(std::remove_if(former.begin(), former.end(), has_no_standing), former.end());
}

std::uint32_t answer_seconds(const v1::State& state, const v1::Hidden& hidden) {
  if (!state.has_quiz()) return 0;
  return hidden.has_answer_seconds() ? hidden.answer_seconds() : default_answer_time.count();
}

std::uint32_t turn_seconds(const v1::State& state, const v1::Hidden& hidden) {
  if (hidden.turn_seconds() > 0) return hidden.turn_seconds();
  // No stranger can hold a game up for ever.
  if (state.access() != v1::ACCESS_PRIVATE) return default_turn.count();
  if (hidden.has_turn_seconds()) return 0;
  std::set<MemberId> people;
  for (const v1::Seat& seat : state.seats()) {
    if (is_person(seat)) people.insert(holder_of(seat));
  }
  return people.size() == 1 ? 0 : default_turn.count();
}

}  // namespace

RoomChange::RoomChange(const Room& from, const DecisionContext& at)
    : room(from),
      state(from.state()),
      hidden(from.hidden()),
      context(at),
      announced_(seating_in(state).SerializeAsString()),
      seq_(from.seq()) {}

void RoomChange::emit(v1::Delta delta) {
  seq_ = next(seq_);
  delta.set_seq(number(seq_));
  apply(state, delta);
  if (delta.has_seated() || delta.has_locked()) announced_ = seating_in(state).SerializeAsString();
  *entry_.add_deltas() = std::move(delta);
}

void RoomChange::flush_seating() {
  v1::Delta delta;
  *delta.mutable_seated() = derive_seating();
  // If only Hidden changed, as on a new connection, emit it anyway: an entry needs an event.
  const bool only_hidden_changed =
      entry_.deltas().empty() && hidden.SerializeAsString() != room.hidden().SerializeAsString();
  if (owes_seating || only_hidden_changed || delta.seated().SerializeAsString() != announced_) {
    owes_seating = fresh_clock = false;
    emit(std::move(delta));
  }
}

v1::Seated RoomChange::derive_seating() {
  for (v1::Seat& seat : *state.mutable_seats()) {
    if (!is_held(seat)) continue;
    seat.set_away(!is_connected(member(holder_of(seat))));
    seat.set_covered(member(holder_of(seat)).overdue());
  }
  const bool asleep = std::ranges::any_of(state.seats(), is_held) &&
                      std::ranges::none_of(state.seats(), is_attended);
  const bool wakes = state.asleep() && !asleep;
  for (v1::Member& each : *hidden.mutable_members()) {
    if (wakes && !is_connected(each)) each.set_away_since_ms(to_ms(context.now));
  }
  if (std::ranges::all_of(state.seats(), is_attended)) hidden.set_matching(false);

  if (state.has_table()) update_table(state, hidden);

  const MemberId host = choose_host(state, hidden);
  v1::Seated seated = seating_in(state);
  seated.set_host(number(host));
  seated.set_host_away(host != no_member && !first_seat(state, host) && member(host).overdue());
  seated.set_turn_seconds(turn_seconds(state, hidden));
  seated.set_answer_seconds(answer_seconds(state, hidden));
  seated.set_asleep(asleep);
  seated.set_fresh_clock(fresh_clock || wakes ||
                         (state.phase() == v1::PHASE_PLAYING &&
                          (state.has_asked() ? seated.answer_seconds() : seated.turn_seconds()) !=
                              seconds_allowed(state)));
  seated.clear_removed();
  for (const v1::Ban& ban : hidden.bans()) *seated.add_removed() = ban.removal();
  seated.clear_rematch();
  for (const std::uint32_t id : state.rematch()) {
    const v1::Member* asker = find_member(hidden, MemberId{id});
    if (asker != nullptr && is_connected(*asker)) seated.add_rematch(id);
  }
  return seated;
}

v1::Entry RoomChange::entry() {
  // An ended room has no members to derive a seating from.
  if (!hidden.ended()) flush_seating();
  if (entry_.deltas().empty()) return {};
  *entry_.mutable_hidden() = hidden;
  if (deck) *entry_.mutable_deck() = std::move(*deck);
  entry_.set_at_ms(to_ms(context.now));
  return std::move(entry_);
}

v1::Member& RoomChange::member(MemberId id) {
  const auto found = std::ranges::find(*hidden.mutable_members(), id, id_of);
  invariant(found != hidden.mutable_members()->end(), "every held seat has a member");
  return *found;
}

tl::unexpected<Refusal> refuse_spectator() {
  return refuse(v1::ERROR_CODE_NOT_SEATED, {"not_seated"});
}

tl::unexpected<Refusal> refuse_guest() { return refuse(v1::ERROR_CODE_NOT_HOST, {"not_host"}); }

Status require_lobby(const v1::State& state) {
  if (state.phase() == v1::PHASE_LOBBY) return {};
  return refuse(v1::ERROR_CODE_WRONG_PHASE, {"not_in_lobby"});
}

}  // namespace ladders
