// A board as a picture: numbered squares, with the snakes and ladders drawn across them.
#pragma once

#include "client-cli/screen/dots.hpp"
#include "core/game/variant.hpp"

namespace ladders {

// The size of a square, in characters.
struct Scale {
  int width = 0;
  int height = 0;
  bool operator==(const Scale&) const = default;
};

// The largest squares that fit this area. They are never too small for their numbers, so a large
// board may come out larger than the area.
Scale legible_scale(const Board& board, int width, int height);
// The largest squares that fit this area, even if their numbers do not.
Scale whole_scale(const Board& board, int width, int height);

// Without colour, every other square is shaded.
Canvas draw_board(const Board& board, Scale scale, bool colour);

// A snake if it leads down, and a ladder if it leads up.
void draw_jump(Canvas& canvas, const Board& board, Scale scale, Square from, Square to, Colour ink);

Box box_of(const Board& board, Scale scale, Square square);

// Where a piece is, as `progress` goes from 0 to 1 along the snake or ladder between two squares.
Point along_jump(const Board& board, Scale scale, Square from, Square to, double progress);

}  // namespace ladders
