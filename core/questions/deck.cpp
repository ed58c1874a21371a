#include "core/questions/deck.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

using Texts = google::protobuf::RepeatedPtrField<std::string>;

// Past the limit there is no more to learn, and looking for repeats would be slow.
void add_tidied(Texts& to, const Texts& from) {
  for (const std::string& each : from) {
    if (to.size() > limits::answers) return;
    std::string answer = printable(each);
    if (!is_invisible(answer) && std::ranges::count(to, answer) == 0) to.Add(std::move(answer));
  }
}

bool is_longer(const std::string& text, std::size_t most) {
  return text.size() > most * limits::bytes_a_character || characters(text).size() > most;
}

}  // namespace

v1::Question tidied(const v1::Question& question) {
  v1::Question tidy;
  tidy.set_text(printable(question.text()));
  add_tidied(*tidy.mutable_right(), question.right());
  add_tidied(*tidy.mutable_wrong(), question.wrong());
  return tidy;
}

std::optional<Sentence> problem_with(const v1::Question& question) {
  if (is_invisible(question.text())) return Sentence{"question_missing"};
  if (is_longer(question.text(), limits::question_characters)) {
    return Sentence{"question_too_long", limits::question_characters};
  }
  if (question.right().empty() && !question.wrong().empty()) {
    return Sentence{"no_right_answer"};
  }
  if (question.right_size() + question.wrong_size() > limits::answers) {
    return Sentence{"too_many_answers", limits::answers};
  }
  for (const Texts* answers : {&question.right(), &question.wrong()}) {
    for (const std::string& answer : *answers) {
      if (!is_longer(answer, limits::answer_characters)) continue;
      return Sentence{"answer_too_long", limits::answer_characters};
    }
  }
  const auto both = std::ranges::find_first_of(question.right(), question.wrong());
  if (both == question.right().end()) return std::nullopt;
  return Sentence{"right_and_wrong", excerpt(*both)};
}

std::optional<Sentence> problem_with_size(const v1::Questions& deck) {
  std::size_t bytes = 0;
  for (const v1::Question& question : deck.items()) {
    // Blank answers are dropped, but must be looked at first.
    const int most_with_blanks = 2 * limits::answers;
    if (question.right_size() + question.wrong_size() > most_with_blanks) {
      return Sentence{"too_many_answers", limits::answers};
    }
    bytes += question.text().size();
    for (const std::string& answer : question.right()) bytes += answer.size();
    for (const std::string& answer : question.wrong()) bytes += answer.size();
  }
  if (deck.items_size() <= limits::questions && bytes <= limits::deck_bytes) return std::nullopt;
  return Sentence{"deck_too_large", limits::questions, limits::deck_bytes / limits::kib};
}

}  // namespace ladders
