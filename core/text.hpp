// Users' text stays text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ladders {

// Valid UTF-8 on one line, without surrounding spaces. Tabs and line breaks become spaces; other
// control characters and overrides of text direction are removed.
std::string printable(std::string_view text);

// Valid UTF-8, split as a reader would split it: a letter and its marks are one character.
std::vector<std::string_view> characters(std::string_view text);

// Whether valid UTF-8 would show as nothing but space.
bool is_invisible(std::string_view text);

// Printable text in the one form shared by all that differ from it only in case, in how accents are
// encoded, or by invisible characters: Unicode's NFKC_Casefold. It is for comparing.
std::string folded(std::string_view text);

// Valid UTF-8, with the digits of every script as 0 to 9.
std::string with_ascii_digits(std::string_view text);

// Printable, and cut to `most` code points, for quoting in a message.
std::string excerpt(std::string_view text, std::size_t most = 40);

// Without surrounding spaces, tabs and line breaks.
std::string_view trimmed(std::string_view text);

// Only ASCII that is neither a space nor a control character.
bool is_visible_ascii(std::string_view text);

// Changes only A to Z.
std::string lower_case(std::string_view text);

}  // namespace ladders
