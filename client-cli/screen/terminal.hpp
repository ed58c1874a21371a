// The whole terminal, for as long as this object lives. Afterwards it is as it was found.
#pragma once

#include <optional>

#include "client-cli/screen/canvas.hpp"

namespace ladders {

// A key is its character in lower case, or one of these. Enter counts as Space.
namespace key {
inline constexpr int space = ' ';
inline constexpr int escape = 27;
inline constexpr int up = 256;
inline constexpr int down = 257;
inline constexpr int left = 258;
inline constexpr int right = 259;
}  // namespace key

// Whether there is a keyboard, and a screen that can be drawn on.
bool has_terminal();
// Whether standard output is a terminal with 256 colours, and the user has not set NO_COLOR.
bool prints_colour();

class Terminal {
public:
  // Needs `has_terminal`.
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  bool has_colour() const { return colour_; }
  // As large as the window is now.
  Canvas blank() const;
  void show(const Canvas& canvas);
  // Never waits.
  std::optional<int> next_key();
  // Likewise, for typing: any character as it is, with Enter as '\n' and Backspace as '\b'.
  std::optional<char32_t> next_character();

private:
  // Whether colours are used.
  bool colour_ = false;
  // What is on the screen, so that an unchanged frame is not drawn again.
  Canvas shown_;
};

}  // namespace ladders
