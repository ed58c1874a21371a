// Where a snake or a ladder looks good. The geometry is in whole numbers, so that every platform
// agrees.
#pragma once

#include <optional>

#include "core/game/random.hpp"
#include "core/game/variant.hpp"

namespace ladders {

struct JumpSpec {
  bool snake = false;
  // How many rows it climbs or falls, at least 1.
  int span = 1;
  // Where it must start, if that matters.
  std::optional<Square> from{};
  // A ladder that ends on the last square, which it may share.
  bool wins = false;
  // It may cross another jump, but not lie along one.
  bool no_overlap = false;
};

bool is_special(const Board& board, Square square);

// Adds a jump that is steep and keeps clear of the others where it can. Neither end is on a
// special square or another's end. False if it found no room.
bool place_jump(Board& board, const JumpSpec& spec, Random& random);

// At under 30 degrees, and for a square and a half or all its length.
bool has_snake_along_ladder(const Board& board);

// How many pairs of jumps cross or touch, drawn as straight lines between the middles of squares.
int crossings(const Board& board);

}  // namespace ladders
