// The rows of a CSV or TSV file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ladders {

struct CsvRow {
  // Where it begins, counting from 1. A quoted cell may run over several lines.
  int line = 0;
  // As it was written, for quoting in a message.
  std::string text;
  // Without their quotes, or the spaces around them.
  std::vector<std::string> cells;
};

// Every row with something in it. `text` comes from `text_of_file`.
//
// The separator is the one that a first line such as "sep=;" names, or else whichever of tab,
// semicolon, bar and comma divides the most rows. In a line whose quotes are not those of CSV, such
// as a title typed by hand, they are ordinary characters.
std::vector<CsvRow> read_csv(std::string_view text);

// As a spreadsheet opens it rightly: with a byte order mark, and with an apostrophe before a cell
// that it would otherwise take for a formula.
std::string write_csv(const std::vector<std::vector<std::string>>& rows);

}  // namespace ladders
