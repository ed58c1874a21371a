// Users' text stays text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ladders {

// Valid UTF-8 on one line, without surrounding spaces. Tabs and line breaks become spaces; other
// control characters and overrides of text direction are removed.
std::string printable(std::string_view text);

// The number of code points in valid UTF-8.
std::size_t characters(std::string_view text);

// Printable, and cut to `most` characters, for quoting in a message.
std::string excerpt(std::string_view text, std::size_t most = 40);

// Without surrounding spaces, tabs and line breaks.
std::string_view trimmed(std::string_view text);

// Changes only A to Z.
std::string lower_case(std::string_view text);

}  // namespace ladders
