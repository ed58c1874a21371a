#include "core/room/turn.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/game/fair_dice.hpp"
#include "core/game/narration.hpp"
#include "core/game/prospect.hpp"
#include "core/odds/bots.hpp"
#include "core/room/play.hpp"
#include "core/room/recent.hpp"
#include "core/room/standings.hpp"
#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

// The dice of the present turn, whether or not they have been shown.
struct Throw {
  Position position;
  Faces faces;
  Distances options;
};

Throw throw_of(const Room& room) {
  const std::string stirs = joined(room.state().stirs());
  std::uint32_t draws = room.snapshot().draws();
  const auto die = [&](int sides) { return draw(room.hidden().secret(), stirs, ++draws, sides); };
  Throw thrown{.position = room.position()};
  thrown.faces = room.game().roll(thrown.position, std::cref(die));
  thrown.options = room.game().options(thrown.position, thrown.faces);
  return thrown;
}

v1::Delta& add_delta(v1::Entry& entry, const Room& room) {
  v1::Delta& delta = *entry.add_deltas();
  delta.set_seq(number(room.seq()) + entry.deltas_size());
  return delta;
}

void add_rolled(v1::Entry& entry, const Room& room, const Throw& thrown) {
  v1::Rolled& rolled = *add_delta(entry, room).mutable_rolled();
  rolled.set_seat(number(thrown.position.next));
  rolled.mutable_dice()->Add(thrown.faces.begin(), thrown.faces.end());
  for (const Prospect& prospect : prospects_of(room.game(), thrown.position, thrown.faces)) {
    rolled.add_options(prospect.distance);
    *rolled.add_prospects() = to_proto(prospect);
  }
}

// With the game's end, if the move brings it, and then a table's standings.
void add_move(v1::Entry& entry, const Room& room, const Throw& thrown, int distance) {
  const SnakesAndLadders& game = room.game();
  Position position = thrown.position;
  const Move move = game.move(position, thrown.faces, distance);
  v1::Delta& moved = add_delta(entry, room);
  *moved.mutable_move() = to_proto(move);
  const bool out_of_steps = room.steps() + std::ssize(move.steps) >= max_steps;
  if (!game.over(position) && !out_of_steps) return;

  const v1::Ending ending = game.decided(position) ? v1::ENDING_WON
                            : game.over(position)  ? v1::ENDING_ROLL_LIMIT
                                                   : v1::ENDING_EXPIRED;
  v1::State after = room.state();
  apply(after, moved);
  v1::Finished& finished = *add_delta(entry, room).mutable_finished();
  finished = finished_event(after, room.hidden(), ending, game.winner(position), position.places);
  finished.set_out_of_steps(!game.over(position));
  if (!room.is_table()) return;
  rank(finished);
  count_game(*after.mutable_table(), finished);
  *add_delta(entry, room).mutable_seated() = seating_in(after);
}

// With what a late chooser needs to know, if the move is a recent one.
tl::unexpected<Refusal> refuse_played(const Room& room, Turn turn) {
  std::string message = fmt::format("Turn {} has already been played.", number(turn));
  if (room.state().rules().choice()) {
    const std::optional<Move> move = past_move(room.snapshot(), turn);
    if (move && move->distance != 0 && move->dice.size() == 2) {
      message += fmt::format(" It could move {}, and {} was taken.",
                             list_options(distances_of(move->dice)), move->distance);
    }
  }
  return refuse(v1::ERROR_CODE_STALE_TURN, std::move(message));
}

// `named` is the turn that the request names, or 0 for the present one.
Status require_turn(const Room& room, MemberId member, std::uint32_t named) {
  const v1::State& state = room.state();
  if (!first_seat(state, member)) return refuse_spectator();
  const Turn turn = named != 0 ? Turn{named} : turn_of(state);
  if (turn < turn_of(state)) return refuse_played(room, turn);
  if (Status playing = require_playing(state); !playing) return playing;
  if (state.paused()) return refuse(v1::ERROR_CODE_PAUSED, "The host has paused the game.");
  if (turn > turn_of(state)) {
    return refuse(
        v1::ERROR_CODE_NOT_YOUR_TURN,
        fmt::format("Turn {} has not come: this is turn {}.", number(turn), state.turn()));
  }
  if (holder_of(seat_at(state, next_seat(state))) != member) {
    return refuse(v1::ERROR_CODE_NOT_YOUR_TURN,
                  fmt::format("It is not your turn. Seat {} is next.", state.next()));
  }
  return {};
}

int bots_choice(const Room& room, const Throw& thrown, const DecisionContext& context) {
  const auto luck = [&](int outcomes) {
    return draw(context.entropy(secret_bytes), /*stirs=*/{}, /*k=*/0, outcomes);
  };
  const BotLevel level = from_proto(seat_at(room.state(), thrown.position.next).level());
  return bot(level, room.game(), context.odds, luck)(thrown.position, thrown.faces);
}

}  // namespace

Decision roll(const Room& room, MemberId member, const v1::Roll& request) {
  if (Status own = require_turn(room, member, request.turn()); !own) {
    return tl::unexpected(own.error());
  }
  const Throw thrown = throw_of(room);
  v1::Entry entry;
  if (thrown.options.empty()) {
    add_move(entry, room, thrown, 0);
  } else if (!room.state().has_rolled()) {
    add_rolled(entry, room, thrown);
  } else {
    return refuse(v1::ERROR_CODE_ALREADY_ROLLED,
                  fmt::format("You have rolled. Choose {}.", list_options(thrown.options)));
  }
  return entry;
}

Decision choose(const Room& room, MemberId member, const v1::Choose& request) {
  if (Status own = require_turn(room, member, request.turn()); !own) {
    return tl::unexpected(own.error());
  }
  const Throw thrown = throw_of(room);
  // The options of a throw that has not been shown must stay secret.
  if (!room.state().has_rolled() || thrown.options.empty()) {
    return refuse(v1::ERROR_CODE_BAD_CHOICE, "There is nothing to choose. Roll first.");
  }
  const int distance = narrow(request.distance());
  if (std::ranges::count(thrown.options, distance) == 0) {
    return refuse(v1::ERROR_CODE_BAD_CHOICE,
                  fmt::format("This throw cannot move {}. Choose {}.", request.distance(),
                              list_options(thrown.options)));
  }
  v1::Entry entry;
  add_move(entry, room, thrown, distance);
  return entry;
}

v1::Entry play_unprompted(const Room& room, const DecisionContext& context) {
  const Throw thrown = throw_of(room);
  v1::Entry entry;
  if (!thrown.options.empty() && !room.state().has_rolled()) {
    add_rolled(entry, room, thrown);
    // A bot shows its throw for a moment. Whoever has let the time run out is not given it again.
    const v1::Seat& seat = seat_at(room.state(), thrown.position.next);
    if (is_server_bot(seat) || seat.covered()) return entry;
  }
  add_move(entry, room, thrown, thrown.options.empty() ? 0 : bots_choice(room, thrown, context));
  return entry;
}

}  // namespace ladders
