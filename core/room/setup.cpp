#include "core/room/setup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/boards/presets.hpp"
#include "core/room/play.hpp"
#include "core/room/seating.hpp"
#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

constexpr const char* default_preset = "arcade";

Refusal bad_board(Problem problem) {
  return {v1::ERROR_CODE_BAD_BOARD, std::move(problem.message)};
}

bool is_preset(const Board& board) {
  const auto named = preset(board.name);
  return named && named->board == board;
}

// `Request` is Create or Configure, which name these fields alike.
template <class Request>
tl::expected<Variant, Refusal> variant_in(const Request& request, const v1::State& present) {
  if (request.has_board() && !request.preset().empty()) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, "Give a preset or a board, not both.");
  }
  v1::Board board = request.has_board() ? request.board() : present.board();
  v1::Rules rules = present.rules();
  if (!request.preset().empty() || (!request.has_board() && !present.has_board())) {
    const auto named = preset(request.preset().empty() ? default_preset : request.preset());
    if (!named) return tl::unexpected(bad_board(named.error()));
    board = to_proto(named->board);
    rules = to_proto(named->rules);
  }
  return from_proto(board, request.has_rules() ? request.rules() : rules).map_error(bad_board);
}

template <class Request>
void pin_into(Request& request, const Variant& variant) {
  request.clear_preset();
  *request.mutable_board() = to_proto(variant.board);
  *request.mutable_rules() = to_proto(variant.rules);
}

template <class Request>
Ruling set_variant(Draft& draft, const Request& request) {
  return variant_in(request, draft.state).map([&](Variant variant) {
    if (draft.state.access() != v1::ACCESS_PRIVATE && !is_preset(variant.board)) {
      variant.board.name.clear();
      variant.board.description.clear();
    }
    *draft.state.mutable_board() = to_proto(variant.board);
    *draft.state.mutable_rules() = to_proto(variant.rules);
  });
}

Ruling set_seats(v1::State& state, std::uint32_t count) {
  if (count < min_seats || count > max_seats) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST,
                  fmt::format("A room has {} to {} seats.", min_seats, max_seats));
  }
  while (std::cmp_less(state.seats_size(), count)) state.add_seats();
  while (std::cmp_greater(state.seats_size(), count)) {
    if (!is_empty(*state.seats().rbegin())) {
      return refuse(v1::ERROR_CODE_BAD_REQUEST,
                    fmt::format("Seat {} is taken, so it cannot go.", state.seats_size()));
    }
    state.mutable_seats()->RemoveLast();
  }
  return {};
}

template <class Request>
Ruling set_turn_limit(v1::Hidden& hidden, const Request& request) {
  if (request.turn_seconds() > longest_turn.count()) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST,
                  fmt::format("A turn can be limited to at most {} seconds. 0 is no limit.",
                              longest_turn.count()));
  }
  if (request.has_turn_seconds()) hidden.set_turn_seconds(request.turn_seconds());
  return {};
}

Ruling open_room(Draft& draft, const v1::Create& request, v1::Access access) {
  draft.state.set_access(access);
  draft.state.set_given_names(request.given_names());
  return set_variant(draft, request)
      .and_then(
          [&] { return set_seats(draft.state, request.seats() ? request.seats() : max_seats); })
      .and_then([&] { return set_turn_limit(draft.hidden, request); })
      .map([&] { open_lobby(draft, /*by=*/0); });
}

void set_given_names(Draft& draft, bool given) {
  const bool replaces =
      given && !draft.state.given_names() && draft.state.access() == v1::ACCESS_PRIVATE;
  draft.state.set_given_names(given);
  for (v1::Seat& seat : *draft.state.mutable_seats()) {
    if (replaces && seat.member() != 0) give_name(draft, seat);
  }
}

// Someone who is away keeps a place in the queue for the grace, unless a newcomer needs it.
void make_way(Draft& draft) {
  Time since = draft.moment.now - draft.moment.pace.grace;
  if (std::ranges::none_of(draft.state.seats(), is_empty)) {
    Time longest = Time::max();
    for (const v1::Member& member : draft.hidden.members()) {
      if (!is_connected(member)) longest = std::min(longest, from_ms(member.away_since_ms()));
    }
    since = std::max(since, longest);
  }
  remove_absent(draft, since);
}

}  // namespace

bool brings_variant(const v1::ClientMessage& request) {
  return request.create().has_board() || request.create().has_rules() ||
         request.configure().has_board() || request.configure().has_rules();
}

tl::expected<Variant, Refusal> chosen_variant(const v1::ClientMessage& request,
                                              const v1::State& present) {
  return request.has_create() ? variant_in(request.create(), present)
                              : variant_in(request.configure(), present);
}

void pin(v1::ClientMessage& request, const Variant& variant) {
  if (request.has_create()) {
    pin_into(*request.mutable_create(), variant);
  } else {
    pin_into(*request.mutable_configure(), variant);
  }
}

Ruling create(Draft& draft, const Caller& caller, const v1::Create& request) {
  return open_room(draft, request, request.listed() ? v1::ACCESS_LISTED : v1::ACCESS_PRIVATE)
      .and_then([&] {
        v1::Member& host = enrol(draft, caller, /*bot=*/false, request.will_stir());
        host.set_spectating(request.spectate());
        const Looks looks = looks_in(request);
        return request.spectate() ? check_looks(looks) : take_seat(draft, host, looks);
      })
      .map([&] { draft.announce_seating(); });
}

Ruling quick(Draft& draft, const Caller& caller, const v1::Quick& request) {
  if (draft.state.phase() == v1::PHASE_UNSPECIFIED) {
    if (Ruling opened = open_room(draft, {}, v1::ACCESS_QUICK); !opened) return opened;
    draft.hidden.set_matching(true);
  }
  if (!draft.hidden.matching()) return refuse(v1::ERROR_CODE_ROOM_FULL, "This match is made.");
  make_way(draft);
  const v1::Member& member = enrol(draft, caller, request.bot(), request.will_stir());
  return take_seat(draft, member, {"", request.colour(), request.piece()}).map([&] {
    draft.announce_seating();
  });
}

Ruling configure(Draft& draft, const v1::Configure& request) {
  const bool sets_variant = !request.preset().empty() || request.has_board() || request.has_rules();
  if (sets_variant || request.seats() != 0) {
    if (Ruling lobby = require_lobby(draft.state); !lobby) return lobby;
  }
  if (sets_variant) {
    if (Ruling set = set_variant(draft, request); !set) return set;
    v1::Delta delta;
    *delta.mutable_configured()->mutable_board() = draft.state.board();
    *delta.mutable_configured()->mutable_rules() = draft.state.rules();
    draft.emit(std::move(delta));
  }
  if (request.seats() == 0 && !request.has_turn_seconds() && !request.has_given_names()) return {};
  if (request.has_given_names()) set_given_names(draft, request.given_names());
  return set_seats(draft.state, request.seats() ? request.seats() : draft.state.seats_size())
      .and_then([&] { return set_turn_limit(draft.hidden, request); })
      .map([&] { draft.announce_seating(); });
}

}  // namespace ladders
