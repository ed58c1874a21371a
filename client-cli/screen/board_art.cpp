#include "client-cli/screen/board_art.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ladders {
namespace {

constexpr Scale smallest_legible{4, 2};
constexpr int tallest_square = 6;
constexpr int least_girth_for_eyes = 12;
constexpr Point quarter_turn{0, 1};
constexpr std::array snake_inks{Colour::grass, Colour::rose, Colour::teal};

// The side of a square in dots, which sets how thick things are drawn.
double girth(Scale scale) { return std::min(scale.width * dots_across, scale.height * dots_down); }

// A little below and to the right of the middle, to keep clear of the number.
Point anchor(const Board& board, Scale scale, Square square) {
  const Box box = box_of(board, scale, square);
  return {(box.x + box.width * 0.6) * dots_across, (box.y + box.height * 0.55) * dots_down};
}

Point along_snake(Point head, Point tail, Scale scale, double progress) {
  const double length = std::abs(tail - head);
  const double bends = std::max(2.0, std::round(length / (girth(scale) * 1.4)));
  const double sway = std::min(girth(scale) * 0.26, length * 0.14);
  const Point across = (tail - head) / length * quarter_turn;
  return head + (tail - head) * progress +
         across * sway * std::sin(progress * bends * std::numbers::pi);
}

void draw_ladder(Canvas& canvas, Point bottom, Point top, Scale scale, Colour ink) {
  const double length = std::abs(top - bottom);
  const double breadth = std::max(2.0, std::round(girth(scale) * 0.36));
  const Point side = (top - bottom) / length * quarter_turn * (breadth / 2);
  draw_line(canvas, bottom - side, top - side, ink);
  draw_line(canvas, bottom + side, top + side, ink);
  const int rungs = std::max(2, static_cast<int>(length / (breadth + 1)));
  for (int rung = 0; rung < rungs; ++rung) {
    const Point middle = bottom + (top - bottom) * ((rung + 0.5) / rungs);
    draw_line(canvas, middle - side, middle + side, ink);
  }
}

void draw_snake(Canvas& canvas, Point head, Point tail, Scale scale, Colour ink) {
  const int steps = static_cast<int>(std::abs(tail - head) * 3) + 1;
  for (int step = 0; step <= steps; ++step) {
    const double progress = static_cast<double>(step) / steps;
    const double radius = girth(scale) * 0.13 * (1 - 0.8 * progress * progress * progress);
    draw_disc(canvas, along_snake(head, tail, scale, progress), radius, ink);
  }
  draw_disc(canvas, head, girth(scale) * 0.24, ink);
  if (girth(scale) < least_girth_for_eyes) return;
  canvas.write(static_cast<int>(std::lround(head.real() / dots_across)) - 1,
               static_cast<int>(head.imag()) / dots_down, "••",
               {.ink = Colour::black, .paper = ink});
}

Colour ink_of_snake(const Board& board, Square head) {
  const auto place = std::distance(board.snakes.begin(), board.snakes.find(head));
  return snake_inks[static_cast<std::size_t>(place) % snake_inks.size()];
}

void draw_paper(Canvas& canvas, const Board& board, Scale scale, Square square) {
  const Cell cell = cell_of(board, square);
  const bool light = (cell.column + cell.row) % 2 == 1;
  const Colour paper = light ? Colour::light_square : Colour::dark_square;
  canvas.tint(box_of(board, scale, square), square == board.last() ? Colour::goal : paper);
}

// The number, and in the last line what happens to a piece that lands here.
void draw_labels(Canvas& canvas, const Board& board, Scale scale, Square square) {
  const Box box = box_of(board, scale, square);
  const auto label = [&](const std::string& text, Colour ink) {
    canvas.write(box.x, box.y + box.height - 1, text, {.ink = ink, .bold = true});
  };
  Style style{.ink = Colour::numeral};
  if (const auto snake = board.snakes.find(square); snake != board.snakes.end()) {
    label(fmt::format("▼{}", number(snake->second)), ink_of_snake(board, square));
  } else if (const auto ladder = board.ladders.find(square); ladder != board.ladders.end()) {
    label(fmt::format("▲{}", number(ladder->second)), Colour::yellow);
  } else if (board.extra_turn_squares.contains(square)) {
    label(scale.width >= 5 ? "again" : "more", Colour::green);
  } else if (board.missed_turn_squares.contains(square)) {
    label("miss", Colour::red);
  } else if (square == board.last()) {
    label(" ★", Colour::yellow);
    style.bold = true;
  }
  canvas.write(box.x, box.y, std::to_string(number(square)), style);
}

void draw_shading(Canvas& canvas, const Board& board, Scale scale, Square square) {
  const Cell cell = cell_of(board, square);
  if ((cell.column + cell.row) % 2 == 0) return;
  const Box box = box_of(board, scale, square);
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) canvas.put(x, y, L'░', dim);
  }
}

Scale proportioned(int width, int height) {
  return {std::min(width, (height * 5 + 1) / 2), std::min(height, std::max(2, (width + 1) / 2))};
}

}  // namespace

Scale legible_scale(const Board& board, int width, int height) {
  return proportioned(std::max(width / board.columns, smallest_legible.width),
                      std::clamp(height / board.rows, smallest_legible.height, tallest_square));
}

Scale whole_scale(const Board& board, int width, int height) {
  return proportioned(std::max(width / board.columns, 1),
                      std::clamp(height / board.rows, 1, tallest_square));
}

Canvas draw_board(const Board& board, Scale scale, bool colour) {
  Canvas canvas{board.columns * scale.width, board.rows * scale.height};
  for (int n = 1; n <= board.size(); ++n) {
    (colour ? draw_paper : draw_shading)(canvas, board, scale, Square{n});
  }
  for (const auto& [bottom, top] : board.ladders) {
    draw_jump(canvas, board, scale, bottom, top, Colour::wood);
  }
  for (const auto& [head, tail] : board.snakes) {
    draw_jump(canvas, board, scale, head, tail, ink_of_snake(board, head));
  }
  if (scale.width >= smallest_legible.width && scale.height >= smallest_legible.height) {
    for (int n = 1; n <= board.size(); ++n) draw_labels(canvas, board, scale, Square{n});
  }
  return canvas;
}

void draw_jump(Canvas& canvas, const Board& board, Scale scale, Square from, Square to,
               Colour ink) {
  const auto draw = to < from ? draw_snake : draw_ladder;
  draw(canvas, anchor(board, scale, from), anchor(board, scale, to), scale, ink);
}

Box box_of(const Board& board, Scale scale, Square square) {
  const Cell cell = cell_of(board, square);
  return {cell.column * scale.width, (board.rows - 1 - cell.row) * scale.height, scale.width,
          scale.height};
}

Point along_jump(const Board& board, Scale scale, Square from, Square to, double progress) {
  const Point start = anchor(board, scale, from);
  const Point end = anchor(board, scale, to);
  return to < from ? along_snake(start, end, scale, progress) : start + (end - start) * progress;
}

}  // namespace ladders
