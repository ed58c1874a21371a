// A table with a question in each row: ours, Quizlet's, Gimkit's, Blooket's or Kahoot's.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

#include "core/csv.hpp"
#include "core/limits.hpp"
#include "core/questions/layouts.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

using Rows = std::span<const CsvRow>;

// An option is right if the row's key gives its number.
enum class Role : std::uint8_t { unknown, ignored, question, right, wrong, option, key };
using Roles = std::vector<Role>;

// Kahoot's is the lowest, in row 8.
constexpr std::size_t rows_before_header = 12;

constexpr auto question_words = std::to_array<std::string_view>(
    {"question", "questions", "question text", "term", "prompt", "pregunta", "frage", "pergunta",
     "प्रश्न", "سؤال", "السؤال", "问题", "सवाल", "题目"});
constexpr auto answer_words = std::to_array<std::string_view>({"answer",
                                                               "answers",
                                                               "right",
                                                               "correct",
                                                               "right answer",
                                                               "correct answer",
                                                               "correct answers",
                                                               "definition",
                                                               "respuesta",
                                                               "réponse",
                                                               "antwort",
                                                               "resposta",
                                                               "उत्तर",
                                                               "جواب",
                                                               "الجواب",
                                                               "إجابة",
                                                               "الإجابة",
                                                               "答案",
                                                               "respuesta correcta",
                                                               "bonne réponse",
                                                               "richtige antwort",
                                                               "resposta certa",
                                                               "resposta correta",
                                                               "जवाब",
                                                               "सही जवाब",
                                                               "إجابة صحيحة",
                                                               "الإجابة الصحيحة",
                                                               "正确答案"});
constexpr auto wrong_words = std::to_array<std::string_view>(
    {"wrong", "wrong answer", "wrong answers", "incorrect", "incorrect answer", "distractor",
     "respuesta incorrecta", "mauvaise réponse", "falsche antwort", "resposta errada", "गलत जवाब",
     "إجابة خاطئة", "错误答案"});
constexpr auto option_words = std::to_array<std::string_view>({"answer", "option", "choice"});
constexpr auto ignored_words = std::to_array<std::string_view>(
    {"#", "no", "id", "number", "question #", "question number", "time", "time limit", "seconds",
     "points", "image", "note", "notes", "hint", "explanation", "topic", "category"});

constexpr std::size_t most_options = 26;
constexpr std::size_t most_columns = 64;
// Folding is slow on a long run of accents.
constexpr std::size_t longest_name = 64;

// Of the option that a digit or a small letter names, counting from 0.
std::size_t place_of(char mark) { return mark >= 'a' ? mark - 'a' : mark - '1'; }

bool is_one_of(std::span<const std::string_view> words, std::string_view word) {
  return std::ranges::count(words, word) > 0;
}

// Templates put notes after the name: on a new line, in brackets or after a dash.
std::string name_in(std::string_view cell) {
  std::string name = folded(cell.substr(0, std::min(cell.find('\n'), longest_name)));
  std::ranges::replace(name, '_', ' ');
  for (const char* note : {"(", " - ", " – ", ":", "."})
    name.erase(std::min(name.find(note), name.size()));
  return std::string{trimmed(name)};
}

Role role_of(std::string_view cell) {
  const std::string name = name_in(cell);
  if (is_one_of(ignored_words, name)) return Role::ignored;
  if (is_one_of(question_words, name)) return Role::question;
  if (is_one_of(answer_words, name)) return Role::right;
  if (is_one_of(wrong_words, name)) return Role::wrong;
  // Like "Answer 2" or "Option B".
  const std::string_view stem = trimmed(std::string_view{name}.substr(0, name.size() - 1));
  if (is_one_of(wrong_words, stem)) return Role::wrong;
  const bool is_bare_letter = name.size() == 1 && name >= "a" && name <= "h";
  return (is_bare_letter || is_one_of(option_words, stem)) && place_of(name.back()) < most_options
             ? Role::option
             : Role::unknown;
}

bool has_role(const Roles& roles, Role role) { return std::ranges::count(roles, role) > 0; }

std::ptrdiff_t filled_cells(const CsvRow& row) {
  return std::ranges::count_if(row.cells, std::not_fn(is_invisible));
}

// Empty unless the row is a header.
Roles header_in(const CsvRow& row, bool is_one_column) {
  // A prompt may well begin "Question: ".
  if (is_one_column && !is_one_of(question_words, folded(row.cells[0].substr(0, longest_name))))
    return {};
  Roles roles;
  for (const std::string& cell : row.cells) roles.push_back(role_of(cell));
  const bool has_options = has_role(roles, Role::option);
  const bool has_right = has_role(roles, Role::right);
  if (!has_role(roles, Role::question) || !(has_options || has_right || is_one_column)) return {};

  if (has_options && has_right) std::ranges::replace(roles, Role::right, Role::key);
  if (has_options && !has_right) *std::ranges::find(roles, Role::option) = Role::right;
  if (!has_right) std::ranges::replace(roles, Role::option, Role::wrong);
  // Whatever stands before the question, such as a number, is no answer.
  std::replace(roles.begin(), std::ranges::find(roles, Role::question), Role::unknown,
               Role::ignored);
  return roles;
}

// A column with a name of its own has wrong answers, unless the header has said where those are.
void settle_unknown(Roles& roles, const CsvRow& header, v1::DeckReport& report) {
  const auto right =
      static_cast<std::size_t>(std::ranges::find(roles, Role::right) - roles.begin());
  if (right < roles.size() && role_of(header.cells[right]) == Role::option) {
    add_note(report, header.line, {"first_answer_right"});
  }
  const bool is_spare = has_role(roles, Role::wrong) || has_role(roles, Role::key);
  for (std::size_t at = 0; at < roles.size(); ++at) {
    if (roles[at] != Role::unknown || is_invisible(header.cells[at])) continue;
    roles[at] = is_spare ? Role::ignored : Role::wrong;
    const std::string name = excerpt(header.cells[at]);
    add_note(
        report, header.line,
        is_spare ? Sentence{"column_ignored", name} : Sentence{"column_of_wrong_answers", name});
  }
}

// A first column that is empty, or that only counts the rows.
bool is_margin(Rows rows, std::size_t column) {
  const auto cell = [&](const CsvRow& row, std::size_t at) {
    return at < row.cells.size() ? std::string_view{row.cells[at]} : "";
  };
  if (std::ranges::all_of(rows, [&](const CsvRow& row) { return cell(row, column).empty(); }))
    return true;
  const auto is_own_number = [&](const CsvRow& row) {
    return cell(row, column) == std::to_string(&row - rows.data() + 1) &&
           (filled_cells(row) == 1 ||
            cell(row, column + 1).find_first_not_of("0123456789") != std::string_view::npos);
  };
  return rows.size() > 1 && filled_cells(rows.front()) > 2 &&
         std::ranges::all_of(rows, is_own_number);
}

Roles usual_roles(Rows rows) {
  Roles roles;
  while (!rows.empty() && is_margin(rows, roles.size())) roles.push_back(Role::ignored);
  roles.insert(roles.end(), {Role::question, Role::right});
  return roles;
}

// A spreadsheet is told that a cell is text by an apostrophe, which is no part of it.
std::string as_typed(const std::string& cell) {
  return cell.starts_with('\'') && cell.find_first_of("=+-@", 1) == 1 ? cell.substr(1) : cell;
}

// The options that a key such as "2,4" or "B" names, counting from 0, or whose text it is. Empty if
// there is no such option.
std::vector<std::size_t> keyed(const std::string& key, const std::vector<std::string>& options,
                               bool are_lettered) {
  std::vector<std::size_t> by_text;
  if (const auto same = std::ranges::find(options, key); same != options.end() && !key.empty()) {
    by_text.push_back(static_cast<std::size_t>(same - options.begin()));
  }
  std::string marks = lower_case(key);
  // A spreadsheet may have saved a number so.
  if (marks.ends_with(".0")) marks.resize(marks.size() - 2);
  std::vector<std::size_t> named;
  for (std::size_t at = 0; at < marks.size(); ++at) {
    const char mark = marks[at];
    if (std::string_view{" ,;.&"}.find(mark) != std::string_view::npos) continue;
    const std::size_t option = place_of(mark);
    const bool runs_on = at > 0 && std::isalnum(static_cast<unsigned char>(marks[at - 1])) != 0;
    const bool is_other_kind = (mark >= 'a') != are_lettered && !by_text.empty();
    if (runs_on || is_other_kind || at >= longest_name || option >= options.size() ||
        is_invisible(options[option]))
      return by_text;
    named.push_back(option);
  }
  return named;
}

// `labels` has the last character of each name in the header, such as the 2 of "Answer 2".
void read_row(const CsvRow& row, const Roles& roles, std::string_view labels,
              v1::DeckReport& report) {
  v1::Question question;
  std::vector<std::string> options;
  std::string key;
  bool is_used = false;
  bool are_lettered = false;
  for (std::size_t at = 0; at < row.cells.size(); ++at) {
    Role role = at < roles.size() ? roles[at] : Role::unknown;
    if (role == Role::unknown) role = has_role(roles, Role::key) ? Role::ignored : Role::wrong;
    const std::string cell = as_typed(row.cells[at]);
    if (role == Role::option) {
      const std::size_t place = place_of(labels[at]);
      options.resize(std::max(options.size(), place + 1));
      options[place] = cell;
      are_lettered = labels[at] >= 'a';
    }
    if (role == Role::ignored || is_invisible(cell)) continue;
    is_used = true;
    if (role == Role::question) question.set_text(cell);
    if (role == Role::right) question.add_right(cell);
    if (role == Role::wrong) question.add_wrong(cell);
    if (role == Role::key) key = cell;
  }
  // A template's unused rows keep their numbers.
  if (!is_used) return;

  const std::vector<std::size_t> right = keyed(key, options, are_lettered);
  for (std::size_t at = 0; at < options.size(); ++at) {
    std::ranges::count(right, at) > 0 ? question.add_right(options[at])
                                      : question.add_wrong(options[at]);
  }
  if (has_role(roles, Role::key) && right.empty()) {
    return add_problem(report, row.line,
                       key.empty() ? Sentence{"no_answer_marked"}
                                   : Sentence{"no_such_answer_number", excerpt(key)},
                       question);
  }
  add_question(report, row.line, question);
}

// In a list of prompts, a comma is only a comma.
std::vector<CsvRow> as_one_column(std::vector<CsvRow> rows) {
  for (CsvRow& row : rows) {
    const auto only = std::ranges::find_if_not(row.cells, is_invisible);
    row.cells = {filled_cells(row) == 1 ? *only : row.text};
  }
  return rows;
}

}  // namespace

void read_question_table(std::string_view text, v1::DeckReport& report) {
  std::vector<CsvRow> all = read_csv(text);
  std::erase_if(all, [](const CsvRow& row) {
    return filled_cells(row) == 0 || row.text.find_first_not_of(",;| \t") == row.text.npos;
  });
  for (CsvRow& row : all) {
    while (is_invisible(row.cells.back())) row.cells.pop_back();
    if (row.cells.size() <= most_columns) continue;
    return add_problem(report, row.line, {"too_many_cells", most_columns});
  }
  const auto is_divided = [](const CsvRow& row) { return filled_cells(row) > 1; };
  const auto is_prose = [&](const CsvRow& row) {
    return !is_divided(row) ||
           (row.text.find('\t') == row.text.npos && row.text.starts_with(row.cells[0] + ", "));
  };
  const bool is_one_column = std::ranges::all_of(all, is_prose) &&
                             2 * std::ranges::count_if(all, is_divided) <= std::ssize(all);
  if (is_one_column) all = as_one_column(std::move(all));

  Rows rows = all;
  const auto top = rows.first(std::min(rows.size(), rows_before_header));
  const auto header = std::ranges::find_if(
      top, [&](const CsvRow& row) { return !header_in(row, is_one_column).empty(); });
  const bool has_header = header != top.end();
  const auto first = has_header      ? header
                     : is_one_column ? top.begin()
                                     : std::ranges::find_if(top, is_divided);
  for (const CsvRow& title : Rows{top.begin(), first}) {
    add_note(report, title.line, {"taken_for_title"});
  }
  rows = rows.subspan(first - top.begin() + (has_header ? 1 : 0));

  Roles roles = has_header ? header_in(*header, is_one_column) : usual_roles(rows);
  std::string labels;
  if (has_header) {
    settle_unknown(roles, *header, report);
    for (const std::string& cell : header->cells) labels += (" " + name_in(cell)).back();
    const auto wide = std::ranges::find_if(
        rows, [&](const CsvRow& row) { return row.cells.size() > roles.size(); });
    if (wide != rows.end()) {
      add_note(report, wide->line, {"more_cells_than_header"});
    }
  }
  for (const CsvRow& row : rows) {
    const int read = report.items_size();
    if (read + report.problems_size() > limits::questions) return;
    read_row(row, roles, labels, report);
    if (!is_one_column && report.items_size() > read && report.items(read).right().empty()) {
      add_note(report, row.line, {"asked_aloud"});
    }
  }
}

}  // namespace ladders
