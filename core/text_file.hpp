// Text files as editors and spreadsheets save them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ladders {

// The file's text, with no byte order mark and with '\n' at the end of every line. UTF-16 with a
// mark becomes UTF-8, and other bytes stay as they are. Nothing if the file is not text.
std::optional<std::string> text_of_file(std::string_view bytes);

}  // namespace ladders
