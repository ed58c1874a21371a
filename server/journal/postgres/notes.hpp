// What nodes hear from each other. A notification holds one note a line, with bytes in hex:
//
//   advanced ROOM AFTER SEQ [ENTRY]
//   aside ROOM ASIDE
//   left
//
// Two releases hear each other in a rolling upgrade, so a line that cannot be read is passed over.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "server/journal/journal.hpp"

namespace ladders::postgres {

struct Note {
  enum class Kind : std::uint8_t { advanced, aside, left };

  Kind kind{};
  RoomId room{};
  Seq after{};
  Seq seq{};
  std::string bytes;
};

std::vector<Note> read_notes(std::string_view payload);

}  // namespace ladders::postgres
