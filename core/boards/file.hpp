// Board files: YAML, JSON, or a table of jumps, as people and spreadsheets write them.
#pragma once

#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "core/boards/check.hpp"
#include "core/boards/settings.hpp"

namespace ladders {

struct BoardFile {
  Variant variant;
  // A printable sentence for each line or column that was passed over.
  std::vector<Sentence> notes;
};

// The variant has passed `check`, with `overrides` in place of the file's own settings. The name's
// extension says whether the file is a table: .csv, .tsv or .txt. To have a file that is too big
// refused, it is enough to pass one byte more than `limits::board_file_bytes`.
tl::expected<BoardFile, Problem> read_board(std::string_view name, std::string_view bytes,
                                            const Settings& overrides = {});

// A file with every key, which ends in a line break. The JSON is one line.
std::string board_yaml(const Variant& variant);
std::string board_json(const Variant& variant);

}  // namespace ladders
