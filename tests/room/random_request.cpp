#include "tests/room/random_request.hpp"

#include <string>

#include "core/game/fair_dice.hpp"

namespace ladders {

v1::ClientMessage random_request(Random& random, const v1::State& state) {
  const auto seat = [&] { return random.between(0, state.seats_size() + 1); };
  const auto dress = [&](auto& looks) {
    looks.set_name(std::string(random(2) == 1 ? 32 : random.between(0, 35), 'x'));
    looks.set_colour(static_cast<v1::Colour>(random.between(0, v1::Colour_MAX + 1)));
    looks.set_piece(static_cast<v1::Piece>(random.between(0, v1::Piece_MAX)));
  };
  const auto level = [&] {
    return static_cast<v1::BotLevel>(random.between(0, v1::BotLevel_MAX + 1));
  };
  v1::ClientMessage request;
  switch (random(20)) {
    case 1: request.mutable_roll()->set_turn(state.turn() + random.between(0, 1)); break;
    case 2: request.mutable_sync(); break;
    case 3: request.mutable_leave()->set_seat(seat()); break;
    case 4:
      request.mutable_stir()->set_entropy(
          std::string(stir_bytes - (random(4) == 1), static_cast<char>(random.bits())));
      break;
    case 5: request.mutable_start(); break;
    case 6: request.mutable_restart()->set_commitment(state.commitment()); break;
    case 7: request.mutable_pause()->set_paused(random(2) == 1); break;
    case 8: dress(*request.mutable_sit()); break;
    case 9:
      request.mutable_dress()->set_seat(seat());
      dress(*request.mutable_dress());
      break;
    case 10: request.mutable_configure()->set_seats(seat()); break;
    case 11: request.mutable_configure()->set_turn_seconds(random.between(0, 3)); break;
    case 12: request.mutable_add_bot()->set_level(level()); break;
    case 13: request.mutable_remove()->set_seat(seat()); break;
    case 14: request.mutable_admit()->set_closed(random(3) == 1); break;
    case 15: request.mutable_readmit()->set_member(seat()); break;
    case 16: request.mutable_reset_name()->set_seat(seat()); break;
    case 17: request.mutable_configure()->set_given_names(random(3) == 1); break;
    case 18: request.mutable_configure()->set_bot_level(level()); break;
    case 19:
      request.mutable_choose()->set_turn(state.turn() - random.between(0, 1));
      request.mutable_choose()->set_distance(random.between(0, 7));
      break;
    default: request.mutable_emote()->set_gesture(v1::GESTURE_WAVE);
  }
  return request;
}

v1::Questions random_deck(Random& random) {
  v1::Questions deck;
  deck.set_asked(random(3) == 1 ? v1::ASKED_AT_JUMPS : v1::ASKED_EVERY_ROLL);
  for (int left = random(5); left > 0; --left) {
    v1::Question& question = *deck.add_items();
    question.set_text("answer this, number " + std::to_string(left));
    const int answers = random.between(0, 2);
    if (answers > 0) question.add_right("answer 1");
    if (answers > 1) question.add_wrong("answer 2");
  }
  return deck;
}

v1::ClientMessage random_play(Random& random, const v1::State& state) {
  v1::ClientMessage request;
  if (const v1::Asking& asking = state.asked(); state.has_asked()) {
    v1::GiveAnswer& answer = *request.mutable_answer();
    answer.set_turn(state.turn());
    answer.set_judged(random(4) == 1 ? v1::ANSWER_WRONG : v1::ANSWER_RIGHT);
    answer.set_text(asking.answers().empty() ? (random(4) == 1 ? "no idea" : "answer 1")
                                             : asking.answers(random(asking.answers_size()) - 1));
  } else if (const auto& options = state.rolled().options(); options.empty()) {
    request.mutable_roll()->set_turn(state.turn());
  } else {
    request.mutable_choose()->set_turn(state.turn());
    request.mutable_choose()->set_distance(options[random(options.size()) - 1]);
  }
  return request;
}

}  // namespace ladders
