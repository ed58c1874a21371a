#include "core/room/seating.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "core/game/fair_dice.hpp"
#include "core/room/play.hpp"
#include "core/room/state.hpp"

namespace ladders {
namespace {

constexpr const char* removed =
    "The host has removed you from this room. You can only watch until they allow you back.";

v1::Seat* find_seat(v1::State& state, bool (*wanted)(const v1::Seat&)) {
  const auto found = std::ranges::find_if(*state.mutable_seats(), wanted);
  return found == state.mutable_seats()->end() ? nullptr : &*found;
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

// The index of the seat that a member names, or of their first.
tl::expected<int, Refusal> own_seat(const v1::State& state, std::uint32_t member,
                                    std::uint32_t named) {
  const std::uint32_t seat = named != 0 ? named : first_seat(state, member);
  if (seat == 0) return refuse_spectator();
  if (!has_seat(state, seat) || state.seats(static_cast<int>(seat) - 1).member() != member) {
    return refuse(v1::ERROR_CODE_NOT_SEATED, fmt::format("Seat {} is not yours.", seat));
  }
  return static_cast<int>(seat) - 1;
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

void vacate(Draft& draft, v1::Seat& seat) {
  if (draft.state.phase() == v1::PHASE_LOBBY) {
    seat.Clear();
  } else {
    seat_bot(draft, seat, /*stand_in=*/true);
  }
}

// Clients take a stir for forged unless it is under the seat that was its member's first when the
// game was locked.
void forfeit_stir_if_moved(Draft& draft, std::uint32_t member, std::uint32_t former_first) {
  if (first_seat(draft.state, member) != former_first) draft.member(member).set_may_stir(false);
}

Ruling reconnect(Draft& draft, v1::Member& member, const Caller& caller) {
  if (member.node() == caller.node && member.connection() == caller.connection) return {};
  member.set_node(caller.node);
  member.set_connection(caller.connection);
  member.clear_away_since_ms();
  member.clear_overdue();
  draft.announce_seating();
  return {};
}

// One connection is one member, so a member cannot come in again as somebody else.
Ruling require_stranger(const Draft& draft, const Caller& caller, const v1::Member* returning) {
  for (const v1::Member& member : draft.hidden.members()) {
    if (&member != returning && member.node() == caller.node &&
        member.connection() == caller.connection) {
      return refuse(v1::ERROR_CODE_ALREADY_IN_ROOM,
                    "You are already in this room. Send sit to take one more seat.");
    }
  }
  return {};
}

}  // namespace

v1::Member& enrol(Draft& draft, const Caller& caller, bool bot, bool will_stir) {
  draft.hidden.set_last_member(draft.hidden.last_member() + 1);
  v1::Member& member = *draft.hidden.add_members();
  member.set_number(draft.hidden.last_member());
  member.set_token_hash(sha256(caller.token));
  member.set_node(caller.node);
  member.set_connection(caller.connection);
  member.set_bot(bot);
  member.set_will_stir(will_stir);
  return member;
}

Ruling take_seat(Draft& draft, const v1::Member& member, const Looks& looks) {
  if (Ruling checked = check_looks(looks); !checked) return checked;
  v1::Seat* seat = find_seat(draft.state, is_empty);
  if (seat == nullptr) seat = find_seat(draft.state, is_server_bot);
  if (seat == nullptr) {
    return refuse(v1::ERROR_CODE_ROOM_FULL, "This room is full, but you can watch.");
  }
  clear_occupant(*seat);
  seat->set_member(member.number());
  seat->set_bot(member.bot());
  wear(draft, *seat, looks);
  return {};
}

void seat_bot(Draft& draft, v1::Seat& seat, bool stand_in) {
  clear_occupant(seat);
  seat.set_bot(true);
  seat.set_stand_in(stand_in);
  wear(draft, seat, {});
}

void remove_member(Draft& draft, std::uint32_t member) {
  for (v1::Seat& seat : *draft.state.mutable_seats()) {
    if (seat.member() == member) vacate(draft, seat);
  }
  auto& members = *draft.hidden.mutable_members();
  members.erase(std::ranges::find(members, member, &v1::Member::number));
}

bool remove_absent(Draft& draft, Time since) {
  std::vector<std::uint32_t> absent;
  for (const v1::Member& member : draft.hidden.members()) {
    if (!is_connected(member) && from_ms(member.away_since_ms()) <= since)
      absent.push_back(member.number());
  }
  for (const std::uint32_t member : absent) remove_member(draft, member);
  return !absent.empty();
}

Ruling join(Draft& draft, const Caller& caller, const v1::Join& request) {
  if (caller.token.size() < min_token_bytes || caller.token.size() > max_token_bytes) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST,
                  fmt::format("A token of your own must be {} to {} random characters.",
                              min_token_bytes, max_token_bytes));
  }
  v1::Member* returning = find_token(draft.hidden, caller.token);
  if (Ruling stranger = require_stranger(draft, caller, returning); !stranger) return stranger;
  if (returning != nullptr) return reconnect(draft, *returning, caller);
  if (is_banned(draft.hidden, caller.token)) return refuse(v1::ERROR_CODE_REMOVED, removed);
  if (draft.state.closed()) {
    return refuse(v1::ERROR_CODE_ROOM_CLOSED,
                  "The host has closed this room to new players, but you can watch.");
  }
  const v1::Member& member = enrol(draft, caller, request.bot(), request.will_stir());
  return take_seat(draft, member, looks_in(request)).map([&] { draft.announce_seating(); });
}

Ruling resume(Draft& draft, const Caller& caller) {
  if (is_banned(draft.hidden, caller.token)) return refuse(v1::ERROR_CODE_BAD_TOKEN, removed);
  v1::Member* member = find_token(draft.hidden, caller.token);
  if (member == nullptr) return refuse_token();
  if (Ruling stranger = require_stranger(draft, caller, member); !stranger) return stranger;
  return reconnect(draft, *member, caller);
}

Ruling sit(Draft& draft, std::uint32_t member, const v1::Sit& request) {
  if (draft.state.closed() && member != draft.state.host()) {
    return refuse(v1::ERROR_CODE_ROOM_CLOSED, "The host has closed this room to new players.");
  }
  const std::uint32_t first = first_seat(draft.state, member);
  if (first != 0 && draft.state.access() == v1::ACCESS_QUICK) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST,
                  "In a quick match each player has one seat. Open a room to share a device.");
  }
  return take_seat(draft, draft.member(member), looks_in(request)).map([&] {
    forfeit_stir_if_moved(draft, member, first);
    draft.announce_seating();
    begin_if_stirred(draft);
  });
}

Ruling dress(Draft& draft, std::uint32_t member, const v1::Dress& request) {
  const auto seat = own_seat(draft.state, member, request.seat());
  if (!seat) return tl::unexpected(seat.error());
  if (Ruling lobby = require_lobby(draft.state); !lobby) return lobby;
  return check_looks(looks_in(request)).map([&] {
    wear(draft, *draft.state.mutable_seats(*seat), looks_in(request));
    draft.announce_seating();
  });
}

Ruling leave(Draft& draft, std::uint32_t member, const v1::Leave& request) {
  bool stays = false;
  if (request.seat() != 0) {
    const auto seat = own_seat(draft.state, member, request.seat());
    if (!seat) return tl::unexpected(seat.error());
    const std::uint32_t first = first_seat(draft.state, member);
    vacate(draft, *draft.state.mutable_seats(*seat));
    forfeit_stir_if_moved(draft, member, first);
    stays = first_seat(draft.state, member) != 0 || draft.member(member).spectating();
  }
  if (!stays) remove_member(draft, member);

  draft.announce_seating();
  if (draft.hidden.members().empty()) {
    end_room(draft, v1::ENDING_ABANDONED);
  } else {
    begin_if_stirred(draft);
  }
  return {};
}

Ruling may_emote(const v1::State& state, std::uint32_t member, const v1::Emote& request) {
  if (const auto seat = own_seat(state, member, request.seat()); !seat) {
    return tl::unexpected(seat.error());
  }
  if (request.gesture() == v1::GESTURE_UNSPECIFIED || !v1::Gesture_IsValid(request.gesture())) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, "An emote needs a gesture, such as GESTURE_WAVE.");
  }
  return {};
}

tl::unexpected<Refusal> refuse_token() {
  return refuse(v1::ERROR_CODE_BAD_TOKEN,
                "There is no seat to return to: the room has ended, or the token is not one of "
                "its players'. Try joining afresh.");
}

}  // namespace ladders
