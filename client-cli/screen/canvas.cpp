#include "client-cli/screen/canvas.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <clocale>
#include <cwchar>
#include <sstream>

namespace ladders {
namespace {

// Terminals disagree about the width of an emoji that these two join or restyle.
constexpr char32_t joiner = 0x200D;
constexpr char32_t emoji_style = 0xFE0F;
constexpr char32_t replacement = 0xFFFD;

int letter_width(char32_t letter) { return wcwidth(static_cast<wchar_t>(letter)); }

std::u32string letters_of(std::string_view text) {
  std::u32string letters = utf8::utf8to32(text);
  std::erase_if(letters, [](char32_t letter) { return letter == joiner || letter == emoji_style; });
  std::ranges::replace_if(letters, [](char32_t c) { return letter_width(c) < 0; }, replacement);
  return letters;
}

// Takes as much off the front of the text as fits.
std::string take(std::string& text, int width) {
  const std::u32string letters = letters_of(text);
  std::size_t count = 0;
  while (count < letters.size() && (width -= letter_width(letters[count])) >= 0) ++count;
  text = utf8::utf32to8(letters.substr(count));
  return utf8::utf32to8(letters.substr(0, count));
}

std::string escape(Style style) {
  std::string codes = "\x1b[0";
  if (style.bold) codes += ";1";
  if (style.dim) codes += ";2";
  if (style.ink != Colour::none) codes += fmt::format(";38;5;{}", shade_of(style.ink).rich);
  if (style.paper != Colour::none) codes += fmt::format(";48;5;{}", shade_of(style.paper).rich);
  return codes + 'm';
}

}  // namespace

void use_utf8() { std::setlocale(LC_CTYPE, "C.UTF-8"); }

int width_of(std::string_view text) {
  int width = 0;
  for (const char32_t letter : letters_of(text)) width += letter_width(letter);
  return width;
}

std::string clip(std::string_view text, int width) {
  std::string whole{text};
  if (width_of(whole) <= width) return whole;
  return width > 0 ? take(whole, width - 1) + "…" : "";
}

std::vector<std::string> wrap(std::string_view text, int width) {
  width = std::max(width, 2);
  std::vector<std::string> lines{""};
  std::istringstream words{std::string{text}};
  for (std::string word; words >> word;) {
    if (!lines.back().empty()) {
      if (width_of(lines.back()) + 1 + width_of(word) <= width) {
        lines.back() += ' ' + word;
        continue;
      }
      lines.emplace_back();
    }
    while (width_of(word) > width) {
      lines.back() = take(word, width);
      lines.emplace_back();
    }
    lines.back() = word;
  }
  return lines;
}

Shade shade_of(Colour colour) {
  switch (colour) {
    case Colour::none: break;
    case Colour::light_square: return {237, 4};
    case Colour::dark_square: return {234, 0};
    case Colour::marked_square: return {60, 5};
    case Colour::goal: return {94, 1};
    case Colour::numeral: return {252, 7};
    case Colour::wood: return {137, 3};
    case Colour::grass: return {77, 2};
    case Colour::rose: return {205, 2};
    case Colour::teal: return {44, 2};
    case Colour::black: return {16, 0};
    case Colour::red: return {203, 1, true};
    case Colour::blue: return {75, 6, true};
    case Colour::yellow: return {220, 3, true};
    case Colour::green: return {41, 2, true};
    case Colour::purple: return {141, 5, true};
    case Colour::orange: return {208, 7, true};
  }
  return {};
}

Canvas::Canvas(int width, int height)
    : width_{std::max(width, 0)}, height_{std::max(height, 0)}, glyphs_(offset(0, height_)) {}

int Canvas::write(int x, int y, std::string_view text, Style style) {
  Glyph* last = nullptr;
  for (const char32_t letter : letters_of(text)) {
    const int width = letter_width(letter);
    if (width == 0) {
      if (last == nullptr) continue;
      const std::size_t used = std::wcslen(last->text.data());
      if (used + 1 < last->text.size()) last->text[used] = static_cast<wchar_t>(letter);
      continue;
    }
    last = nullptr;
    if (has(x, y) && has(x + width - 1, y)) {
      put(x, y, static_cast<wchar_t>(letter), style);
      if (width == 2) put(x + 1, y, 0, style);
      last = &glyphs_[offset(x, y)];
    }
    x += width;
  }
  return x;
}

void Canvas::put(int x, int y, wchar_t narrow, Style style) {
  if (!has(x, y)) return;
  Glyph& glyph = glyphs_[offset(x, y)];
  if (style.paper == Colour::none) style.paper = glyph.style.paper;
  glyph = {{narrow}, style};
}

void Canvas::tint(Box box, Colour paper) {
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) {
      if (has(x, y)) glyphs_[offset(x, y)].style.paper = paper;
    }
  }
}

void Canvas::paste(int x, int y, const Canvas& source, Box part) {
  for (int row = 0; row < part.height; ++row) {
    for (int column = 0; column < part.width; ++column) {
      if (!has(x + column, y + row) || !source.has(part.x + column, part.y + row)) continue;
      glyphs_[offset(x + column, y + row)] = source.at(part.x + column, part.y + row);
    }
  }
}

void Canvas::paste(int x, int y, const Canvas& source) {
  paste(x, y, source, {0, 0, source.width(), source.height()});
}

std::string to_text(const Canvas& canvas, bool colour) {
  std::string text;
  for (int y = 0; y < canvas.height(); ++y) {
    Style style;
    for (int x = 0; x < canvas.width(); ++x) {
      const Glyph& glyph = canvas.at(x, y);
      if (colour && glyph.style != style) text += escape(style = glyph.style);
      const std::wstring_view letters{glyph.text.data()};
      utf8::utf32to8(letters.begin(), letters.end(), std::back_inserter(text));
    }
    if (style != Style{}) text += escape({});
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace ladders
