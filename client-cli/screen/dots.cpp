#include "client-cli/screen/dots.hpp"

#include <algorithm>
#include <cmath>

namespace ladders {
namespace {

constexpr wchar_t no_dots = 0x2800;
constexpr wchar_t all_dots = 0x28FF;
constexpr std::array<std::array<wchar_t, dots_across>, dots_down> dot_bits{
    {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}};

}  // namespace

void draw_dot(Canvas& canvas, Point at, Colour ink) {
  const int x = static_cast<int>(std::floor(at.real()));
  const int y = static_cast<int>(std::floor(at.imag()));
  if (x < 0 || y < 0 || x >= canvas.width() * dots_across || y >= canvas.height() * dots_down) {
    return;
  }
  const Glyph& glyph = canvas.at(x / dots_across, y / dots_down);
  const bool joins = glyph.style.ink == ink && glyph.text[0] > no_dots && glyph.text[0] <= all_dots;
  const wchar_t dots = joins ? glyph.text[0] : no_dots;
  canvas.put(x / dots_across, y / dots_down, dots | dot_bits[y % dots_down][x % dots_across],
             {.ink = ink});
}

void draw_line(Canvas& canvas, Point from, Point to, Colour ink) {
  const Point span = to - from;
  const double longer = std::max({std::abs(span.real()), std::abs(span.imag()), 1.0});
  for (int step = 0; step <= longer; ++step) draw_dot(canvas, from + span * (step / longer), ink);
}

void draw_disc(Canvas& canvas, Point centre, double radius, Colour ink) {
  const Point middle{std::floor(centre.real()) + 0.5, std::floor(centre.imag()) + 0.5};
  const int reach = static_cast<int>(std::ceil(radius));
  draw_dot(canvas, middle, ink);
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Point dot = middle + Point(x, y);
      if (std::abs(dot - centre) <= radius) draw_dot(canvas, dot, ink);
    }
  }
}

}  // namespace ladders
