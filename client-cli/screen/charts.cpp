#include "client-cli/screen/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client-cli/screen/dots.hpp"

namespace ladders {
namespace {

constexpr std::array eighths_across{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
constexpr std::array eighths_up{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
constexpr int axis_width = 6;

std::string biggest_swing(std::span<const Forecast> swing, std::span<const Player> players) {
  std::size_t after = 1;
  std::size_t whose = 0;
  const auto change = [&](std::size_t at, std::size_t seat) {
    return std::abs(swing[at].win[seat] - swing[at - 1].win[seat]);
  };
  for (std::size_t at = 1; at < swing.size(); ++at) {
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      if (change(at, seat) > change(after, whose)) std::tie(after, whose) = std::pair{at, seat};
    }
  }
  return fmt::format("Biggest swing: {} went from {} to {} by roll {}.", players[whose].name,
                     percent(swing[after - 1].win[whose]), percent(swing[after].win[whose]),
                     swing[after].rolls);
}

Canvas draw_lines(std::span<const Forecast> swing, std::span<const Player> players, int width,
                  int height) {
  Canvas plot{width, height};
  for (int x = 0; x < width; x += 2) plot.put(x, height / 2, L'·', dim);
  const auto point = [&](const Forecast& forecast, std::size_t seat) {
    return Point{0.5 + (width * dots_across - 1.0) * forecast.rolls / swing.back().rolls,
                 0.5 + (height * dots_down - 1.0) * (1 - forecast.win[seat])};
  };
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    for (std::size_t at = 1; at < swing.size(); ++at) {
      draw_line(plot, point(swing[at - 1], seat), point(swing[at], seat), players[seat].colour);
    }
  }
  // Each line is labelled at its peak, for those who cannot tell the colours apart.
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const auto chance = [&](const Forecast& forecast) { return forecast.win[seat]; };
    const Point peak = point(*std::ranges::max_element(swing, {}, chance), seat);
    draw_badge(plot, std::min(static_cast<int>(peak.real()) / dots_across, width - 2),
               static_cast<int>(peak.imag()) / dots_down, players[seat], static_cast<int>(seat) + 1,
               2);
  }
  return plot;
}

}  // namespace

std::string percent(double chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return fmt::format("{:.0f}%", chance * 100);
}

std::string bar(double share, int width) {
  const auto eighths = static_cast<std::size_t>(std::lround(share * width * 8));
  std::string text;
  for (std::size_t full = 0; full < eighths / 8; ++full) text += "█";
  return text + eighths_across[eighths % 8];
}

std::string sparkline(std::span<const Forecast> swing, std::size_t seat, int width) {
  std::string text;
  for (int x = 0; x < width; ++x) {
    const double chance = swing[x * (swing.size() - 1) / (width - 1)].win[seat];
    text += eighths_up[std::min(static_cast<std::size_t>(chance * 8), eighths_up.size() - 1)];
  }
  return text;
}

Canvas draw_swing(std::span<const Forecast> swing, std::span<const Player> players, int width,
                  int height) {
  Canvas canvas{width, height};
  const int rows = height - 4;
  canvas.paste(axis_width, 0, draw_lines(swing, players, width - axis_width, rows));
  for (int y = 0; y < rows; ++y) canvas.put(axis_width - 1, y, L'│', dim);
  canvas.write(0, 0, "100%", dim);
  canvas.write(1, rows / 2, "50%", dim);
  canvas.write(2, rows - 1, "0%", dim);
  canvas.write(axis_width, rows, "start", dim);
  const std::string end = fmt::format("roll {}", swing.back().rolls);
  canvas.write(width - width_of(end), rows, end, dim);

  const int share = width / static_cast<int>(players.size());
  for (int seat = 0; const Player& player : players) {
    draw_badge(canvas, seat * share, rows + 2, player, seat + 1, 4);
    canvas.write(seat * share + 5, rows + 2, clip(player.name, share - 6));
    ++seat;
  }
  canvas.write(0, rows + 3, clip(biggest_swing(swing, players), width));
  return canvas;
}

}  // namespace ladders
