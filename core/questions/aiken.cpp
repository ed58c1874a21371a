// Moodle's Aiken: a question, lines such as "A. text" or "A) text", and then "ANSWER: A".
#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/limits.hpp"
#include "core/questions/layouts.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

struct Lettered {
  // In lower case.
  char letter = 0;
  std::string text;
};

// A question, as far as it has been read.
struct Block {
  int line = 0;
  std::string text;
  std::vector<Lettered> options;
};

template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (int line = 1; !text.empty(); ++line) {
    const std::size_t end = text.find('\n');
    if (const std::string plain = printable(text.substr(0, end)); !is_invisible(plain)) {
      visit(line, plain);
    }
    text.remove_prefix(end + 1);
  }
}

bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

std::optional<Lettered> option_in(const std::string& line) {
  const char letter = lower_case(line.substr(0, 1)).front();
  if (line.size() < 2 || !is_letter(letter) || (line[1] != '.' && line[1] != ')'))
    return std::nullopt;
  return Lettered{letter, std::string{trimmed(std::string_view{line}.substr(2))}};
}

// What follows "ANSWER:", in lower case.
std::optional<std::string> key_in(const std::string& line) {
  constexpr std::string_view word = "answer";
  const std::string lower = lower_case(line);
  if (!lower.starts_with(word)) return std::nullopt;
  const std::string_view rest = trimmed(std::string_view{lower}.substr(word.size()));
  if (!rest.starts_with(':')) return std::nullopt;
  return std::string{trimmed(rest.substr(1))};
}

v1::Question question_of(const Block& block, std::string_view key) {
  v1::Question question;
  question.set_text(block.text);
  for (const auto& [letter, text] : block.options) {
    key.find(letter) != key.npos ? question.add_right(text) : question.add_wrong(text);
  }
  return question;
}

void end_block(const Block& block, int line, std::string key, v1::DeckReport& report) {
  std::erase_if(key, [](char c) { return c == ' ' || c == ',' || c == '.' || c == ')'; });
  const auto is_offered = [&](char letter) {
    return std::ranges::count(block.options, letter, &Lettered::letter) == 1;
  };
  if (std::ssize(block.options) > limits::answers ||
      (!key.empty() && std::ranges::all_of(key, is_offered))) {
    return add_question(report, block.line, question_of(block, key));
  }
  add_problem(report, line, {"no_such_answer_letter"}, question_of(block, ""));
}

}  // namespace

bool is_aiken(std::string_view text) {
  bool follows_option = false;
  bool found = false;
  for_each_line(text, [&](int /*line*/, const std::string& plain) {
    found |= follows_option && key_in(plain);
    follows_option = option_in(plain).has_value();
  });
  return found;
}

void read_aiken(std::string_view text, v1::DeckReport& report) {
  Block block;
  const auto give_up = [&] {
    add_problem(report, block.line, {"no_answer_line"}, question_of(block, ""));
    block = {};
  };
  for_each_line(text, [&](int line, const std::string& plain) {
    const std::optional<Lettered> option = option_in(plain);
    if (auto key = key_in(plain)) {
      end_block(std::exchange(block, {}), line, std::move(*key), report);
    } else if (option && block.line != 0 && (!block.options.empty() || option->letter == 'a')) {
      // One more than may be is enough to have it refused.
      if (std::ssize(block.options) <= limits::answers) block.options.push_back(*option);
    } else {
      if (!block.options.empty()) give_up();
      if (block.line != 0) add_note(report, line, {"question_continued"});
      if (block.line == 0) block.line = line;
      block.text += " " + plain;
    }
  });
  if (block.line != 0) give_up();
}

}  // namespace ladders
