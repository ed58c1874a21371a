// What the readers of board files share: a board as it was written, not yet checked.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <utility>
#include <vector>

#include "core/boards/settings.hpp"

namespace ladders {

enum class JumpKind : std::uint8_t { snake, ladder };

// The key that holds jumps of this kind.
const char* key_of(JumpKind kind);

// A word for one end of a jump, such as "from" or "tail".
struct EndWord {
  std::string_view word;
  bool starts = false;
  // Some words fit only one kind of jump.
  std::optional<JumpKind> kind{};
};

// `word` is in lower case.
std::optional<EndWord> end_word(std::string_view word);

tl::expected<Square, Problem> read_square(std::string_view text, int line);

class BoardDraft {
public:
  Board board;
  Settings settings;
  std::vector<std::string> notes;
  // The file has no place for a size, which must then come from elsewhere.
  bool jumps_only = false;

  std::optional<Problem> add_jump(JumpKind kind, Square from, Square to, int line);

  // The fewest squares that hold every jump.
  std::int64_t squares_needed() const;

  // Remembers where a key, or a square under it, was written.
  void mark(std::string_view key, int line) { mark(key, std::nullopt, line); }
  void mark(std::string_view key, std::optional<Square> square, int line);

  // The line to look at, or 0 if the file does not mention what is at fault.
  int line_of(const Problem& problem) const;

private:
  std::map<std::pair<std::string, std::optional<Square>>, int> lines_;
};

Problem empty_file();

// Each takes text whose every line ends in '\n'.
tl::expected<BoardDraft, Problem> read_document(const std::string& text);
tl::expected<BoardDraft, Problem> read_table(const std::string& text);

}  // namespace ladders
