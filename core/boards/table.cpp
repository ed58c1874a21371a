// Reads a table of jumps, by the rules in docs/boards.md.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <span>

#include "core/boards/table_header.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

using Finding = std::optional<Problem>;
using Lines = std::span<const TableLine>;

// The reason's first value is the line's text.
template <class... More>
Problem fault(const TableLine& line, Reason<1 + sizeof...(More)> reason, const More&... more) {
  return {.why = {reason, excerpt(line.row.text), more...}, .line = line.row.line};
}

bool has_two_numbers(const Words& words) { return std::ranges::count_if(words, numeric) > 1; }

// Two stray quotes make one cell of all the lines between them.
bool hides_a_jump(const TableLine& line) {
  const Words lines = split(line.row.text, "\n");
  return lines.size() > 1 && std::any_of(lines.begin() + 1, lines.end(), [](const auto& text) {
           return has_two_numbers(split(text, ",;\t|\""));
         });
}

// Whether the line is a lone number, and just so many jumps follow it.
bool counts_jumps(const TableLine& line, Lines below) {
  if (line.cells.size() != 1 || line.words.size() != 1 || !numeric(line.words[0])) return false;
  int jumps = 0;
  for (const TableLine& next : below) {
    if (!next.jump && !next.words.empty()) break;
    if (next.jump) ++jumps;
  }
  return whole_number(line.words[0]) == jumps;
}

// A line's columns, each without its comment. With no separator in it, spaces part them.
Words columns_of(const TableLine& line) {
  Words cells = line.cells.size() == 1 ? line.words : line.cells;
  for (std::string& cell : cells) cell = std::string(trimmed(cell.substr(0, cell.find('#'))));
  return cells;
}

bool labels_a_total(std::string_view cell) {
  if (cell.ends_with(':')) cell.remove_suffix(1);
  return is_among(cell, {"total", "totals", "subtotal", "grand total", "sum", "average"});
}

// A jump with its start first, and the columns that it was written under.
using JumpInColumns = std::pair<WrittenJump, JumpColumns>;

// Nothing if the cells do not fit the header.
std::optional<std::vector<JumpInColumns>> jumps_under(const TableHeader& header,
                                                      const Words& cells) {
  std::optional<JumpKind> kind_elsewhere;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (header.reads(column)) continue;
    if (numeric(cells[column]) && !header.others.contains(column)) return std::nullopt;
    // Under a name such as "Size", S and L may mean anything.
    if (cells[column].size() == 1 && header.others.contains(column)) continue;
    if (!kind_elsewhere && header.jumps.size() == 1) kind_elsewhere = kind_named(cells[column]);
  }
  const auto cell = [&](std::optional<std::size_t> column) {
    return column && *column < cells.size() ? cells[*column] : "";
  };
  std::vector<JumpInColumns> jumps;
  for (const JumpColumns& columns : header.jumps) {
    const std::string start = cell(columns.start), end = cell(columns.end),
                      type = cell(columns.type);
    if (start.empty() && end.empty() && type.empty()) continue;
    if (!numeric(start) || !numeric(end) || !(type.empty() || is_kind(type))) return std::nullopt;
    jumps.emplace_back(WrittenJump{start, end, type.empty() ? kind_elsewhere : kind_named(type)},
                       columns);
  }
  return jumps;
}

class TableReader {
public:
  explicit TableReader(Lines lines) : lines_(lines) {
    parsed_.jumps_only = true;
    for (const TableLine& line : lines) {
      if (line.heading && widest_ > 0) has_sections_ = true;
      if (!has_two_numbers(line.words) || !(line.jump || meant_as_jump(line))) continue;
      widest_ = std::max(widest_, columns_of(line).size());
    }
  }

  tl::expected<ParsedBoard, Problem> read() && {
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      if (Finding problem = read_line(at)) return tl::unexpected(*problem);
    }
    if (!begun_) return tl::unexpected(nothing_found_);
    if (Finding problem = check_first_jump()) return tl::unexpected(*problem);
    if (Finding problem = check_top_first()) return tl::unexpected(*problem);
    if (const std::size_t notes = parsed_.notes.size(); notes > limits::table_notes) {
      parsed_.notes.erase(parsed_.notes.begin() + limits::table_notes, parsed_.notes.end());
      parsed_.notes.push_back({"many_skipped", notes});
    }
    return std::move(parsed_);
  }

private:
  Finding read_line(std::size_t at) {
    const TableLine& line = lines_[at];
    if (hides_a_jump(line)) {
      return fault(line, "line_opens_quote");
    }
    std::optional<TableHeader> header = header_in(line, at > 0 ? lines_[at - 1].cells : Words{});
    // "#,From,To" is a comment, unless the lines have that many columns.
    if (header && line.words.empty() && !is_filled(*header)) header.reset();
    if (header && !line.jump && !meant_as_jump(line)) {
      jump_columns_ += header->jumps.size();
      header_ = std::move(header);
      noted_columns_.clear();
      return std::nullopt;
    }
    if (line.words.empty()) return check_comment(line);
    if (line.heading) {
      section_ = line.heading;
      return has_sections_ ? std::nullopt : pass_title(line);
    }
    if (header_) return read_under_header(line);
    if (line.jump) {
      if (!begun_ && !counted_ && !section_ && !line.jump->kind) doubtful_first_ = at;
      return add(line, *line.jump, {});
    }
    if ((counted_ || !begun_) && counts_jumps(line, lines_.subspan(at + 1))) {
      counted_ = true;
      return std::nullopt;
    }
    return pass_title(line);
  }

  Finding read_under_header(const TableLine& line) {
    const Words cells = columns_of(line);
    const auto jumps = jumps_under(*header_, cells);
    if (std::ranges::any_of(cells, labels_a_total)) return pass_over(line, "total_skipped");
    if (jumps && !jumps->empty()) {
      note_other_columns(cells);
      for (const auto& [jump, columns] : *jumps) {
        if (Finding problem = add(line, jump, columns)) return problem;
      }
      return std::nullopt;
    }
    if (line.jump && may_ignore_columns(cells)) {
      const JumpColumns& columns = header_->jumps[0];
      WrittenJump jump = *line.jump;
      if (columns.end < columns.start) std::swap(jump.first, jump.second);
      return add(line, jump, columns);
    }
    // An unfilled line may still have a row number beside each jump's columns.
    const auto numbers = std::ranges::count_if(line.words, numeric);
    if (!jumps || numbers > std::ssize(header_->jumps)) return pass_title(line);
    return pass_over(line, "blank_skipped");
  }

  // Whether any line is wide enough to hold a jump in the header's columns.
  bool is_filled(const TableHeader& header) const {
    return widest_ > std::max(header.jumps[0].start, header.jumps[0].end);
  }

  // Whether two numbers out of their columns are still a jump, unlike "1,31," under "No.,From,To".
  bool may_ignore_columns(const Words& cells) const {
    if (header_->jumps.size() > 1) return false;
    if (!is_filled(*header_)) return true;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (numeric(cells[column]) && header_->others.contains(column)) return false;
    }
    return true;
  }

  Finding add(const TableLine& line, const WrittenJump& jump, const JumpColumns& columns) {
    auto from = read_square(jump.first, line.row.line);
    if (!from) return from.error();
    auto to = read_square(jump.second, line.row.line);
    if (!to) return to.error();
    std::optional<JumpKind> kind = jump.kind;
    if (!kind) kind = columns.stated;
    const bool top_and_bottom = columns.is_top_and_bottom();
    if (!kind && (has_sections_ || top_and_bottom)) kind = section_;
    if (!kind && top_and_bottom && columns.end < columns.start && !top_first_) top_first_ = &line;
    if (!kind) kind = columns.implied;
    if (kind == JumpKind::snake && top_and_bottom && *from < *to) std::swap(from, to);
    begun_ = true;
    return parsed_.add_jump(kind, *from, *to, line.row.line);
  }

  // Passes over a line that is no jump, or refuses it if it cannot be a title.
  Finding pass_title(const TableLine& line) {
    if (begun_ || meant_as_jump(line) || (header_ && std::ranges::any_of(line.parts, numeric))) {
      return no_jump(line);
    }
    if (parsed_.notes.empty() || has_two_numbers(line.words)) nothing_found_ = no_jump(line);
    return pass_over(line, "title_skipped");
  }

  Finding pass_over(const TableLine& line, Reason<2> reason) {
    parsed_.notes.emplace_back(reason, line.row.line, excerpt(line.row.text));
    return std::nullopt;
  }

  Problem no_jump(const TableLine& line) const {
    if (header_) return fault(line, "line_against_header", header_->line);
    if (counted_ && line.words.size() == 1) return fault(line, "line_not_a_count");
    return fault(line, "line_not_a_jump");
  }

  void note_other_columns(const Words& cells) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (cells[column].empty() || header_->reads(column) || is_kind(cells[column])) continue;
      if (!noted_columns_.insert(column).second) continue;
      parsed_.notes.push_back(column_note(column, numeric(cells[column])));
    }
  }

  Sentence column_note(std::size_t column, bool has_numbers) const {
    const auto name = header_->others.find(column);
    if (name == header_->others.end()) {
      if (has_numbers) return {"numbers_skipped", column + 1};
      return {"words_skipped", column + 1};
    }
    if (has_numbers) return {"named_numbers_skipped", column + 1, excerpt(name->second)};
    return {"named_words_skipped", column + 1, excerpt(name->second)};
  }

  // "Top,Bottom" alone means ladders. Beside other columns or sections, it may be the snakes.
  Finding check_top_first() const {
    if (!top_first_ || (jump_columns_ == 1 && !has_sections_)) return std::nullopt;
    return fault(*top_first_, "line_snake_or_ladder");
  }

  // Under "No.,From,To", the line "#1,38,9" may well be a jump.
  Finding check_comment(const TableLine& line) const {
    if (!header_ || !header_->others.contains(0) || line.cells[0].starts_with("# ") ||
        !has_two_numbers(line.cells)) {
      return std::nullopt;
    }
    return fault(line, "line_jump_or_comment");
  }

  // A first jump that is written unlike the rest may be a size, a time or a range.
  Finding check_first_jump() const {
    if (!doubtful_first_) return std::nullopt;
    bool any = false, bare = false, connected = false;
    for (const TableLine& line : lines_.subspan(*doubtful_first_ + 1)) {
      any = any || !line.words.empty();
      bare = bare || (line.jump && !line.jump->kind && !header_ && !has_sections_);
      connected = connected || (line.jump && line.jump->connected);
    }
    if (!any) return std::nullopt;
    const TableLine& line = lines_[*doubtful_first_];
    const int first = *whole_number(line.jump->first), second = *whole_number(line.jump->second);
    const std::string as_jump =
        fmt::format("{} {} {}", second < first ? "snake" : "ladder", first, second);
    if (line.jump->connected) {
      if (connected) return std::nullopt;
      return fault(line, "line_jump_or_title", as_jump);
    }
    if (std::min(first, second) < min_side || std::max(first, second) > max_side)
      return std::nullopt;
    // Hardly any jump is one square long, and most boards are nearly square.
    const std::array signs{parsed_.squares_needed() <= std::int64_t{first} * second, !bare,
                           std::abs(first - second) <= 1};
    if (std::ranges::count(signs, true) < 2) return std::nullopt;
    return fault(line, "line_jump_or_size", first, second, as_jump);
  }

  // The whole table.
  Lines lines_;
  // Without a heading between jumps, a "Snakes" above them all is only a title.
  bool has_sections_ = false;
  // The most columns in a line that looks like a jump.
  std::size_t widest_ = 0;

  // The latest header, and the columns under it that already have a note.
  std::optional<TableHeader> header_;
  std::set<std::size_t> noted_columns_;
  // What the latest heading says.
  std::optional<JumpKind> section_;
  // Whether a jump has been read, and whether a count has.
  bool begun_ = false;
  bool counted_ = false;
  // The first jump's place in `lines_`, if nothing on or above its line says that it is one.
  std::optional<std::size_t> doubtful_first_;
  // The first line that was taken for a ladder only because it stands under "Top,Bottom".
  const TableLine* top_first_ = nullptr;
  // How many pairs of columns all the headers so far have named.
  std::size_t jump_columns_ = 0;
  // What to say if the table ends with no jump.
  Problem nothing_found_{.why = {"table_without_jumps"}};
  // All that has been read so far.
  ParsedBoard parsed_;
};

}  // namespace

tl::expected<ParsedBoard, Problem> read_table(const std::string& text) {
  std::vector<TableLine> lines;
  for (CsvRow& row : read_csv(text)) lines.push_back(table_line(std::move(row)));
  return TableReader(lines).read();
}

}  // namespace ladders
