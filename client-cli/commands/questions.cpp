// `ladders questions show`, and questions in a game.
#include "client-cli/commands/questions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "client-cli/commands/inputs.hpp"
#include "client-cli/screen/words.hpp"
#include "core/questions/file.hpp"
#include "core/text.hpp"
#include "core/wire/json.hpp"

namespace ladders {
namespace {

// Digits would be taken for the answers to a sum.
char letter_at(std::size_t place) { return static_cast<char>('a' + place); }

std::vector<std::string> shown_answers(const v1::Asking& asking) {
  std::vector<std::string> answers;
  for (const std::string& each : asking.answers() | std::views::take(limits::answers)) {
    answers.push_back(fmt::format("{}) {}", letter_at(answers.size()), printable(each)));
  }
  return answers;
}

v1::GiveAnswer with_text(std::string_view text) {
  v1::GiveAnswer answer;
  answer.set_text(std::string{text});
  return answer;
}

v1::GiveAnswer judged(bool is_right) {
  v1::GiveAnswer answer;
  answer.set_judged(is_right ? v1::ANSWER_RIGHT : v1::ANSWER_WRONG);
  return answer;
}

std::string either(const google::protobuf::RepeatedPtrField<std::string>& answers) {
  return printable(fmt::format("{}", fmt::join(answers, " or ")));
}

}  // namespace

tl::expected<v1::Questions, Failure> choose_deck(const QuestionOptions& options) {
  v1::Questions deck;
  if (!options.file) return deck;
  const auto bytes = read_file(*options.file, limits::deck_bytes + 1);
  if (!bytes) return tl::unexpected{bytes.error()};
  v1::DeckReport report = read_deck(*bytes);
  const auto tell = [&](const v1::DeckRemark& each) {
    remark(fmt::format("{}: {}", printable(*options.file), describe(each)));
  };
  std::ranges::for_each(report.notes(), tell);
  std::ranges::for_each(report.problems(), tell);
  if (!report.problems().empty()) return refused("");
  deck.mutable_items()->Swap(report.mutable_items());
  if (options.asked == "at-jumps") deck.set_asked(v1::ASKED_AT_JUMPS);
  return deck;
}

Outcome run_questions_show(const QuestionFileOptions& options) {
  const auto deck = choose_deck({.file = options.file});
  if (!deck) return tl::unexpected{deck.error()};
  if (options.json) {
    print_line(to_json(*deck));
    return {};
  }
  for (int number = 0; const v1::Question& question : deck->items()) {
    print_line(fmt::format("{}. {}", ++number, question.text()));
    for (const std::string& answer : question.right()) print_line("   right: " + answer);
    for (const std::string& answer : question.wrong()) print_line("   wrong: " + answer);
  }
  print_line(counted(deck->items_size(), "question") + ".");
  return {};
}

std::vector<std::string> tell_asking(const v1::Asking& asking, std::string_view name) {
  std::vector lines{fmt::format("A question for {}: {}", name, printable(asking.text()))};
  for (const std::string& answer : shown_answers(asking)) lines.push_back("  " + answer);
  return lines;
}

std::string tell_right(const google::protobuf::RepeatedPtrField<std::string>& right) {
  return fmt::format("The answer is {}.", either(right));
}

std::vector<std::string> tell_missed(const std::vector<v1::AnswerNote>& notes) {
  std::map<std::string, std::vector<const v1::AnswerNote*>> by_question;
  for (const v1::AnswerNote& note : notes) {
    if (note.answer() == v1::ANSWER_WRONG) by_question[note.question().text()].push_back(&note);
  }
  std::multimap<std::size_t, std::string, std::greater<>> lines;
  for (const auto& [text, misses] : by_question) {
    std::vector<std::string> given;
    for (const v1::AnswerNote* note : misses) {
      const std::string shown =
          note->out_of_time() ? "no answer in time" : printable(note->given());
      if (!shown.empty() && std::ranges::count(given, shown) == 0) given.push_back(shown);
    }
    std::string line =
        fmt::format("Missed {}: {}", counted(std::ssize(misses), "time"), printable(text));
    if (const auto& right = misses.front()->question().right(); !right.empty())
      line += " " + tell_right(right);
    if (!given.empty()) line += fmt::format(" Given: {}.", fmt::join(given, "; "));
    lines.emplace(misses.size(), std::move(line));
  }
  const auto in_order = std::views::values(lines);
  return {in_order.begin(), in_order.end()};
}

Card card_of(const v1::Asking& asking, std::string_view name, const Answerer& answer) {
  Card card{.heading = fmt::format("A question for {}{}", name,
                                   asking.spoken() ? ", to answer aloud" : ""),
            .text = printable(asking.text()),
            .answers = shown_answers(asking)};
  if (answer && !asking.spoken() && asking.answers().empty()) {
    card.on_typed = [answer](const std::string& text) { answer(with_text(text)); };
  }
  return card;
}

std::vector<Action> answer_keys(const v1::Asking& asking, const Answerer& answer) {
  if (asking.spoken()) {
    return {{'y', "right", [answer] { answer(judged(true)); }},
            {'x', "wrong", [answer] { answer(judged(false)); }}};
  }
  std::vector<Action> keys;
  for (const std::string& text : asking.answers() | std::views::take(limits::answers)) {
    keys.push_back({letter_at(keys.size()), "", [answer, text] { answer(with_text(text)); }});
  }
  if (!keys.empty()) keys.front().label = fmt::format("to {}: answer", letter_at(keys.size() - 1));
  return keys;
}

std::optional<v1::GiveAnswer> answer_in(std::string_view line, const v1::Asking& asking) {
  const std::string typed = folded(line);
  if (asking.spoken()) {
    if (typed != "y" && typed != "yes" && typed != "n" && typed != "no") return std::nullopt;
    return judged(typed.front() == 'y');
  }
  // The Enter that rolled may come twice.
  if (typed.empty()) return std::nullopt;
  const std::string exact = printable(line);
  if (asking.answers().empty() || std::ranges::count(asking.answers(), exact) > 0)
    return with_text(exact);
  for (std::size_t place = 0; const std::string& answer : asking.answers()) {
    if (typed == std::string(1, letter_at(place++))) return with_text(answer);
  }
  const auto same = std::ranges::find(asking.answers(), typed, folded);
  return same != asking.answers().end() ? std::optional(with_text(*same)) : std::nullopt;
}

const char* prompt_for(const v1::Asking& asking) {
  if (asking.spoken()) return "Was the answer right? Type y or n, and Enter.";
  return asking.answers().empty() ? "Type the answer, and Enter."
                                  : "Type the answer's letter, and Enter.";
}

}  // namespace ladders
