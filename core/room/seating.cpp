#include "core/room/seating.hpp"

#include <algorithm>
#include <vector>

#include "core/game/fair_dice.hpp"
#include "core/limits.hpp"
#include "core/room/arrivals.hpp"
#include "core/room/play.hpp"
#include "core/room/rematch.hpp"
#include "core/room/state.hpp"
#include "core/room/table.hpp"

namespace ladders {
namespace {

v1::Seat* free_seat(v1::State& state) {
  for (const auto is_wanted : {is_empty, is_server_bot}) {
    for (int seat = 1; seat <= state.seats_size(); ++seat) {
      if (is_wanted(seat_at(state, Seat{seat})) && is_free(state, Seat{seat})) {
        return &seat_at(state, Seat{seat});
      }
    }
  }
  return nullptr;
}

v1::Member* find_token(v1::Hidden& hidden, std::string_view token) {
  auto& members = *hidden.mutable_members();
  const auto found = std::ranges::find(members, sha256(token), &v1::Member::token_hash);
  return found == members.end() ? nullptr : &*found;
}

bool is_banned(const v1::Hidden& hidden, std::string_view token) {
  return std::ranges::find(hidden.bans(), sha256(token), &v1::Ban::token_hash) !=
         hidden.bans().end();
}

// The seat that a member's request names, or their first if it names none.
tl::expected<Seat, Refusal> own_seat(const v1::State& state, MemberId member, std::uint32_t named) {
  const std::optional<Seat> seat = named != 0 ? to_seat(named) : first_seat(state, member);
  if (!seat) return refuse_spectator();
  if (!has_seat(state, *seat) || holder_of(seat_at(state, *seat)) != member) {
    return refuse(v1::ERROR_CODE_NOT_SEATED, {"seat_not_yours", named});
  }
  return *seat;
}

// The piece stays where it is on the board, whoever plays it.
void clear_occupant(v1::Seat& seat) {
  v1::Seat cleared;
  cleared.set_square(seat.square());
  cleared.set_owes_turn(seat.owes_turn());
  cleared.set_colour(seat.colour());
  cleared.set_piece(seat.piece());
  seat = cleared;
}

void vacate(RoomChange& change, v1::Seat& seat) {
  if (change.state.phase() == v1::PHASE_LOBBY) {
    seat.Clear();
  } else {
    seat_bot(change, seat, /*stand_in=*/true, v1::BOT_LEVEL_UNSPECIFIED);
  }
}

// So that the podium and the record name whoever took the place.
void leave_placed_seats(v1::State& state, MemberId member, std::uint32_t only) {
  for (const std::uint32_t placed : state.places()) {
    v1::Seat& seat = seat_at(state, to_seat(placed));
    if (state.has_finished() || holder_of(seat) != member || (only != 0 && placed != only))
      continue;
    seat.clear_member();
    seat.set_bot(true);
    seat.set_stand_in(true);
    seat.set_left(true);
  }
}

// Clients check that a stir comes from the seat that was its member's first when the game was
// locked. So a member whose first seat has changed since may no longer stir.
void forfeit_stir_if_moved(RoomChange& change, MemberId member, std::optional<Seat> former_first) {
  if (first_seat(change.state, member) != former_first) change.member(member).set_may_stir(false);
}

void connect(v1::Member& member, const Caller& caller) {
  member.set_node(number(caller.node));
  member.set_connection(number(caller.connection));
  member.clear_away_since_ms();
  member.clear_overdue();
}

// A member may come back with another program.
Status reconnect(RoomChange& change, v1::Member& member, const Caller& caller,
                 std::uint32_t revision) {
  member.set_revision(revision);
  if (first_seat(change.state, id_of(member)) && !understands(member, change.state)) {
    return refuse_old_client();
  }
  connect(member, caller);
  return {};
}

// One connection is one member, so a member cannot come in again as somebody else.
Status require_stranger(const RoomChange& change, const Caller& caller,
                        const v1::Member* returning) {
  for (const v1::Member& member : change.hidden.members()) {
    if (&member != returning && caller.is(member)) {
      return refuse(v1::ERROR_CODE_ALREADY_IN_ROOM, {"already_a_member"});
    }
  }
  return {};
}

}  // namespace

v1::Member newcomer(const Caller& caller, bool bot, bool will_stir, std::uint32_t revision) {
  v1::Member member;
  member.set_token_hash(sha256(caller.token));
  connect(member, caller);
  member.set_bot(bot);
  member.set_will_stir(will_stir);
  member.set_revision(revision);
  return member;
}

v1::Member& add_member(RoomChange& change, v1::Member member) {
  change.hidden.set_last_member(change.hidden.last_member() + 1);
  member.set_number(change.hidden.last_member());
  return *change.hidden.add_members() = std::move(member);
}

bool understands(const v1::Member& member, const v1::State& state) {
  return to_revision(member.revision()) >= to_revision(state.revision());
}

Status take_seat(RoomChange& change, const v1::Member& member, const Looks& looks) {
  if (Status checked = check_looks(looks); !checked) return checked;
  if (!understands(member, change.state)) return refuse_old_client();
  v1::Seat* seat = free_seat(change.state);
  if (seat == nullptr) return refuse_full();
  clear_occupant(*seat);
  seat->set_member(member.number());
  seat->set_bot(member.bot());
  set_looks(change, *seat, looks);
  return {};
}

void seat_bot(RoomChange& change, v1::Seat& seat, bool stand_in, v1::BotLevel level) {
  clear_occupant(seat);
  seat.set_bot(true);
  seat.set_stand_in(stand_in);
  seat.set_level(level);
  set_looks(change, seat, {});
}

Status check_level(v1::BotLevel level) {
  if (v1::BotLevel_IsValid(level)) return {};
  return refuse(v1::ERROR_CODE_BAD_REQUEST, {"bad_bot_level"});
}

void remove_member(RoomChange& change, MemberId member) {
  for (v1::Seat& seat : *change.state.mutable_seats()) {
    if (holder_of(seat) == member) vacate(change, seat);
  }
  if (change.hidden.has_table()) {
    v1::Member& former = *change.hidden.mutable_table()->add_former();
    former.set_number(number(member));
    former.set_token_hash(change.member(member).token_hash());
  }
  auto& members = *change.hidden.mutable_members();
  members.erase(std::ranges::find(members, member, id_of));
}

void carry_on(RoomChange& change) {
  if (!change.hidden.members().empty()) {
    begin_if_stirred(change);
  } else if (change.room.is_table()) {
    change.flush_seating();
    reopen_lobby(change, /*by=*/no_member, v1::ENDING_ABANDONED);
  } else {
    end_room(change, v1::ENDING_ABANDONED);
  }
}

void remove_absent(RoomChange& change, Time since) {
  std::vector<MemberId> absent;
  for (const v1::Member& member : change.hidden.members()) {
    if (!is_connected(member) && from_ms(member.away_since_ms()) <= since) {
      absent.push_back(id_of(member));
    }
  }
  for (const MemberId member : absent) remove_member(change, member);
}

Status join(RoomChange& change, const Caller& caller, const v1::Join& request) {
  if (Status checked = check_token(caller.token); !checked) return checked;
  v1::Member* returning = find_token(change.hidden, caller.token);
  if (Status stranger = require_stranger(change, caller, returning); !stranger) return stranger;
  if (returning != nullptr) return reconnect(change, *returning, caller, request.revision());
  if (is_banned(change.hidden, caller.token))
    return refuse(v1::ERROR_CODE_REMOVED, {"still_removed"});
  if (change.room.is_table()) return refuse_token();
  if (change.state.closed()) return refuse_closed();
  const v1::Member& member =
      add_member(change, newcomer(caller, request.bot(), request.will_stir(), request.revision()));
  return take_seat(change, member, looks_in(request));
}

Status resume(RoomChange& change, const Caller& caller, const v1::Resume& request) {
  if (is_banned(change.hidden, caller.token))
    return refuse(v1::ERROR_CODE_BAD_TOKEN, {"still_removed"});
  v1::Member* member = find_token(change.hidden, caller.token);
  if (member == nullptr) return refuse_token();
  const std::uint32_t revision = request.revision() != 0 ? request.revision() : member->revision();
  return require_stranger(change, caller, member).and_then([&] {
    return reconnect(change, *member, caller, revision);
  });
}

Status sit(RoomChange& change, MemberId member, const v1::Sit& request) {
  if (change.state.closed() && member != host_of(change.state)) {
    return refuse(v1::ERROR_CODE_ROOM_CLOSED, {"room_closed_to_companions"});
  }
  const std::optional<Seat> first = first_seat(change.state, member);
  if (first && change.state.access() == v1::ACCESS_QUICK) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"one_seat_in_quick_match"});
  }
  if (Status space = require_space(people_at(change.context.tables), 1); !space) return space;
  // Or a player whom the host has renamed could move over to a name of their own.
  Looks looks = looks_in(request);
  looks.is_imposed = std::ranges::any_of(change.state.seats(), [&](const v1::Seat& seat) {
    return holder_of(seat) == member && seat.renamed();
  });
  return take_seat(change, change.member(member), looks).map([&] {
    forfeit_stir_if_moved(change, member, first);
    begin_if_stirred(change);
  });
}

Status dress(RoomChange& change, MemberId member, const v1::Dress& request) {
  const auto seat = own_seat(change.state, member, request.seat());
  if (!seat) return tl::unexpected(seat.error());
  // A latecomer to a group never sees a lobby.
  const bool only_names = change.room.is_table() && request.colour() == v1::COLOUR_UNSPECIFIED &&
                          request.piece() == v1::PIECE_UNSPECIFIED;
  if (Status lobby = require_lobby(change.state); !lobby && !only_names) return lobby;
  return check_looks(looks_in(request)).map([&] {
    set_looks(change, seat_at(change.state, *seat), looks_in(request));
    change.owes_seating = true;
  });
}

Status leave(RoomChange& change, MemberId member, const v1::Leave& request) {
  bool stays = false;
  if (request.seat() != 0) {
    const auto seat = own_seat(change.state, member, request.seat());
    if (!seat) return tl::unexpected(seat.error());
    const std::optional<Seat> first = first_seat(change.state, member);
    leave_placed_seats(change.state, member, request.seat());
    if (!seat_at(change.state, *seat).left()) vacate(change, seat_at(change.state, *seat));
    forfeit_stir_if_moved(change, member, first);
    stays = first_seat(change.state, member) || change.member(member).spectating();
  }
  if (!stays) {
    leave_placed_seats(change.state, member, /*only=*/0);
    remove_member(change, member);
  }
  carry_on(change);
  return {};
}

Status check_emote(const v1::State& state, MemberId member, const v1::Emote& request) {
  if (const auto seat = own_seat(state, member, request.seat()); !seat) {
    return tl::unexpected(seat.error());
  }
  if (request.gesture() == v1::GESTURE_UNSPECIFIED || !v1::Gesture_IsValid(request.gesture())) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"bad_gesture"});
  }
  return {};
}

Status check_token(std::string_view token) {
  if (token.size() >= limits::min_token_bytes && token.size() <= limits::max_token_bytes) return {};
  return refuse(v1::ERROR_CODE_BAD_REQUEST,
                {"bad_token_length", limits::min_token_bytes, limits::max_token_bytes});
}

tl::unexpected<Refusal> refuse_full() { return refuse(v1::ERROR_CODE_ROOM_FULL, {"room_full"}); }

tl::unexpected<Refusal> refuse_closed() {
  return refuse(v1::ERROR_CODE_ROOM_CLOSED, {"room_closed"});
}

tl::unexpected<Refusal> refuse_old_client() {
  return refuse(v1::ERROR_CODE_CLIENT_TOO_OLD, {"client_too_old"});
}

tl::unexpected<Refusal> refuse_token() {
  return refuse(v1::ERROR_CODE_BAD_TOKEN, {"no_seat_to_resume"});
}

}  // namespace ladders
