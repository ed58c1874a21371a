#include "core/room/hosting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/room/looks.hpp"
#include "core/room/play.hpp"
#include "core/room/seating.hpp"
#include "core/room/state.hpp"

namespace ladders {
namespace {

// They are copied into every entry that changes the seating.
constexpr int removals_kept = 16;

tl::expected<v1::Seat*, Refusal> taken_seat(v1::State& state, std::uint32_t seat) {
  const int index = static_cast<int>(seat) - 1;
  if (!has_seat(state, seat) || is_empty(state.seats(index))) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, fmt::format("Nobody has seat {}.", seat));
  }
  return state.mutable_seats(index);
}

void ban(Draft& draft, const v1::Seat& seat) {
  auto& bans = *draft.hidden.mutable_bans();
  if (bans.size() >= removals_kept) bans.erase(bans.begin());
  v1::Ban& added = *bans.Add();
  added.set_token_hash(draft.member(seat.member()).token_hash());
  added.mutable_removal()->set_member(seat.member());
  added.mutable_removal()->set_name(seat.name());
}

}  // namespace

Ruling add_bot(Draft& draft) {
  if (Ruling lobby = require_lobby(draft.state); !lobby) return lobby;
  auto& seats = *draft.state.mutable_seats();
  const auto seat = std::ranges::find_if(seats, is_empty);
  if (seat == seats.end()) return refuse(v1::ERROR_CODE_ROOM_FULL, "No seat is empty.");
  seat_bot(draft, *seat, /*stand_in=*/false);
  draft.announce_seating();
  return {};
}

Ruling remove(Draft& draft, std::uint32_t host, const v1::Remove& request) {
  const auto taken = taken_seat(draft.state, request.seat());
  if (!taken) return tl::unexpected(taken.error());
  v1::Seat& seat = **taken;
  if (seat.member() == host) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, "That seat is yours. Leave it to give it up.");
  }
  if (is_server_bot(seat)) {
    if (Ruling lobby = require_lobby(draft.state); !lobby) return lobby;
    seat.Clear();
  } else {
    ban(draft, seat);
    remove_member(draft, seat.member());
  }
  draft.announce_seating();
  begin_if_stirred(draft);
  return {};
}

Ruling readmit(Draft& draft, const v1::Readmit& request) {
  auto& bans = *draft.hidden.mutable_bans();
  const auto found = std::ranges::find(bans, request.member(),
                                       [](const v1::Ban& each) { return each.removal().member(); });
  if (found == bans.end()) return {};
  bans.erase(found);
  draft.announce_seating();
  return {};
}

Ruling admit(Draft& draft, const v1::Admit& request) {
  if (draft.state.closed() == request.closed()) return {};
  draft.state.set_closed(request.closed());
  draft.announce_seating();
  return {};
}

Ruling reset_name(Draft& draft, const v1::ResetName& request) {
  const auto seat = taken_seat(draft.state, request.seat());
  if (!seat) return tl::unexpected(seat.error());
  if (is_server_bot(**seat)) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, "That bot's name is already the server's.");
  }
  give_name(draft, **seat);
  draft.announce_seating();
  return {};
}

}  // namespace ladders
