// Reads any bytes as a file of questions, and marks answers to what comes of it.
#include "core/questions/deck.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/invariant.hpp"
#include "core/questions/file.hpp"
#include "core/questions/marking.hpp"
#include "core/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ladders;
  const v1::DeckReport report = read_deck({reinterpret_cast<const char*>(data), size});
  invariant(!report.items().empty() || !report.problems().empty(), "a file comes to something");
  for (const auto* remarks : {&report.problems(), &report.notes()}) {
    for (const v1::DeckRemark& remark : *remarks) {
      const std::string& text = remark.message();
      invariant(!text.empty() && text.size() < 600 && printable(text) == text, "it is a sentence");
    }
  }
  for (const v1::Question& question : report.items()) {
    invariant(!problem_with(tidied(question)), "a server takes what has been read");
    for (const std::string& right : question.right()) {
      invariant(is_right(question, right), "a right answer is right");
    }
    is_right(question, question.text());
  }
  return 0;
}
