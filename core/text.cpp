#include "core/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace ladders {
namespace {

bool is_space(char32_t c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7f && c < 0xa0); }

bool overrides_direction(char32_t c) {
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

}  // namespace

std::string printable(std::string_view text) {
  // Each bad sequence is replaced, but one that is cut short by the end would throw.
  const std::string valid = utf8::replace_invalid(std::string(text) + ' ');
  std::string line;
  for (auto at = valid.begin(); at != valid.end();) {
    const char32_t c = utf8::unchecked::next(at);
    if (is_space(c)) {
      line += ' ';
    } else if (!is_control(c) && !overrides_direction(c)) {
      utf8::unchecked::append(c, std::back_inserter(line));
    }
  }
  return std::string(trimmed(line));
}

std::size_t characters(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

std::string excerpt(std::string_view text, std::size_t most) {
  std::string line = printable(text);
  if (characters(line) <= most) return line;
  auto end = line.begin();
  utf8::unchecked::advance(end, most);
  return std::string(line.begin(), end) + "...";
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  const auto first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

}  // namespace ladders
