#include "core/room/draft.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/invariant.hpp"
#include "core/room/state.hpp"

namespace ladders {
namespace {

constexpr std::uint32_t creator = 1;

bool is_held(const v1::Seat& seat) { return seat.member() != 0; }
bool is_attended(const v1::Seat& seat) { return is_held(seat) && !seat.away(); }

std::uint32_t choose_host(const v1::State& state, const v1::Hidden& hidden) {
  if (state.access() == v1::ACCESS_QUICK) return 0;
  for (const std::uint32_t number : {creator, state.host()}) {
    const v1::Member* member = find_member(hidden, number);
    // Only a host who plays is stood in for: a TV's powers are not for whoever sat down first.
    if (member != nullptr && (!member->overdue() || first_seat(state, number) == 0)) return number;
  }
  for (const v1::Seat& seat : state.seats()) {
    if (is_attended(seat) && !seat.bot()) return seat.member();
  }
  return find_member(hidden, state.host()) != nullptr ? state.host() : 0;
}

std::uint32_t turn_seconds(const v1::State& state, const v1::Hidden& hidden) {
  if (hidden.turn_seconds() > 0) return hidden.turn_seconds();
  // No stranger can hold a game up for ever.
  if (state.access() != v1::ACCESS_PRIVATE) return default_turn.count();
  if (hidden.has_turn_seconds()) return 0;
  std::set<std::uint32_t> people;
  for (const v1::Seat& seat : state.seats()) {
    if (is_person(seat)) people.insert(seat.member());
  }
  return people.size() == 1 ? 0 : default_turn.count();
}

}  // namespace

Draft::Draft(const Room& from, const Moment& at)
    : room(from), state(from.state()), hidden(from.hidden()), moment(at), seq_(from.seq()) {}

void Draft::emit(v1::Delta delta) {
  delta.set_seq(++seq_);
  apply(state, delta);
  *entry_.add_deltas() = std::move(delta);
}

void Draft::announce_seating(bool fresh_clock) {
  for (v1::Seat& seat : *state.mutable_seats()) {
    if (!is_held(seat)) continue;
    seat.set_away(!is_connected(member(seat.member())));
    seat.set_covered(member(seat.member()).overdue());
  }
  const bool asleep = std::ranges::any_of(state.seats(), is_held) &&
                      std::ranges::none_of(state.seats(), is_attended);
  const bool wakes = state.asleep() && !asleep;
  for (v1::Member& each : *hidden.mutable_members()) {
    if (wakes && !is_connected(each)) each.set_away_since_ms(to_ms(moment.now));
  }
  if (std::ranges::all_of(state.seats(), is_attended)) hidden.set_matching(false);

  v1::Delta delta;
  v1::Seated& seated = *delta.mutable_seated();
  *seated.mutable_seats() = state.seats();
  seated.set_host(choose_host(state, hidden));
  seated.set_turn_seconds(turn_seconds(state, hidden));
  seated.set_closed(state.closed());
  seated.set_asleep(asleep);
  seated.set_fresh_clock(
      fresh_clock || wakes ||
      (state.phase() == v1::PHASE_PLAYING && seated.turn_seconds() != state.turn_seconds()));
  seated.set_host_away(seated.host() != 0 && first_seat(state, seated.host()) == 0 &&
                       member(seated.host()).overdue());
  seated.set_given_names(state.given_names());
  for (const v1::Ban& ban : hidden.bans()) *seated.add_removed() = ban.removal();
  for (const std::uint32_t number : state.rematch()) {
    const v1::Member* asker = find_member(hidden, number);
    if (asker != nullptr && is_connected(*asker)) seated.add_rematch(number);
  }
  emit(std::move(delta));
}

v1::Entry Draft::entry() {
  if (!entry_.deltas().empty()) *entry_.mutable_hidden() = hidden;
  return std::move(entry_);
}

v1::Member& Draft::member(std::uint32_t number) {
  const auto found = std::ranges::find(*hidden.mutable_members(), number, &v1::Member::number);
  invariant(found != hidden.mutable_members()->end(), "every held seat has a member");
  return *found;
}

std::uint32_t first_seat(const v1::State& state, std::uint32_t member) {
  const auto found = std::ranges::find(state.seats(), member, &v1::Seat::member);
  return found == state.seats().end() ? 0 : found - state.seats().begin() + 1;
}

bool is_seated_person(const v1::State& state, std::uint32_t member) {
  return std::ranges::any_of(state.seats(), [&](const v1::Seat& seat) {
    return seat.member() == member && is_person(seat);
  });
}

tl::unexpected<Refusal> refuse_spectator() {
  return refuse(v1::ERROR_CODE_NOT_SEATED, "You are watching. Take a seat to do that.");
}

Ruling require_lobby(const v1::State& state) {
  if (state.phase() == v1::PHASE_LOBBY) return {};
  return refuse(v1::ERROR_CODE_WRONG_PHASE,
                "That can only be done in the lobby. Restart to go back there.");
}

}  // namespace ladders
