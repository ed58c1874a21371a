// Lines finer than a character. A Braille character holds two columns of four dots, and in a
// terminal these are about as far apart across as down.
#pragma once

#include <complex>

#include "client-cli/screen/canvas.hpp"

namespace ladders {

inline constexpr int dots_across = 2;
inline constexpr int dots_down = 4;

// In dots from the top left. As a complex number, it is turned a quarter by multiplying by i.
using Point = std::complex<double>;

// A character has one ink, so what is drawn later passes over what was there.
void draw_dot(Canvas& canvas, Point at, Colour ink);
void draw_line(Canvas& canvas, Point from, Point to, Colour ink);
void draw_disc(Canvas& canvas, Point centre, double radius, Colour ink);

}  // namespace ladders
