#include "core/boards/table_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text.hpp"

namespace ladders {
namespace {

void replace(std::string& text, std::initializer_list<std::string_view> marks, char with) {
  for (const std::string_view mark : marks) {
    for (auto at = text.find(mark); at != text.npos; at = text.find(mark, at)) {
      text.replace(at, mark.size(), 1, with);
    }
  }
}

std::string plain(std::string_view cell) {
  std::string text = lower_case(cell);
  // A spreadsheet's errors are no comments, or their jumps would be lost.
  replace(text, {"#div/0!", "#n/a", "#name?", "#null!", "#num!", "#ref!", "#value!"}, '?');
  replace(text, {"\"", "'", "\u201c", "\u201d", "\u00a0", "\u200b"}, ' ');
  replace(text, {"->", "\u2192"}, ',');
  replace(text, {"\u2013"}, '-');
  return std::string(trimmed(text));
}

// A square's number, perhaps mistyped: "38", "2o" or "?", but not "2024".
bool like_a_square(std::string_view word) {
  return word.size() <= 3 && word.find_first_of("0123456789?") != word.npos;
}

bool is_square(std::string_view word) { return like_a_square(word) && whole_number(word); }

Words words_of(const Words& parts) {
  Words words;
  for (std::string word : split(fmt::to_string(fmt::join(parts, " ")), " ()[]")) {
    if (word.size() > 1 && word.ends_with(':')) word.pop_back();
    const std::size_t connector = word.find_first_of("-:=", 1);
    if (connector != word.npos && like_a_square(word.substr(0, connector)) &&
        like_a_square(word.substr(connector + 1))) {
      words.insert(words.end(), {word.substr(0, connector), "to", word.substr(connector + 1)});
    } else if (word.find_first_not_of("-:=") != word.npos) {
      words.push_back(std::move(word));
    } else if (!words.empty() && numeric(words.back())) {
      words.emplace_back("to");
    }
  }
  return words;
}

std::optional<WrittenJump> jump_in(Words words) {
  const bool connected = std::ranges::count(words, "to") == 1;
  // "Ladders 1-100" may be a title.
  if (connected && is_plural(words[0])) return std::nullopt;
  std::optional<JumpKind> kind;
  if (const auto word = std::ranges::find_if(words, is_kind); word != words.end()) {
    kind = kind_named(*word);
    words.erase(word);
  }
  if (connected && words[0] == "from") words.erase(words.begin());
  if (words.size() != (connected ? 3 : 2) || !numeric(words.front()) || !numeric(words.back())) {
    return std::nullopt;
  }
  return WrittenJump{words.front(), words.back(), kind, connected};
}

// "31 => 8" and "31.8", but not "10x10" or "12.05.2024".
bool is_two_squares_and_marks(std::string text) {
  if (text.find_first_of("abcdefghijklmnopqrstuvwxyz") != text.npos) return false;
  std::ranges::replace_if(text, [](char c) { return c < '0' || c > '9'; }, ' ');
  const Words numbers = split(text, " ");
  return numbers.size() == 2 && std::ranges::all_of(numbers, is_square);
}

// "31-8 long one", but not a short range such as "2-4 players".
bool begins_with_a_jump(const Words& words) {
  constexpr int longest_range = 4;
  if (words.size() < 3 || !is_square(words[0]) || words[1] != "to" || !is_square(words[2])) {
    return false;
  }
  const int rise = *whole_number(words[2]) - *whole_number(words[0]);
  return rise < 0 || rise > longest_range;
}

}  // namespace

TableLine table_line(CsvRow row) {
  TableLine line{.row = std::move(row)};
  for (const std::string& cell : line.row.cells) line.cells.push_back(plain(cell));
  const std::string text = fmt::to_string(fmt::join(line.cells, ","));
  line.parts = split(text.substr(0, text.find('#')), ",;\t\n");
  line.words = words_of(line.parts);
  line.jump = jump_in(line.words);
  if (line.words.size() == 1 && is_plural(line.words[0])) line.heading = kind_named(line.words[0]);
  return line;
}

bool meant_as_jump(const TableLine& line) {
  // "38,9,long" and "S,n/a,9", but not "Class,4".
  const auto numbers = std::ranges::count_if(line.parts, numeric);
  if (numbers > (std::ranges::any_of(line.parts, is_kind) ? 0 : 1)) return true;
  // "3," and "3,twenty".
  if (line.cells.size() > 1 && !line.parts.empty() && is_square(line.parts[0])) return true;
  // "I,38" and "lO,2O".
  const auto is_short = [](const std::string& part) { return part.size() <= 2; };
  if (line.parts.size() == 2 && std::ranges::all_of(line.parts, is_short) &&
      std::ranges::any_of(line.parts, like_a_square)) {
    return true;
  }
  // "Snake 31 down to 8", but not "Snakes and Ladders 1-100".
  const auto is_singular = [](const std::string& word) {
    return is_among(word, {"snake", "chute", "ladder"});
  };
  if (std::ranges::any_of(line.words, is_singular) &&
      std::ranges::count_if(line.words, is_square) > 1) {
    return true;
  }
  if (begins_with_a_jump(line.words)) return true;
  if (is_two_squares_and_marks(fmt::to_string(fmt::join(line.parts, " ")))) return true;
  // "Serpent 31 8", but not "Ages 5 to 7".
  for (const std::string& part : line.parts) {
    const Words words = split(part, " ");
    const auto are_squares = [](const auto& a, const auto& b) {
      return is_square(a) && is_square(b);
    };
    if (std::ranges::adjacent_find(words, are_squares) != words.end()) return true;
  }
  // "3 2O" and "Lader 3 to 19": no word that a jump would not have.
  const auto belongs = [](const std::string& word) {
    return like_a_square(word) || is_kind(word) || is_among(word, {"from", "to"}) ||
           is_near(word, "snake") || is_near(word, "ladder");
  };
  return line.words.size() > 1 && std::ranges::all_of(line.words, belongs) &&
         std::ranges::any_of(line.words, like_a_square);
}

Words split(std::string_view text, std::string_view separators) {
  Words parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (const auto part = trimmed(text.substr(0, end)); !part.empty()) parts.emplace_back(part);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

bool is_plural(std::string_view word) { return is_among(word, {"snakes", "chutes", "ladders"}); }

bool numeric(std::string_view word) {
  return word.find_first_not_of("0123456789+-.") == word.npos &&
         word.find_first_of("0123456789") != word.npos;
}

}  // namespace ladders
