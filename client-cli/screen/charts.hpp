// Chances as pictures.
#pragma once

#include <span>

#include "client-cli/screen/caption.hpp"
#include "client-cli/screen/odds_worker.hpp"

namespace ladders {

// It never rounds a chance to none or to a certainty.
std::string percent(double chance);

// A share of this width, filled from the left, to an eighth of a column.
std::string bar(double share, int width);

// One seat's chance from the first roll to the last, on one line.
std::string sparkline(std::span<const Forecast> swing, std::size_t seat, int width);

// Every seat's chance from the first roll to the last. The swing has at least two forecasts.
Canvas draw_swing(std::span<const Forecast> swing, std::span<const Player> players, int width,
                  int height);

}  // namespace ladders
