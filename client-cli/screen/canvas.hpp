// A picture made of characters, which can go to the screen or be printed.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ladders {

// Call this first: the widths of characters come from the locale, even if the user's is "C".
void use_utf8();

// How many columns of a terminal the text takes.
int width_of(std::string_view text);
// The text, ending in an ellipsis if it had to be cut.
std::string clip(std::string_view text, int width);
std::vector<std::string> wrap(std::string_view text, int width);

enum class Colour : std::uint8_t {
  none,
  light_square,
  dark_square,
  marked_square,
  goal,
  numeral,
  wood,
  grass,
  rose,
  teal,
  black,
  red,
  blue,
  yellow,
  green,
  purple,
  orange,
};

// A colour on each kind of terminal.
struct Shade {
  // Among xterm's 256, and among the first 8; -1 is the terminal's own.
  int rich = -1;
  int basic = -1;
  // Where there is no colour, this paper is shown in reverse video.
  bool stands_out = false;
};

Shade shade_of(Colour colour);

struct Style {
  Colour ink = Colour::none;
  Colour paper = Colour::none;
  bool bold = false;
  bool dim = false;
  bool operator==(const Style&) const = default;
};

inline constexpr Style bold{.bold = true};
inline constexpr Style dim{.dim = true};

struct Glyph {
  // A character and its accents, ended by a zero. Empty for the right half of a wide character.
  std::array<wchar_t, 5> text{L' '};
  Style style;
  bool operator==(const Glyph&) const = default;
};

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

// Whatever is drawn outside it is left out.
class Canvas {
public:
  Canvas() = default;
  Canvas(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  const Glyph& at(int x, int y) const { return glyphs_[offset(x, y)]; }

  // Gives the column after the text. A style without paper keeps the paper that is there.
  int write(int x, int y, std::string_view text, Style style = {});
  void put(int x, int y, wchar_t narrow, Style style = {});
  // Changes the paper, and keeps what is drawn on it.
  void tint(Box box, Colour paper);
  // Copies this part of another canvas to x, y.
  void paste(int x, int y, const Canvas& source, Box part);
  void paste(int x, int y, const Canvas& source);

  bool operator==(const Canvas&) const = default;

private:
  bool has(int x, int y) const { return x >= 0 && x < width_ && y >= 0 && y < height_; }
  std::size_t offset(int x, int y) const { return static_cast<std::size_t>(y) * width_ + x; }

  int width_ = 0;
  int height_ = 0;
  // Row by row, from the top left.
  std::vector<Glyph> glyphs_;
};

// Lines of UTF-8; in colour, with the escape sequences of a 256-colour terminal.
std::string to_text(const Canvas& canvas, bool colour);

}  // namespace ladders
