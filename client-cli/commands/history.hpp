// A record as the positions that its game went through.
#pragma once

#include <vector>

#include "core/game/move.hpp"
#include "ladders/v1/game.pb.h"

namespace ladders {

struct History {
  // One more than there are moves: the first is before any.
  std::vector<Position> positions;
  std::vector<Move> moves;
};

// It takes the moves as given, and ends before the first that does not fit the record's seats or
// board. It has no positions unless the record has two to four seats.
History history_of(const v1::Record& record);

}  // namespace ladders
