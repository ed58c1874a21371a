// Reads a table with one jump a line.
#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "core/boards/draft.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

constexpr int max_title_notes = 10;

using Words = std::vector<std::string>;

Words split(std::string_view text, std::string_view separators) {
  Words parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (const auto part = trimmed(text.substr(0, end)); !part.empty()) parts.emplace_back(part);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

// In lower case, without its comment or quotes, and with commas between its cells.
std::string plain(std::string_view line) {
  std::string text = lower_case(line);
  const auto replace = [&](std::initializer_list<std::string_view> marks, char with) {
    for (const std::string_view mark : marks) {
      for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
        text.replace(at, mark.size(), mark.size(), with);
      }
    }
  };
  // A spreadsheet's errors are no comments, or their jumps would be lost.
  replace({"#div/0!", "#n/a", "#name?", "#null!", "#num!", "#ref!", "#value!"}, '?');
  text.resize(std::min(text.find('#'), text.size()));
  replace({"->", "\u2192", ";", "\t"}, ',');
  replace({"\"", "'", "\u201c", "\u201d", "\u00a0"}, ' ');
  return text;
}

std::optional<JumpKind> kind_named(std::string_view word) {
  if (word == "s" || word == "snake" || word == "snakes" || word == "chute" || word == "chutes") {
    return JumpKind::snake;
  }
  if (word == "l" || word == "ladder" || word == "ladders") return JumpKind::ladder;
  return std::nullopt;
}

// Wider than a square's number, so that a first jump with a bad one is not taken for a title.
bool numeric(std::string_view word) {
  return word.find_first_not_of("0123456789+-.") == std::string_view::npos &&
         word.find_first_of("0123456789") != std::string_view::npos;
}

struct Row {
  Words numbers;
  std::optional<JumpKind> kind;
};

std::optional<Row> row_of(const Words& words) {
  Row row;
  for (const std::string& word : words) {
    if (numeric(word)) {
      row.numbers.push_back(word);
    } else if (row.kind || !kind_named(word)) {
      return std::nullopt;
    } else {
      row.kind = kind_named(word);
    }
  }
  if (row.numbers.size() != 2) return std::nullopt;
  return row;
}

struct Header {
  bool reversed = false;
  std::optional<JumpKind> kind;
};

// A header's cells are short, which tells it from a title such as "A gift to you from Class 4".
std::optional<Header> header_of(std::string_view line) {
  Words cells = split(line, ",");
  if (cells.size() == 1 && split(line, ", ").size() <= 3) cells = split(line, ", ");
  std::vector<EndWord> ends;
  for (const std::string& cell : cells) {
    const Words words = split(cell, " _-():");
    if (words.size() > 2) continue;
    for (const std::string& word : words) {
      if (const std::optional<EndWord> end = end_word(word)) ends.push_back(*end);
    }
  }
  if (ends.size() != 2 || ends[0].starts == ends[1].starts) return std::nullopt;
  return Header{.reversed = ends[1].starts,
                .kind = ends[0].kind == ends[1].kind ? ends[0].kind : std::nullopt};
}

// A first jump with a mistake in it, which would be lost if it were passed over as a title.
bool meant_as_jump(std::string_view line, bool below_header) {
  const Words cells = split(line, ",");
  const auto numbers = std::ranges::count_if(cells, numeric);
  const bool has_kind = std::ranges::any_of(
      cells, [](const std::string& cell) { return kind_named(cell).has_value(); });
  return numbers > (below_header || has_kind ? 0 : 1);
}

std::optional<Problem> add_row(BoardDraft& draft, const Row& row, const Header& header, int line) {
  const auto from = read_square(row.numbers[header.reversed ? 1 : 0], line);
  if (!from) return from.error();
  const auto to = read_square(row.numbers[header.reversed ? 0 : 1], line);
  if (!to) return to.error();
  const JumpKind by_direction = *to < *from ? JumpKind::snake : JumpKind::ladder;
  return draft.add_jump(row.kind.value_or(header.kind.value_or(by_direction)), *from, *to, line);
}

Problem no_jump(std::string_view text, int line) {
  return {.message = fmt::format("\"{}\" is not a jump. A line of a table holds two squares, and "
                                 "perhaps the word snake or ladder.",
                                 excerpt(text)),
          .line = line};
}

}  // namespace

tl::expected<BoardDraft, Problem> read_table(const std::string& text) {
  BoardDraft draft;
  draft.jumps_only = true;
  std::optional<Header> header;
  bool begun = false;
  int titles = 0;
  Problem nothing_found{.message = "The table has no jumps. Write one a line, such as 38,9."};
  std::istringstream lines(text);
  int line = 0;
  for (std::string written; std::getline(lines, written);) {
    ++line;
    const std::string cells = plain(written);
    const Words words = split(cells, ", ");
    if (words.empty()) continue;
    if (const std::optional<Row> row = row_of(words)) {
      if (auto problem = add_row(draft, *row, header.value_or(Header{}), line)) {
        return tl::unexpected(*problem);
      }
      begun = true;
    } else if (begun || meant_as_jump(cells, header.has_value())) {
      return tl::unexpected(no_jump(written, line));
    } else if (const std::optional<Header> named = header_of(cells)) {
      header = named;
    } else if (++titles <= max_title_notes) {
      if (titles == 1 || std::ranges::any_of(words, numeric)) {
        nothing_found = no_jump(written, line);
      }
      draft.notes.push_back(
          fmt::format("Line {} was passed over as a title: \"{}\"", line, excerpt(written)));
    }
  }
  if (!begun) return tl::unexpected(nothing_found);
  if (titles > max_title_notes) {
    draft.notes.push_back(fmt::format("In all, {} lines were passed over as titles.", titles));
  }
  return draft;
}

}  // namespace ladders
