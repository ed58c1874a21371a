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

  History history{{position_of(state)}, {}};
  for (const v1::Move& sent : record.moves()) {
    v1::Delta delta;
    *delta.mutable_move() = sent;
    const auto move = from_proto(sent);
    if (!move || !fits(state, delta)) break;
    apply(state, delta);
    history.positions.push_back(position_of(state));
    history.moves.push_back(*move);
  }
  return history;
}

}  // namespace ladders
