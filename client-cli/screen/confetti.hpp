// For a winner.
#pragma once

#include <chrono>

#include "client-cli/screen/canvas.hpp"

namespace ladders {

// It falls through the canvas, and is gone three seconds after the win.
void draw_confetti(Canvas& canvas, std::chrono::duration<double> since_win);

}  // namespace ladders
