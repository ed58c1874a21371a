#include "client-cli/screen/terminal.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>
#include <unistd.h>

#include <cctype>
#include <cstdlib>

namespace ladders {
namespace {

constexpr int rich_colours = 256;
constexpr int escape_delay_ms = 50;

bool colour_allowed() {
  const char* refusal = std::getenv("NO_COLOR");
  return refusal == nullptr || *refusal == '\0';
}

// Asks terminfo about the terminal on standard output, if there is one.
bool terminal_can(bool (*question)()) {
  int error = 0;
  if (isatty(STDOUT_FILENO) == 0 || setupterm(nullptr, STDOUT_FILENO, &error) != OK) return false;
  const bool answer = question();
  del_curterm(cur_term);
  return answer;
}

int number_of(Colour colour) {
  return COLORS >= rich_colours ? shade_of(colour).rich : shade_of(colour).basic;
}

void draw(int x, int y, const Glyph& glyph, bool colour) {
  const Style& style = glyph.style;
  attr_t attributes = (style.bold ? A_BOLD : A_NORMAL) | (style.dim ? A_DIM : A_NORMAL);
  int pair = 0;
  if (colour && (style.ink != Colour::none || style.paper != Colour::none)) {
    pair = alloc_pair(number_of(style.ink), number_of(style.paper));
  } else if (shade_of(style.paper).stands_out) {
    attributes |= A_REVERSE;
  }
  cchar_t character{};
  setcchar(&character, glyph.text.data(), attributes, 0, &pair);
  mvadd_wch(y, x, &character);
}

}  // namespace

bool has_terminal() {
  return isatty(STDIN_FILENO) == 1 && terminal_can([] { return tigetstr("cup") != nullptr; });
}

bool prints_colour() {
  return colour_allowed() && terminal_can([] { return tigetnum("colors") >= rich_colours; });
}

Terminal::Terminal() {
  initscr();
  cbreak();
  noecho();
  curs_set(0);
  keypad(stdscr, true);
  nodelay(stdscr, true);
  set_escdelay(escape_delay_ms);
  colour_ = colour_allowed() && has_colors();
  if (colour_) {
    start_color();
    use_default_colors();
  }
}

Terminal::~Terminal() { endwin(); }

Canvas Terminal::blank() const { return {COLS, LINES}; }

void Terminal::show(const Canvas& canvas) {
  if (canvas == shown_) return;
  erase();
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      if (canvas.at(x, y).text[0] != 0) draw(x, y, canvas.at(x, y), colour_);
    }
  }
  refresh();
  shown_ = canvas;
}

std::optional<int> Terminal::next_key() {
  for (int pressed = getch(); pressed != ERR; pressed = getch()) {
    switch (pressed) {
      case KEY_UP: return key::up;
      case KEY_DOWN: return key::down;
      case KEY_LEFT: return key::left;
      case KEY_RIGHT: return key::right;
      case KEY_ENTER:
      case '\n': return key::space;
      case KEY_RESIZE:
      case '\f':
        clearok(stdscr, true);
        shown_ = {};
        break;
      default:
        if (pressed < 0x80) return std::tolower(pressed);
    }
  }
  return std::nullopt;
}

std::optional<char32_t> Terminal::next_character() {
  constexpr wint_t rub_out = 127;
  wint_t pressed = 0;
  for (int kind = get_wch(&pressed); kind != ERR; kind = get_wch(&pressed)) {
    if (kind == OK) return pressed == rub_out ? U'\b' : static_cast<char32_t>(pressed);
    if (pressed == KEY_BACKSPACE) return U'\b';
    if (pressed == KEY_ENTER) return U'\n';
  }
  return std::nullopt;
}

}  // namespace ladders
