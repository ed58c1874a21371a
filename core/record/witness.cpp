#include "core/record/witness.hpp"

#include "core/wire/convert.hpp"

namespace ladders {

void observe(Witness& witness, const v1::State& state) {
  if (witness.commitment.empty()) witness.commitment = state.commitment();
  if (state.phase() == v1::PHASE_LOBBY) return;

  if (witness.seat_count == 0) witness.seat_count = state.seats_size();
  if (!witness.board) {
    witness.board = state.board();
    witness.rules = state.rules();
    // Any later, and somebody who contributed may have left.
    if (state.phase() == v1::PHASE_STARTING && state.stirs().empty()) {
      witness.seats.assign(state.seats().begin(), state.seats().end());
    }
  }
  if (witness.first == 0 && state.first() != 0) {
    witness.first = state.first();
    witness.stirs = joined(state.stirs());
  }
  if (state.has_last_move()) witness.moves.try_emplace(state.rolls(), state.last_move());
  if (const auto& dice = state.has_asked() ? state.asked().dice() : state.rolled().dice();
      !dice.empty()) {
    witness.throws.try_emplace(state.rolls() + 1, dice.begin(), dice.end());
  }
  if (!witness.end && state.has_finished()) {
    witness.end = {.secret = state.finished().secret(),
                   .winner = state.finished().winner(),
                   .rolls = state.rolls()};
  }
}

}  // namespace ladders
