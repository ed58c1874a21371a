// Short ways for a test to say what it starts from.
#pragma once

#include <initializer_list>
#include <stdexcept>
#include <string_view>

#include "core/boards/file.hpp"
#include "core/game/move.hpp"

namespace ladders::testing {

inline Variant board(std::string_view text, std::string_view name = "board.yaml") {
  const auto file = read_board(name, text);
  if (!file) throw std::invalid_argument(describe(file.error()));
  return file->variant;
}

inline Position at(std::initializer_list<int> squares, int next = 1) {
  Position position{.next = Seat{next}};
  for (const int square : squares) position.pieces.push_back({Square{square}});
  return position;
}

}  // namespace ladders::testing
