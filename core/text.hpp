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

}  // namespace ladders
