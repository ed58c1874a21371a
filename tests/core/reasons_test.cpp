#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "core/sentence.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ladders::testing {
namespace {

using SentenceValues = std::map<std::string, std::string>;

std::string documented_row(const Wording& wording) {
  std::string english(wording.english);
  for (const std::string_view slot : slots_in(wording.english)) {
    std::string shown = slot.starts_with("{_") ? "…" : std::string(slot);
    if (shown.ends_with(":or}")) shown.erase(shown.size() - 4, 3);
    if (shown == slot) continue;
    for (auto at = english.find(slot); at != english.npos; at = english.find(slot)) {
      english.replace(at, slot.size(), shown);
    }
  }
  return fmt::format("| `{}` | {} |", wording.reason, english);
}

}  // namespace

TEST_CASE("The documentation lists each reason, with its values and its English", "[reasons]") {
  std::vector<std::string> rows;
  std::istringstream page(contents(fixture("../docs/reasons.md")));
  for (std::string line; std::getline(page, line);) {
    if (line.starts_with("| `")) rows.push_back(line);
  }
  std::set<std::string_view> names;
  for (const Wording& wording : wordings) {
    INFO(documented_row(wording));
    CHECK(std::erase(rows, documented_row(wording)) == 1);
    CHECK(names.insert(wording.reason).second);
  }
  CHECK(rows == std::vector<std::string>{});
}

TEST_CASE("A sentence fills its slots in order, and has each value once", "[reasons]") {
  const Sentence sentence{"extra_off_board", 120, 100};
  CHECK(sentence.reason == "extra_off_board");
  CHECK(sentence.values == SentenceValues{{"square", "120"}, {"squares", "100"}});
  CHECK(sentence.message ==
        "Square 120 cannot be an extra-turn square: square 120 is off the board, which runs from 1 "
        "to 100.");
}

TEST_CASE("No English is among a sentence's values", "[reasons]") {
  const Sentence list{"choice_awaited", "2, 5, 7"};
  CHECK(list.message == "You have rolled. Choose 2, 5 or 7.");
  CHECK(list.values == SentenceValues{{"options", "2, 5, 7"}});
  const Sentence detail{"yaml_unreadable", "end of map not found"};
  CHECK(detail.message == "This cannot be read as YAML or JSON: end of map not found.");
  CHECK(detail.values.empty());
}

TEST_CASE("Braces in a user's text, or in an example, are no slot", "[reasons]") {
  CHECK(Sentence{"misspelt_key", "{key}", "rows"}.message ==
        R"(Unknown key "{key}". Did you mean "rows"?)");
  CHECK(Sentence{"jump_not_a_pair", "jumps"}.message ==
        "Each of the jumps needs two squares, as in {1: 38} or [[1, 38]].");
}

}  // namespace ladders::testing
