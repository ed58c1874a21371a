#include "core/text.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <memory>
#include <utility>

namespace ladders {
namespace {

bool is_space(char32_t c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}

bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7f && c < 0xa0); }

bool overrides_direction(char32_t c) {
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

// What draws nothing although utf8proc does not call it ignorable: Braille's blank, the object
// replacement, the null notehead, and the code points that are reserved for invisible characters.
bool is_blank(char32_t c) {
  return c == 0x2800 || c == 0xfffc || c == 0x1d159 || c == 0x2065 ||
         (c >= 0xfff0 && c <= 0xfff8) || (c >= 0xe0000 && c <= 0xe0fff);
}

bool leaves_no_ink(char32_t c) {
  if (is_blank(c)) return true;
  const utf8proc_property_t& property = *utf8proc_get_property(static_cast<utf8proc_int32_t>(c));
  return property.ignorable || property.category == UTF8PROC_CATEGORY_ZS ||
         property.category == UTF8PROC_CATEGORY_CF || property.category == UTF8PROC_CATEGORY_MN;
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

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> found;
  utf8proc_int32_t previous = 0;
  utf8proc_int32_t state = 0;
  for (auto first = text.begin(), at = first; at != text.end();) {
    const auto before = at;
    const auto c = static_cast<utf8proc_int32_t>(utf8::unchecked::next(at));
    if (found.empty() || utf8proc_grapheme_break_stateful(previous, c, &state)) {
      first = before;
      found.emplace_back();
    }
    found.back() = {first, at};
    previous = c;
  }
  return found;
}

bool is_invisible(std::string_view text) {
  return std::ranges::all_of(utf8::utf8to32(std::string(text)), leaves_no_ink);
}

std::string folded(std::string_view text) {
  std::u32string letters = utf8::utf8to32(printable(text));
  std::erase_if(letters, is_blank);
  const std::string line = utf8::utf32to8(letters);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> result(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(line.c_str())), &std::free);
  if (!result) throw std::bad_alloc();
  return reinterpret_cast<const char*>(result.get());
}

// Unicode keeps each script's digits together, from 0 to 9.
std::string with_ascii_digits(std::string_view text) {
  const auto is_digit = [](char32_t c) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(c)) == UTF8PROC_CATEGORY_ND;
  };
  std::u32string letters = utf8::utf8to32(std::string(text));
  for (char32_t& c : letters) {
    if (!is_digit(c)) continue;
    char32_t zero = c;
    while (is_digit(zero - 1)) --zero;
    c = U'0' + (c - zero) % 10;
  }
  return utf8::utf32to8(letters);
}

std::string excerpt(std::string_view text, std::size_t most) {
  std::string line = printable(text);
  if (std::cmp_less_equal(utf8::unchecked::distance(line.begin(), line.end()), most)) return line;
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

bool is_visible_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; });
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

}  // namespace ladders
