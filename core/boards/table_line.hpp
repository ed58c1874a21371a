// What one line of a table says by itself, with no header to go by.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/boards/parsed_board.hpp"
#include "core/csv.hpp"

namespace ladders {

using Words = std::vector<std::string>;

// Two squares, in the order in which they were written.
struct WrittenJump {
  std::string first;
  std::string second;
  std::optional<JumpKind> kind{};
  // They are connected, as in "38 to 9", "38-9" or "38:9".
  bool connected = false;
};

// All but `row` is in lower case, without quotation marks.
struct TableLine {
  CsvRow row;
  // One for each column, comment and all.
  Words cells{};
  // Up to the comment, split at every separator, since a typed file may mix them. None is empty.
  Words parts{};
  // The parts, split at spaces too. Every connector between two squares is spelt "to".
  Words words{};
  // The line is a jump and nothing more, such as "38,9" or "Snake from 38 to 9".
  std::optional<WrittenJump> jump{};
  // The line is only "Snakes" or "Ladders".
  std::optional<JumpKind> heading{};
};

TableLine table_line(CsvRow row);

// Whether a line looks like a jump with a mistake in it, such as "3,2O", and not like a title.
bool meant_as_jump(const TableLine& line);

// The parts between any of `separators`, trimmed, but for the empty ones.
Words split(std::string_view text, std::string_view separators);

// "snakes", "chutes" or "ladders".
bool is_plural(std::string_view word);

// Wider than a square's number, so that a jump with a bad one gets a message about the number.
bool numeric(std::string_view word);

}  // namespace ladders
