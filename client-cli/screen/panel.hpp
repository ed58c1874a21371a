// What stands beside the board: the players and their chances, the dice, and whose turn it is.
#pragma once

#include <span>

#include "client-cli/screen/caption.hpp"
#include "client-cli/screen/forecaster.hpp"
#include "client-cli/screen/stage.hpp"

namespace ladders {

// One outlook is shown as bars, and more as each seat's swing.
Canvas draw_panel(const Caption& caption, const Pose& pose, const Variant& variant,
                  std::span<const Outlook> outlooks, int width, int height);

}  // namespace ladders
