#include "core/room/turn.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/game/fair_dice.hpp"
#include "core/game/prospect.hpp"
#include "core/limits.hpp"
#include "core/odds/bots.hpp"
#include "core/questions/dealing.hpp"
#include "core/questions/marking.hpp"
#include "core/room/play.hpp"
#include "core/room/quiz.hpp"
#include "core/room/recent.hpp"
#include "core/room/standings.hpp"
#include "core/room/state.hpp"
#include "core/text.hpp"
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
void add_move(v1::Entry& entry, const Room& room, const Throw& thrown, int distance,
              Mark mark = Mark::none) {
  const SnakesAndLadders& game = room.game();
  Position position = thrown.position;
  const Move move = game.move(position, thrown.faces, distance, mark);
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

// It takes no draw from the dice.
Die luck_of(const DecisionContext& context) {
  return [&context](int outcomes) {
    return draw(context.entropy(secret_bytes), /*stirs=*/{}, /*k=*/0, outcomes);
  };
}

v1::Progress& progress_of(v1::Entry& entry, const Room& room, Seat seat) {
  v1::Dealt& dealt = *entry.mutable_dealt() = room.snapshot().dealt();
  while (dealt.seats_size() < number(seat)) dealt.add_seats();
  return *dealt.mutable_seats(number(seat) - 1);
}

// Once any choice is made: the question, if the throw asks one, or else the move.
void play_throw(v1::Entry& entry, const Room& room, const Throw& thrown, int distance,
                const DecisionContext& context) {
  if (!room.game().asks(thrown.position, thrown.faces, distance)) {
    return add_move(entry, room, thrown, distance);
  }
  const v1::Questions& deck = *deck_of(room, context);
  const Seat seat = thrown.position.next;
  const int item =
      deal(progress_of(entry, room, seat), deck.items_size(), number(room.id()) + number(seat));
  entry.mutable_dealt()->set_item(item);
  v1::Asking& asking = *add_delta(entry, room).mutable_asked() =
      pose(deck.items(item), luck_of(context));
  asking.set_seat(number(seat));
  asking.mutable_dice()->Add(thrown.faces.begin(), thrown.faces.end());
  asking.set_distance(distance);
}

int open_item(const Room& room, const v1::Questions& deck) {
  return static_cast<int>(room.snapshot().dealt().item() % deck.items().size());
}

// The move that follows the open question.
v1::Entry marked(const Room& room, const v1::Questions& deck, Mark mark) {
  const Throw thrown = throw_of(room);
  // Only a damaged room's is not an option.
  const int asked = narrow(room.state().asked().distance());
  const bool is_offered = std::ranges::count(thrown.options, asked) > 0;
  const int distance = is_offered ? asked : thrown.options.empty() ? 0 : thrown.options.front();
  const int item = open_item(room, deck);
  v1::Entry entry;
  add_move(entry, room, thrown, distance, mark);
  *entry.mutable_deltas(0)->mutable_move()->mutable_right() = deck.items(item).right();
  if (mark == Mark::wrong) bring_back(progress_of(entry, room, thrown.position.next), item);
  return entry;
}

// Likewise for a member's own answer, which is kept. Without one, their time has run out.
v1::Entry answered(const Room& room, const v1::Questions& deck, Mark mark,
                   const std::optional<std::string>& given) {
  const v1::State& state = room.state();
  const v1::Seat& seat = seat_at(state, next_seat(state));
  v1::Entry entry = marked(room, deck, mark);
  v1::AnswerNote& note = *entry.mutable_answered();
  note.set_member(seat.member());
  note.set_seat(state.next());
  note.set_name(seat.name());
  *note.mutable_question() = deck.items(open_item(room, deck));
  note.mutable_question()->clear_wrong();
  note.set_given(given.value_or(""));
  note.set_answer(entry.deltas(0).move().answer());
  note.set_out_of_time(!given);
  note.set_round(state.table().round().number());
  return entry;
}

tl::expected<Mark, Refusal> mark_of(const v1::GiveAnswer& request, const v1::Asking& asking,
                                    const v1::Question& question) {
  if (asking.spoken()) {
    if (request.judged() == v1::ANSWER_RIGHT) return Mark::right;
    if (request.judged() == v1::ANSWER_WRONG) return Mark::wrong;
    return refuse(v1::ERROR_CODE_BAD_ANSWER, {"judgement_missing"});
  }
  const std::string& text = request.text();
  if (!asking.answers().empty() && std::ranges::count(asking.answers(), text) == 0) {
    return refuse(v1::ERROR_CODE_BAD_ANSWER, {"answer_not_offered"});
  }
  if (text.size() > limits::answer_characters * limits::bytes_a_character) {
    return refuse(v1::ERROR_CODE_BAD_ANSWER, {"typed_answer_too_long"});
  }
  return is_right(question, text) ? Mark::right : Mark::wrong;
}

// With what a late chooser needs to know, if the move is a recent one.
tl::unexpected<Refusal> refuse_played(const Room& room, Turn turn) {
  if (room.state().rules().choice()) {
    const std::optional<Move> move = past_move(room.snapshot(), turn);
    if (move && move->distance != 0 && move->dice.size() == 2) {
      return refuse(
          v1::ERROR_CODE_STALE_TURN,
          {"turn_chosen", number(turn), fmt::join(distances_of(move->dice), ", "), move->distance});
    }
  }
  return refuse(v1::ERROR_CODE_STALE_TURN, {"turn_played", number(turn)});
}

// `named` is the turn that the request names, or 0 for the present one.
Status require_present_turn(const Room& room, MemberId member, std::uint32_t named,
                            const DecisionContext& context) {
  const v1::State& state = room.state();
  if (!first_seat(state, member)) return refuse_spectator();
  const Turn turn = named != 0 ? Turn{named} : turn_of(state);
  if (turn < turn_of(state)) return refuse_played(room, turn);
  if (Status playing = require_playing(state); !playing) return playing;
  if (state.paused()) return refuse(v1::ERROR_CODE_PAUSED, {"game_paused"});
  if (turn > turn_of(state)) {
    return refuse(v1::ERROR_CODE_NOT_YOUR_TURN, {"turn_not_come", number(turn), state.turn()});
  }
  if (!lacks_deck(room, context)) return {};
  return refuse(v1::ERROR_CODE_UNAVAILABLE, {"deck_unreadable"});
}

Status require_turn(const Room& room, MemberId member, std::uint32_t named,
                    const DecisionContext& context) {
  if (Status present = require_present_turn(room, member, named, context); !present) return present;
  const v1::State& state = room.state();
  if (holder_of(seat_at(state, next_seat(state))) != member) {
    return refuse(v1::ERROR_CODE_NOT_YOUR_TURN, {"not_your_turn", state.next()});
  }
  return {};
}

int bots_choice(const Room& room, const Throw& thrown, const DecisionContext& context) {
  const BotLevel level = from_proto(seat_at(room.state(), thrown.position.next).level());
  return bot(level, room.game(), context.odds, luck_of(context))(thrown.position, thrown.faces);
}

}  // namespace

Decision roll(const Room& room, MemberId member, const v1::Roll& request,
              const DecisionContext& context) {
  if (Status own = require_turn(room, member, request.turn(), context); !own) {
    return tl::unexpected(own.error());
  }
  const Throw thrown = throw_of(room);
  v1::Entry entry;
  if (room.state().has_asked()) {
    return refuse(v1::ERROR_CODE_ALREADY_ROLLED, {"answer_awaited"});
  }
  if (thrown.options.empty()) {
    play_throw(entry, room, thrown, 0, context);
  } else if (!room.state().has_rolled()) {
    add_rolled(entry, room, thrown);
  } else {
    return refuse(v1::ERROR_CODE_ALREADY_ROLLED,
                  {"choice_awaited", fmt::join(thrown.options, ", ")});
  }
  return entry;
}

Decision choose(const Room& room, MemberId member, const v1::Choose& request,
                const DecisionContext& context) {
  if (Status own = require_turn(room, member, request.turn(), context); !own) {
    return tl::unexpected(own.error());
  }
  const Throw thrown = throw_of(room);
  if (room.state().has_asked()) {
    return refuse(v1::ERROR_CODE_BAD_CHOICE, {"choice_after_question"});
  }
  // The options of a throw that has not been shown must stay secret.
  if (!room.state().has_rolled() || thrown.options.empty()) {
    return refuse(v1::ERROR_CODE_BAD_CHOICE, {"nothing_to_choose"});
  }
  const int distance = narrow(request.distance());
  if (std::ranges::count(thrown.options, distance) == 0) {
    return refuse(v1::ERROR_CODE_BAD_CHOICE,
                  {"bad_distance", request.distance(), fmt::join(thrown.options, ", ")});
  }
  v1::Entry entry;
  play_throw(entry, room, thrown, distance, context);
  return entry;
}

Decision answer(const Room& room, MemberId member, const v1::GiveAnswer& request,
                const DecisionContext& context) {
  if (Status present = require_present_turn(room, member, request.turn(), context); !present) {
    return tl::unexpected(present.error());
  }
  const v1::State& state = room.state();
  if (!state.has_asked()) return refuse(v1::ERROR_CODE_BAD_ANSWER, {"nothing_asked"});
  if (!may_answer(state, member)) {
    return refuse(v1::ERROR_CODE_NOT_YOUR_TURN, state.asked().spoken()
                                                    ? Sentence{"not_the_judge"}
                                                    : Sentence{"not_your_question", state.next()});
  }
  const v1::Questions& deck = *deck_of(room, context);
  return mark_of(request, state.asked(), deck.items(open_item(room, deck))).map([&](Mark mark) {
    return answered(room, deck, mark, state.asked().spoken() ? "" : printable(request.text()));
  });
}

v1::Entry play_unprompted(const Room& room, const DecisionContext& context) {
  const v1::Seat& seat = seat_at(room.state(), next_seat(room.state()));
  const bool is_bots = is_server_bot(seat) || seat.covered();
  if (room.state().has_asked()) {
    const v1::Questions& deck = *deck_of(room, context);
    return is_bots ? marked(room, deck, bots_mark(from_proto(seat.level()), luck_of(context)))
                   : answered(room, deck, Mark::wrong, std::nullopt);
  }
  const Throw thrown = throw_of(room);
  v1::Entry entry;
  if (!thrown.options.empty() && !room.state().has_rolled()) {
    add_rolled(entry, room, thrown);
    // A bot shows its throw for a moment. Whoever has let the time run out is not given it again.
    if (is_bots) return entry;
  }
  play_throw(entry, room, thrown, thrown.options.empty() ? 0 : bots_choice(room, thrown, context),
             context);
  return entry;
}

}  // namespace ladders
