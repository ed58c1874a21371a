#include "core/questions/file.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/questions/deck.hpp"
#include "core/questions/layouts.hpp"
#include "core/text_file.hpp"

namespace ladders {
namespace {

v1::DeckReport refused_deck(const Sentence& why, int line = 0) {
  v1::DeckReport report;
  add_problem(report, line, why);
  return report;
}

}  // namespace

void add_question(v1::DeckReport& report, int line, const v1::Question& question) {
  v1::Question tidy = tidied(question);
  if (auto problem = problem_with(tidy)) return add_problem(report, line, *problem, tidy);
  *report.add_items() = std::move(tidy);
  report.add_lines(line);
}

void add_problem(v1::DeckReport& report, int line, const Sentence& why,
                 const v1::Question& question) {
  v1::DeckRemark& problem = *report.add_problems();
  problem.set_line(line);
  why.write_to(problem);
  if (question.ByteSizeLong() > 0) *problem.mutable_question() = tidied(question);
}

void add_note(v1::DeckReport& report, int line, const Sentence& why) {
  if (report.notes_size() > limits::deck_notes) return;
  const Sentence said = report.notes_size() < limits::deck_notes ? why : Sentence{"more_notes"};
  v1::DeckRemark& note = *report.add_notes();
  note.set_line(line);
  said.write_to(note);
}

v1::DeckReport read_deck(std::string_view bytes) {
  const Sentence too_large{"deck_too_large", limits::questions, limits::deck_bytes / limits::kib};
  if (bytes.starts_with("PK\3\4")) {
    return refused_deck({"deck_is_workbook"});
  }
  if (bytes.size() > limits::deck_bytes) return refused_deck(too_large);
  const std::optional<std::string> text = text_of_file(bytes);
  if (!text) return refused_deck({"deck_not_text"});
  if (const auto bad = utf8::find_invalid(text->begin(), text->end()); bad != text->end()) {
    return refused_deck({"deck_not_utf8"},
                        1 + static_cast<int>(std::count(text->begin(), bad, '\n')));
  }

  v1::DeckReport report;
  is_aiken(*text) ? read_aiken(*text, report) : read_question_table(*text, report);
  if (report.items_size() + report.problems_size() > limits::questions)
    return refused_deck(too_large);
  if (report.items().empty() && report.problems().empty()) {
    add_problem(report, 0, {"deck_empty"});
  }
  return report;
}

std::string describe(const v1::DeckRemark& remark) {
  if (remark.line() == 0) return remark.message();
  return fmt::format("Line {}: {}", remark.line(), remark.message());
}

}  // namespace ladders
