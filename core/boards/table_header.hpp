// The header of a table, which decides what each column holds.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/boards/table_line.hpp"

namespace ladders {

// The columns that hold one jump on each line.
struct JumpColumns {
  std::size_t start = 0;
  std::size_t end = 0;
  // What their names or the line above them call it, as in "Snake start".
  std::optional<JumpKind> stated{};
  // What their names suggest, as "Head" and "Tail" do.
  std::optional<JumpKind> implied{};
  // The column that says which it is, line by line.
  std::optional<std::size_t> type{};

  // These names suggest a ladder, but a snake has a top and a bottom too, and starts at the top.
  bool is_top_and_bottom() const { return implied == JumpKind::ladder; }
};

struct TableHeader {
  int line = 0;
  // At least one, and several if they stand side by side.
  std::vector<JumpColumns> jumps{};
  // The other columns' names, such as "no." or "notes". Only these may hold other numbers.
  std::map<std::size_t, std::string> others{};

  // Whether the column holds part of a jump.
  bool reads(std::size_t column) const;
};

// `above` is the line before, which may say "Snakes,,Ladders," over "From,To,From,To". Such a line
// is a header by itself, too.
std::optional<TableHeader> header_in(const TableLine& line, const Words& above);

}  // namespace ladders
