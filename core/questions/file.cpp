#include "core/questions/file.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/questions/deck.hpp"
#include "core/questions/layouts.hpp"
#include "core/text_file.hpp"

namespace ladders {
namespace {

v1::DeckReport refused_deck(std::string why, int line = 0) {
  v1::DeckReport report;
  add_problem(report, line, std::move(why));
  return report;
}

}  // namespace

void add_question(v1::DeckReport& report, int line, const v1::Question& question) {
  v1::Question tidy = tidied(question);
  if (auto problem = problem_with(tidy))
    return add_problem(report, line, std::move(*problem), tidy);
  *report.add_items() = std::move(tidy);
  report.add_lines(line);
}

void add_problem(v1::DeckReport& report, int line, std::string message,
                 const v1::Question& question) {
  v1::DeckRemark& problem = *report.add_problems();
  problem.set_line(line);
  problem.set_message(std::move(message));
  if (question.ByteSizeLong() > 0) *problem.mutable_question() = tidied(question);
}

void add_note(v1::DeckReport& report, int line, std::string message) {
  if (report.notes_size() > limits::deck_notes) return;
  if (report.notes_size() == limits::deck_notes)
    message = "There are more such lines from here on.";
  v1::DeckRemark& note = *report.add_notes();
  note.set_line(line);
  note.set_message(std::move(message));
}

v1::DeckReport read_deck(std::string_view bytes) {
  const std::string too_large =
      fmt::format("A deck can have at most {} questions, in {} KiB. Split it in two.",
                  limits::questions, limits::deck_bytes / limits::kib);
  if (bytes.starts_with("PK\3\4")) {
    return refused_deck(
        "This is a workbook or a document. Save it as \"CSV UTF-8\", and open that.");
  }
  if (bytes.size() > limits::deck_bytes) return refused_deck(too_large);
  const std::optional<std::string> text = text_of_file(bytes);
  if (!text)
    return refused_deck("This is not a text file. Save it as \"CSV UTF-8\", and open that.");
  if (const auto bad = utf8::find_invalid(text->begin(), text->end()); bad != text->end()) {
    return refused_deck(
        "The file is not in UTF-8, so its letters cannot be made out. In a spreadsheet, save it as "
        "\"CSV UTF-8\". In a text editor, choose the encoding UTF-8 as you save.",
        1 + static_cast<int>(std::count(text->begin(), bad, '\n')));
  }

  v1::DeckReport report;
  is_aiken(*text) ? read_aiken(*text, report) : read_question_table(*text, report);
  if (report.items_size() + report.problems_size() > limits::questions)
    return refused_deck(too_large);
  if (report.items().empty() && report.problems().empty()) {
    add_problem(report, 0, "There is no question in this file.");
  }
  return report;
}

std::string describe(const v1::DeckRemark& remark) {
  if (remark.line() == 0) return remark.message();
  return fmt::format("Line {}: {}", remark.line(), remark.message());
}

}  // namespace ladders
