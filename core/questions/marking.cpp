#include "core/questions/marking.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <optional>
#include <string>
#include <utility>

#include "core/text.hpp"

namespace ladders {
namespace {

// What keyboards, and Unicode's forms, put in place of the plain signs.
constexpr auto signs = std::to_array<std::pair<const char*, const char*>>({
    {"\u2212", "-"},
    {"\u2013", "-"},
    {"\u2044", "/"},
    {"\u2018", "'"},
    {"\u2019", "'"},
    {"\u066b", "."},
    {"\u066c", ","},
});

// No script needs more, and folding a long run of accents is slow.
constexpr std::size_t longest_character = 64;

bool is_ascii_digit(char32_t c) { return c >= '0' && c <= '9'; }

// Folding would make 2² into 22, and 1½ into 11/2.
std::string with_numbers_apart(const std::string& text) {
  std::u32string letters;
  for (const char32_t c : utf8::utf8to32(text)) {
    const bool is_power = c == U'²' || c == U'³' || c == U'¹' || (c >= U'⁰' && c <= U'⁹');
    const bool is_fraction = (c >= U'¼' && c <= U'¾') || (c >= U'⅐' && c <= U'⅞');
    if (!letters.empty() && is_ascii_digit(letters.back()) && (is_power || is_fraction))
      letters += is_power ? U'^' : U' ';
    letters += c;
  }
  return utf8::utf32to8(letters);
}

// But for the one in a mixed number, such as 1 1/2.
std::string without_spaces(std::string_view text) {
  std::string joined;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ' ') {
      const std::size_t slash = text.find_first_not_of("0123456789", at + 1);
      const bool is_before_fraction = slash != text.npos && slash > at + 1 && text[slash] == '/';
      if (joined.empty() || !is_ascii_digit(joined.back()) || !is_before_fraction) continue;
    }
    joined += text[at];
  }
  return joined;
}

std::string as_compared(std::string_view text) {
  std::string plain = printable(text);
  const auto is_overlong = [](std::string_view each) { return each.size() > longest_character; };
  if (std::ranges::any_of(characters(plain), is_overlong)) return plain;
  plain = with_ascii_digits(folded(with_numbers_apart(with_ascii_digits(plain))));
  for (const auto& [sign, usual] : signs) boost::replace_all(plain, sign, usual);
  return without_spaces(plain);
}

bool is_digits(std::string_view text) { return text.find_first_not_of("0123456789") == text.npos; }

// Whether this mark parts the digits into thousands, as in 1,000 or 1,00,000.
bool is_grouped(std::string_view whole, char mark) {
  const std::size_t first = whole.find(mark);
  return first >= 1 && first <= 3 && whole.front() != '0' && whole.size() - whole.rfind(mark) == 4;
}

// The one spelling of a number, such as -1234.5. Either mark may be the decimal one. Where a lone
// one could be either, a comma parts thousands and a point does not.
std::optional<std::string> as_number(std::string_view text) {
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  std::size_t point = text.find_last_of(".,");
  if (point != text.npos) {
    const char mark = text[point];
    const bool is_alone = text.find_first_of(".,") == point;
    if (is_alone ? mark == ',' && is_grouped(text, mark) : text.find(mark) != point)
      point = text.npos;
  }
  std::string whole{text.substr(0, point)};
  std::string fraction{point == text.npos ? "" : text.substr(point + 1)};
  if (const std::size_t at = whole.find_first_of(".,"); at != whole.npos) {
    const char mark = whole[at];
    if (!is_grouped(whole, mark)) return std::nullopt;
    std::erase(whole, mark);
  }
  if (!is_digits(whole) || !is_digits(fraction) || (whole.empty() && fraction.empty()))
    return std::nullopt;

  whole.erase(0, whole.find_first_not_of('0'));
  fraction.erase(fraction.find_last_not_of('0') + 1);
  const bool is_zero = whole.empty() && fraction.empty();
  return (is_negative && !is_zero ? "-" : "") + whole + "." + fraction;
}

}  // namespace

bool is_right(const v1::Question& question, std::string_view given) {
  if (!question.wrong().empty()) return std::ranges::count(question.right(), given) > 0;
  const std::string typed = as_compared(given);
  const std::optional<std::string> number = as_number(typed);
  return std::ranges::any_of(question.right(), [&](const std::string& each) {
    const std::string right = as_compared(each);
    return right == typed || (number && number == as_number(right));
  });
}

bool is_numeric(const v1::Question& question) {
  const auto is_number = [](const std::string& each) {
    return as_number(as_compared(each)).has_value();
  };
  return question.wrong().empty() && !question.right().empty() &&
         std::ranges::all_of(question.right(), is_number);
}

}  // namespace ladders
