#include "core/room/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/boards/presets.hpp"
#include "core/boards/rule_specs.hpp"
#include "core/invariant.hpp"
#include "core/limits.hpp"
#include "core/room/play.hpp"
#include "core/room/quiz.hpp"
#include "core/room/seating.hpp"
#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

constexpr const char* default_preset = "arcade";

Refusal bad_board(Problem problem) { return {v1::ERROR_CODE_BAD_BOARD, std::move(problem.why)}; }

bool is_preset(const Board& board) {
  const auto named = preset(board.name);
  return named && named->board == board;
}

// `Request` is Create, CreateGroup or Configure, which name these fields alike.
template <class Request>
tl::expected<Variant, Refusal> variant_in(const Request& request, const v1::State& present) {
  if (request.has_board() && !request.preset().empty()) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"preset_and_board"});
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
Status set_game(RoomChange& change, const Request& request) {
  if (request.has_questions()) {
    if (Status set = set_deck(change, request.questions()); !set) return set;
  }
  return variant_in(request, change.state).map([&](Variant variant) {
    if (change.state.access() != v1::ACCESS_PRIVATE && !is_preset(variant.board)) {
      variant.board.name.clear();
      variant.board.description.clear();
    }
    *change.state.mutable_board() = to_proto(variant.board);
    *change.state.mutable_rules() = to_proto(variant.rules);
    const std::uint32_t revision =
        revision_of(variant.rules, from_proto(change.state.quiz().asked()));
    change.state.set_revision(revision > 1 ? revision : 0);
  });
}

bool sets_game(const v1::Configure& request) {
  return !request.preset().empty() || request.has_board() || request.has_rules() ||
         request.has_questions();
}

Status set_bot_level(v1::State& state, v1::BotLevel level) {
  return check_level(level).map([&] {
    if (level != v1::BOT_LEVEL_UNSPECIFIED) state.set_bot_level(level);
  });
}

Status set_seats(v1::State& state, std::uint32_t count) {
  if (count < min_seats || count > max_seats) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"bad_seat_count", min_seats, max_seats});
  }
  while (std::cmp_less(state.seats_size(), count)) state.add_seats();
  while (std::cmp_greater(state.seats_size(), count)) {
    if (!is_empty(*state.seats().rbegin())) {
      return refuse(v1::ERROR_CODE_BAD_REQUEST, {"seat_taken", state.seats_size()});
    }
    state.mutable_seats()->RemoveLast();
  }
  return {};
}

template <class Request>
Status set_turn_limit(v1::Hidden& hidden, const Request& request) {
  if (std::max(request.turn_seconds(), request.answer_seconds()) > limits::longest_turn.count()) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST,
                  {"turn_limit_too_long", limits::longest_turn.count()});
  }
  if (request.has_turn_seconds()) hidden.set_turn_seconds(request.turn_seconds());
  if (request.has_answer_seconds()) hidden.set_answer_seconds(request.answer_seconds());
  return {};
}

template <class Request>
Status set_up_room(RoomChange& change, const Request& request, v1::Access access) {
  change.state.set_access(access);
  change.state.set_given_names(request.given_names());
  return set_game(change, request)
      .and_then(
          [&] { return set_seats(change.state, request.seats() ? request.seats() : max_seats); })
      .and_then([&] { return set_turn_limit(change.hidden, request); })
      .and_then([&] { return set_bot_level(change.state, request.bot_level()); })
      .map([&] { new_lobby(change, /*by=*/no_member); });
}

// Someone who is away keeps a place in the queue for the grace, unless a newcomer needs it.
void make_way(RoomChange& change) {
  Time since = change.context.now - change.context.timings.grace;
  if (std::ranges::none_of(change.state.seats(), is_empty)) {
    Time longest = Time::max();
    for (const v1::Member& member : change.hidden.members()) {
      if (!is_connected(member)) longest = std::min(longest, from_ms(member.away_since_ms()));
    }
    since = std::max(since, longest);
  }
  remove_absent(change, since);
}

}  // namespace

bool brings_variant(const v1::ClientMessage& request) {
  const auto brings = [](const auto& kind) { return kind.has_board() || kind.has_rules(); };
  return brings(request.create()) || brings(request.create_group()) || brings(request.configure());
}

tl::expected<Variant, Refusal> chosen_variant(const v1::ClientMessage& request,
                                              const v1::State& present) {
  if (request.has_create()) return variant_in(request.create(), present);
  if (request.has_create_group()) return variant_in(request.create_group(), present);
  return variant_in(request.configure(), present);
}

void pin(v1::ClientMessage& request, const Variant& variant) {
  if (request.has_create()) pin_into(*request.mutable_create(), variant);
  if (request.has_create_group()) pin_into(*request.mutable_create_group(), variant);
  if (request.has_configure()) pin_into(*request.mutable_configure(), variant);
}

void announce_game(RoomChange& change) {
  v1::Delta delta;
  copy_game(*delta.mutable_configured(), change.state);
  change.emit(std::move(delta));
}

Status require_all_understand(const v1::State& seated, const v1::Hidden& hidden,
                              const v1::State& wanted) {
  for (const v1::Seat& seat : seated.seats()) {
    const v1::Member* member = find_member(hidden, holder_of(seat));
    if (member == nullptr || understands(*member, wanted)) continue;
    return refuse(v1::ERROR_CODE_CLIENT_TOO_OLD, {"player_too_old", seat.name()});
  }
  return {};
}

void set_given_names(RoomChange& change, bool given) {
  const bool replaces =
      given && !change.state.given_names() && change.state.access() == v1::ACCESS_PRIVATE;
  change.state.set_given_names(given);
  for (v1::Seat& seat : *change.state.mutable_seats()) {
    if (replaces && is_held(seat) && !seat.renamed()) give_name(change, seat);
  }
  if (!replaces || !change.state.has_table()) return;
  for (v1::Standing& standing : *change.state.mutable_table()->mutable_standings()) {
    if (standing.seat() == 0) standing.set_name(fmt::format("Player {}", standing.member()));
  }
}

Status set_up_group(RoomChange& change, const v1::CreateGroup& request) {
  return set_up_room(change, request, v1::ACCESS_PRIVATE);
}

Overflow overflow_from(const Room& full) {
  Overflow overflow{.of = full.id(), .model{}};
  v1::Create& model = overflow.model;
  *model.mutable_board() = full.state().board();
  *model.mutable_rules() = full.state().rules();
  if (full.deck() != nullptr) *model.mutable_questions() = *full.deck();
  if (full.hidden().has_answer_seconds()) model.set_answer_seconds(full.hidden().answer_seconds());
  model.set_seats(full.state().seats_size());
  model.set_given_names(full.state().given_names());
  model.set_bot_level(full.state().bot_level());
  if (full.hidden().has_turn_seconds()) model.set_turn_seconds(full.hidden().turn_seconds());
  return overflow;
}

Status create_overflow(RoomChange& change, const Caller& caller, const v1::Join& request) {
  invariant(caller.overflow != nullptr, "only a join that has overflowed makes a room");
  change.hidden.set_overflow_of(number(caller.overflow->of));
  return set_up_room(change, caller.overflow->model, v1::ACCESS_PRIVATE).and_then([&] {
    return join(change, caller, request);
  });
}

Status create(RoomChange& change, const Caller& caller, const v1::Create& request) {
  return set_up_room(change, request, request.listed() ? v1::ACCESS_LISTED : v1::ACCESS_PRIVATE)
      .and_then([&] {
        v1::Member& host = add_member(
            change, newcomer(caller, /*bot=*/false, request.will_stir(), request.revision()));
        host.set_spectating(request.spectate());
        const Looks looks = looks_in(request);
        return request.spectate() ? check_looks(looks) : take_seat(change, host, looks);
      });
}

Status quick(RoomChange& change, const Caller& caller, const v1::Quick& request) {
  if (change.state.phase() == v1::PHASE_UNSPECIFIED) {
    if (Status opened = set_up_room(change, v1::Create{}, v1::ACCESS_QUICK); !opened) return opened;
    change.hidden.set_matching(!caller.matched);
  }
  const bool is_expected = caller.matched && change.state.phase() == v1::PHASE_LOBBY;
  if (!change.hidden.matching() && !is_expected) {
    return refuse(v1::ERROR_CODE_ROOM_FULL, {"match_made"});
  }
  make_way(change);
  const v1::Member& member =
      add_member(change, newcomer(caller, request.bot(), request.will_stir(), request.revision()));
  return take_seat(change, member, {"", request.colour(), request.piece()});
}

bool needs_lobby(const v1::Configure& request) {
  return sets_game(request) || request.seats() != 0 ||
         request.bot_level() != v1::BOT_LEVEL_UNSPECIFIED;
}

Status configure(RoomChange& change, const v1::Configure& request) {
  if (Status lobby = require_lobby(change.state); !lobby && needs_lobby(request)) return lobby;
  if (sets_game(request)) {
    if (Status set = set_game(change, request); !set) return set;
    if (Status all = require_all_understand(change.state, change.hidden, change.state); !all)
      return all;
    announce_game(change);
  }
  if (Status set = set_bot_level(change.state, request.bot_level()); !set) return set;
  if (request.seats() == 0 && !request.has_turn_seconds() && !request.has_answer_seconds() &&
      !request.has_given_names())
    return {};
  change.owes_seating = true;
  if (request.has_given_names()) set_given_names(change, request.given_names());
  return set_seats(change.state, request.seats() ? request.seats() : change.state.seats_size())
      .and_then([&] { return set_turn_limit(change.hidden, request); });
}

}  // namespace ladders
