#include "core/boards/table_header.hpp"

#include <algorithm>
#include <set>

#include "core/limits.hpp"

namespace ladders {
namespace {

// What a column's name says.
struct ColumnName {
  std::vector<EndWord> ends;
  std::optional<JumpKind> kind;
  bool says_type = false;
  // It has words that no header needs.
  bool has_other_words = false;
};

std::ptrdiff_t prepositions_in(const Words& words) {
  return std::ranges::count(words, "from") + std::ranges::count(words, "to");
}

ColumnName name_of(std::string_view cell) {
  ColumnName name;
  std::set<JumpKind> kinds;
  const Words words = split(cell, " \n_-():.#?");
  for (const std::string& word : words) {
    if (const std::optional<EndWord> end = end_word(word)) {
      name.ends.push_back(*end);
    } else if (const std::optional<JumpKind> kind = kind_named(word)) {
      kinds.insert(*kind);
    } else if (is_among(word, {"type", "kind"})) {
      name.says_type = true;
    } else if (!is_among(word, {"square", "number", "no", "of", "the", "jump", "name", "notes"})) {
      name.has_other_words = true;
    }
  }
  if (kinds.size() == 1) name.kind = *kinds.begin();
  name.says_type = name.says_type || kinds.size() == 2;
  // "Goes to" names an end, but "A gift to you" and "From top to bottom" do not.
  const auto prepositions = prepositions_in(words);
  const bool prose =
      name.ends.size() > 2 && prepositions > 0 && prepositions < std::ssize(name.ends);
  name.has_other_words = name.has_other_words || prose;
  if (name.has_other_words && words.size() > 2) name.ends.clear();
  return name;
}

// From "Snakes,,Ladders,", where each label has two columns.
std::vector<JumpColumns> labelled_columns(const Words& cells) {
  std::vector<JumpColumns> jumps;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (cells[column].empty()) continue;
    const ColumnName name = name_of(cells[column]);
    if (!name.kind || !name.ends.empty() || (!jumps.empty() && jumps.back().end == column))
      return {};
    jumps.push_back({.start = column, .end = column + 1, .stated = name.kind});
  }
  return jumps.size() == 2 ? jumps : std::vector<JumpColumns>{};
}

// Beside "From" and "To", "From row" and "Assigned to" name something else.
void prefer_plain_names(std::vector<ColumnName>& names) {
  const auto is_plain_end = [](const ColumnName& name) {
    return !name.ends.empty() && !name.has_other_words;
  };
  if (std::ranges::count_if(names, is_plain_end) < 2) return;
  for (ColumnName& name : names) {
    if (name.has_other_words && !name.kind) name.ends.clear();
  }
}

// Pairs the nth start with the nth end and the nth type. Empty if they cannot be paired.
std::vector<JumpColumns> named_columns(const std::vector<ColumnName>& names) {
  std::vector<std::pair<std::size_t, EndWord>> starts, ends;
  std::vector<std::size_t> types;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const ColumnName& name = names[column];
    for (const EndWord& word : name.ends) (word.starts ? starts : ends).emplace_back(column, word);
    if (name.says_type && name.ends.empty()) types.push_back(column);
  }
  if (starts.size() != ends.size() || starts.size() > limits::jumps_side_by_side) return {};
  std::vector<JumpColumns> jumps;
  for (std::size_t n = 0; n < starts.size(); ++n) {
    const auto& [start, start_word] = starts[n];
    const auto& [end, end_word] = ends[n];
    if (start == end) return {};
    JumpColumns jump{.start = start, .end = end, .stated = names[start].kind};
    if (names[end].kind && jump.stated && names[end].kind != jump.stated) return {};
    if (!jump.stated) jump.stated = names[end].kind;
    if (start_word.kind == end_word.kind) jump.implied = start_word.kind;
    if (n < types.size()) jump.type = types[n];
    jumps.push_back(jump);
  }
  return jumps;
}

// A "#" at the end of a cell is part of a name, as in "Start #".
Words without_comment(const Words& cells) {
  Words names;
  for (const std::string& cell : cells) {
    const std::size_t mark = cell.find('#');
    const bool comment = mark != cell.npos && mark + 1 < cell.size();
    names.push_back(comment ? cell.substr(0, mark) : cell);
    if (comment) break;
  }
  return names;
}

std::optional<TableHeader> header_of(const Words& cells, const Words& above, int line) {
  if (cells.size() < 2) return std::nullopt;
  std::vector<ColumnName> names(cells.size());
  std::ranges::transform(cells, names.begin(), name_of);
  prefer_plain_names(names);
  TableHeader header{.line = line, .jumps = named_columns(names)};
  if (header.jumps.empty()) header.jumps = labelled_columns(cells);
  if (header.jumps.empty()) return std::nullopt;
  if (const auto labels = labelled_columns(above); labels.size() == header.jumps.size()) {
    for (std::size_t n = 0; n < labels.size(); ++n) header.jumps[n].stated = labels[n].stated;
  }
  // "Snakes,Top,Bottom".
  if (JumpColumns& only = header.jumps[0];
      header.jumps.size() == 1 && only.is_top_and_bottom() && is_plural(cells[0])) {
    only.stated = names[0].kind;
  }
  for (std::size_t column = 0; column < cells.size(); ++column) {
    // Exports leave a first column of row numbers unnamed.
    if (header.reads(column) || (cells[column].empty() && column > 0)) continue;
    // Beside only snakes, "Ladder low" holds jumps that would be lost.
    const std::optional<JumpKind> kind = names[column].kind;
    const auto is_read = [&](const JumpColumns& jump) {
      return jump.stated == kind || jump.implied == kind || !(jump.stated || jump.implied);
    };
    if (!kind || std::ranges::any_of(header.jumps, is_read)) {
      header.others.emplace(column, cells[column]);
    }
  }
  return header;
}

// The names in a header that only spaces divide, where "Start square" is one. None if it is a
// title, such as "Back to start".
Words spaced_names(std::string_view text) {
  Words names;
  for (std::string& word : split(text, " -_()")) {
    if (word == "square" && !names.empty() && end_word(names.back())) continue;
    names.push_back(std::move(word));
  }
  const bool title =
      name_of(text).has_other_words && (names.size() > 3 || prepositions_in(names) == 1);
  return title ? Words{} : names;
}

}  // namespace

bool TableHeader::reads(std::size_t column) const {
  return std::ranges::any_of(jumps, [&](const JumpColumns& jump) {
    return jump.start == column || jump.end == column || jump.type == column;
  });
}

std::optional<TableHeader> header_in(const TableLine& line, const Words& above) {
  if (std::ranges::any_of(line.cells, numeric)) return std::nullopt;
  if (auto header = header_of(without_comment(line.cells), above, line.row.line)) return header;
  // A typed header may have other separators than the lines below it.
  return header_of(line.parts.size() == 1 ? spaced_names(line.parts[0]) : line.parts, above,
                   line.row.line);
}

}  // namespace ladders
