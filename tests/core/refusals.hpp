// Checks that board files are refused, and why.
#pragma once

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
    CHECK(file.error().message.find(cause) != std::string::npos);
    CHECK(file.error().line == line);
  }
}

}  // namespace ladders::testing
