// Board files: YAML, JSON, or a table of jumps, as people and spreadsheets write them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "core/boards/check.hpp"
#include "core/boards/settings.hpp"

namespace ladders {

// A reader need load only one byte more than this to have a bigger file refused.
inline constexpr std::size_t max_board_file_bytes = std::size_t{64} * 1024;

struct BoardFile {
  Variant variant;
  // A printable sentence for each line or column that was passed over.
  std::vector<std::string> notes;
};

// The variant has passed `check`, with `overrides` in place of the file's own settings. The name's
// extension says whether the file is a table: .csv, .tsv or .txt.
tl::expected<BoardFile, Problem> read_board(std::string_view name, std::string_view bytes,
                                            const Settings& overrides = {});

// A file with every key, which ends in a line break. The JSON is one line.
std::string board_yaml(const Variant& variant);
std::string board_json(const Variant& variant);

}  // namespace ladders
