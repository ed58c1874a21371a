// The board with its pieces, in whatever room there is. Of a board that is too large, it shows the
// part where the play is.
#pragma once

#include <span>

#include "client-cli/screen/board_art.hpp"
#include "client-cli/screen/caption.hpp"
#include "client-cli/screen/stage.hpp"

namespace ladders {

class BoardWindow {
public:
  // No larger than the room. The board's jumps must lead from one of its squares to another.
  Canvas draw(const Board& board, const Pose& pose, std::span<const Player> players, int width,
              int height, bool colour);

  // The room last given cannot hold the whole board with its numbers.
  bool cramped() const { return cramped_; }
  // By whole squares. The window goes back to the play with the next move.
  void scroll(int across, int down);
  // Between a part with numbers and the whole without.
  void zoom() { whole_ = !whole_; }

private:
  void follow(const Pose& pose);

  Board board_;
  Scale scale_;
  Canvas art_;
  Box window_;
  bool cramped_ = false;
  bool whole_ = false;
  bool scrolled_ = false;
};

}  // namespace ladders
