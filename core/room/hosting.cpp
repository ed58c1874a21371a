#include "core/room/hosting.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/room/looks.hpp"
#include "core/room/seating.hpp"
#include "core/room/standings.hpp"
#include "core/room/state.hpp"

namespace ladders {
namespace {

tl::expected<v1::Seat*, Refusal> taken_seat(v1::State& state, std::uint32_t named) {
  const Seat seat = to_seat(named);
  if (!has_seat(state, seat) || is_empty(seat_at(state, seat))) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"seat_empty", named});
  }
  return &seat_at(state, seat);
}

// `Request` is Remove or Rename, which may say whose the seat was.
template <class Request>
tl::expected<v1::Seat*, Refusal> seat_as_seen(v1::State& state, const Request& request,
                                              Reason<1> if_changed) {
  auto seat = taken_seat(state, request.seat());
  if (!seat || !request.has_member() || request.member() == (*seat)->member()) return seat;
  return refuse(v1::ERROR_CODE_BAD_REQUEST, {if_changed, request.seat()});
}

Status require_typed_name(const v1::Seat& seat) {
  if (!is_server_bot(seat) || seat.left()) return {};
  return refuse(v1::ERROR_CODE_BAD_REQUEST, {"bot_name_fixed"});
}

void ban(RoomChange& change, const v1::Seat& seat) {
  auto& bans = *change.hidden.mutable_bans();
  if (bans.size() >= limits::removals) bans.erase(bans.begin());
  v1::Ban& added = *bans.Add();
  added.set_token_hash(change.member(holder_of(seat)).token_hash());
  added.mutable_removal()->set_member(seat.member());
  added.mutable_removal()->set_name(seat.name());
}

}  // namespace

Status add_bot(RoomChange& change, const v1::AddBot& request) {
  if (Status known = check_level(request.level()); !known) return known;
  if (Status lobby = require_lobby(change.state); !lobby) return lobby;
  auto& seats = *change.state.mutable_seats();
  const auto seat = std::ranges::find_if(seats, is_empty);
  if (seat == seats.end()) return refuse(v1::ERROR_CODE_ROOM_FULL, {"no_empty_seat"});
  seat_bot(
      change, *seat, /*stand_in=*/false,
      request.level() != v1::BOT_LEVEL_UNSPECIFIED ? request.level() : change.state.bot_level());
  return {};
}

Status remove(RoomChange& change, MemberId host, const v1::Remove& request) {
  const MemberId named{request.member()};
  if (change.state.has_table() && request.seat() == 0 && named != no_member &&
      find_member(change.hidden, named) == nullptr) {
    forget_standings(*change.state.mutable_table(), named);
    return {};
  }
  const auto taken = seat_as_seen(change.state, request, "other_to_remove");
  if (!taken) return tl::unexpected(taken.error());
  v1::Seat& seat = **taken;
  if (is_held(seat) && holder_of(seat) == host) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"own_seat"});
  }
  if (is_server_bot(seat)) {
    if (Status lobby = require_lobby(change.state); !lobby) return lobby;
    seat.Clear();
  } else {
    ban(change, seat);

    remove_member(change, holder_of(seat));
  }
  carry_on(change);
  return {};
}

Status readmit(RoomChange& change, const v1::Readmit& request) {
  auto& bans = *change.hidden.mutable_bans();
  const auto found = std::ranges::find(bans, request.member(),
                                       [](const v1::Ban& each) { return each.removal().member(); });
  if (found != bans.end()) bans.erase(found);
  return {};
}

Status set_closed(RoomChange& change, const v1::Admit& request) {
  change.state.set_closed(request.closed());
  return {};
}

Status reset_name(RoomChange& change, const v1::ResetName& request) {
  const auto seat = taken_seat(change.state, request.seat());
  if (!seat) return tl::unexpected(seat.error());
  change.owes_seating = true;
  return require_typed_name(**seat).map([&] { give_name(change, **seat); });
}

Status rename(RoomChange& change, const v1::Rename& request) {
  if (change.state.access() != v1::ACCESS_PRIVATE) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"names_are_given"});
  }
  const auto seat = seat_as_seen(change.state, request, "other_to_rename");
  if (!seat) return tl::unexpected(seat.error());
  change.owes_seating = true;
  return require_typed_name(**seat).and_then(
      [&] { return impose_name(change, **seat, request.name()); });
}

}  // namespace ladders
