// The board with its pieces, in whatever space there is. Of a board that is too large, it shows the
// part where the play is.
#pragma once

#include <span>

#include "client-cli/screen/animator.hpp"
#include "client-cli/screen/board_art.hpp"
#include "client-cli/screen/caption.hpp"

namespace ladders {

class BoardWindow {
public:
  // No larger than the area. The board's jumps must lead from one of its squares to another.
  Canvas draw(const Board& board, const Pose& pose, std::span<const Player> players, int width,
              int height, bool colour);

  // The area last given cannot hold the whole board with its numbers.
  bool cramped() const { return cramped_; }
  // By whole squares. The window goes back to the play with the next move.
  void scroll(int across, int down);
  // Between a part with numbers and the whole without.
  void zoom() { whole_ = !whole_; }

private:
  void follow(const Pose& pose);

  // The board as last drawn, at this scale and without pieces, to be reused while neither changes.
  Board board_;
  Scale scale_;
  Canvas art_;
  // The part of `art_` that is shown.
  Box window_;
  // The area is too small for the whole board with its numbers.
  bool cramped_ = false;
  // The user has zoomed out to the whole board.
  bool whole_ = false;
  // The user has scrolled, so the window does not follow the play until the next move.
  bool scrolled_ = false;
};

}  // namespace ladders
