// Reads any bytes as a board file, both as a document and as a table. Run it with:
//
//   build/fuzz/bin/fuzz-board -dict=tests/fuzz/board.dict -max_total_time=600 -timeout=10
//       "$(mktemp -d)" tests/fuzz/corpus/board
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/boards/file.hpp"
#include "core/invariant.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

void expect_sentence(const std::string& text) {
  invariant(!text.empty() && text.size() < 600, "a message is short");
  invariant(printable(text) == text, "a message is printable");
}

void read_as(std::string_view name, std::string_view bytes) {
  const auto file = read_board(name, bytes);
  if (!file) return expect_sentence(file.error().why.message);
  for (const Sentence& note : file->notes) expect_sentence(note.message);
  for (const std::string& written : {board_yaml(file->variant), board_json(file->variant)}) {
    if (written.size() > limits::board_file_bytes) continue;
    const auto again = read_board("board", written);
    invariant(again && again->variant == file->variant, "a written board reads back the same");
  }
}

}  // namespace
}  // namespace ladders

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  ladders::read_as("board.yaml", bytes);
  ladders::read_as("board.csv", bytes);
  return 0;
}
