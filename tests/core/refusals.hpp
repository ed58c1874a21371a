// Checks that board files are refused, and why.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/boards/file.hpp"
#include "tests/support/catch.hpp"

namespace ladders::testing {

inline std::string refusal(std::string_view text, std::string_view name = "board.yaml",
                           const Settings& overrides = {}) {
  const auto file = read_board(name, text, overrides);
  return file ? "accepted" : describe(file.error());
}

inline std::vector<std::string> notes_on(std::string_view name, std::string_view text) {
  const BoardFile file = read_board(name, text).value();
  std::vector<std::string> notes(file.notes.size());
  std::ranges::transform(file.notes, notes.begin(), &Sentence::message);
  return notes;
}

struct Refusal {
  std::string text;
  int line = 0;
  std::string cause;
};

inline void check_refusals(std::string_view name, const std::vector<Refusal>& refusals) {
  for (const auto& [text, line, cause] : refusals) {
    const auto file = read_board(name, text);
    INFO(text.substr(0, 200));
    REQUIRE_FALSE(file);
    INFO(describe(file.error()));
    CHECK(file.error().why.message.find(cause) != std::string::npos);
    CHECK(file.error().line == line);
  }
}

}  // namespace ladders::testing
