#include "client-cli/commands/history.hpp"

#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {

History history_of(const v1::Record& record) {
  const int seats = record.seats_size();
  if (seats < min_seats || seats > max_seats || record.first() > static_cast<unsigned>(seats)) {
    return {};
  }
  v1::State state;
  for (int seat = 0; seat < seats; ++seat) state.add_seats();
  state.set_next(record.first());
  *state.mutable_board() = record.board();
  *state.mutable_rules() = record.rules();
  const Rules rules = from_proto({}, record.rules()).value_or(Variant{}).rules;

  History history{{position_of(state)}, {}};
  for (const v1::Move& sent : record.moves()) {
    v1::Delta delta;
    *delta.mutable_move() = sent;
    const auto move = from_proto(sent);
    if (!move || !fits(state, delta)) break;
    apply(state, delta);
    const int run = run_after(rules, history.positions.back().run, *move);
    history.positions.push_back(position_of(state));
    history.positions.back().run = run;
    history.moves.push_back(*move);
  }
  return history;
}

}  // namespace ladders
