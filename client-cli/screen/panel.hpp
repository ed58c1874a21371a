// What stands beside the board: the players and their chances, the dice, and whose turn it is.
#pragma once

#include <span>

#include "client-cli/screen/animator.hpp"
#include "client-cli/screen/caption.hpp"
#include "client-cli/screen/odds_worker.hpp"

namespace ladders {

// One forecast is shown as bars, and more as each seat's swing.
Canvas draw_panel(const Caption& caption, const Pose& pose, const Variant& variant,
                  std::span<const Forecast> forecasts, int width, int height);

}  // namespace ladders
