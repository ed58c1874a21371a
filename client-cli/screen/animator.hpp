// Animates moves. The animator only ever trails the game: it hurries when moves pile up, and
// nothing waits for it.
#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "core/game/prospect.hpp"

namespace ladders {

// A piece on its way along a snake or a ladder, from the square that it stands on.
struct Slide {
  Square to{};
  double progress = 0;
};

// One moment of the animation.
struct Pose {
  Position position;
  // Whose dice these are.
  std::optional<Seat> roller;
  Faces faces;
  // Where the roller's piece set out from.
  Square origin = start_square;
  std::optional<Slide> slide;
  // The options of these dice, while they await a choice.
  Prospects prospects;
  // The dice are in the air, or a piece is on its way.
  bool moving = false;
};

class Animator {
public:
  using Duration = std::chrono::duration<double, std::milli>;

  // Goes straight to this position. What was still to be said is said at once.
  void set(const Position& position, const std::optional<Move>& last = {});
  // A throw of the seat that is next, which is left showing its options until the move comes.
  void await_choice(const Faces& faces, Prospects prospects, const Variant& variant);
  // The move's seats must be in the position.
  void animate(const Move& move, const Variant& variant);
  // Adds to the narration, once the moves before it have been animated.
  void say(std::string line);
  void advance(Duration elapsed);

  bool idle() const { return keyframes_.empty(); }
  const Pose& pose() const { return idle() ? rest_ : keyframes_.front().pose; }
  // The latest position in which no piece was on its way.
  const Position& settled() const { return settled_; }
  const std::deque<std::string>& narration() const { return narration_; }

private:
  struct Keyframe {
    Pose pose;
    // How much longer it is shown.
    Duration left{};
    // Added to the narration when it ends.
    std::vector<std::string> lines;
  };

  void tumble(Seat seat, const Faces& faces, const Variant& variant);
  void hold(Duration time);
  void walk(const std::vector<Square>& path);
  void slide(Square to);
  void end_keyframe();
  Square& mover() { return rest_.position.pieces[index(*rest_.roller)].square; }

  // Those still to be shown. The first is on the screen.
  std::deque<Keyframe> keyframes_;
  // How things will stand after the last keyframe.
  Pose rest_;
  // The latest position shown in which no piece was on its way.
  Position settled_;
  // The latest lines that have been said, oldest first.
  std::deque<std::string> narration_;
};

}  // namespace ladders
