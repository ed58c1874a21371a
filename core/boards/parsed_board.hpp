// What the readers of board files share: a board as it was written, not yet checked.
#pragma once

#include <initializer_list>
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

// The kind that a word in lower case names, such as "chute" or "l".
std::optional<JumpKind> kind_named(std::string_view word);
inline bool is_kind(std::string_view word) { return kind_named(word).has_value(); }

// A word for one end of a jump, such as "from" or "tail".
struct EndWord {
  std::string_view word;
  bool starts = false;
  // Some words fit only one kind of jump.
  std::optional<JumpKind> kind{};
};

// `word` is in lower case.
std::optional<EndWord> end_word(std::string_view word);

bool is_among(std::string_view word, std::initializer_list<std::string_view> words);

// Whether `written` could be `word` with a slip of the finger: one in every four letters.
bool is_near(std::string_view written, std::string_view word);

// How many letters must be added, removed, changed or swapped with the next.
std::size_t edit_distance(std::string_view a, std::string_view b);

tl::expected<Square, Problem> read_square(std::string_view text, int line);

class ParsedBoard {
public:
  // Its name, jumps and special squares. The grid is still the default.
  Board board;
  // The grid and the rules, where the file gives them.
  Settings settings;
  // A sentence for each line or column that was passed over.
  std::vector<Sentence> notes;
  // The file has no place for a size, which must then come from elsewhere.
  bool jumps_only = false;

  // With no kind given, a jump that goes down is a snake.
  std::optional<Problem> add_jump(std::optional<JumpKind> given, Square from, Square to, int line);

  // The fewest squares that hold every jump.
  std::int64_t squares_needed() const;

  // Remembers where a key, or a square under it, was written.
  void mark(std::string_view key, int line) { mark(key, std::nullopt, line); }
  void mark(std::string_view key, std::optional<Square> square, int line);

  // The line to look at, or 0 if the file does not mention what is at fault.
  int line_of(const Problem& problem) const;

private:
  // The line of each key, and of each square under it.
  std::map<std::pair<std::string, std::optional<Square>>, int> lines_;
};

Problem empty_file();

// Each takes text whose every line ends in '\n'.
tl::expected<ParsedBoard, Problem> read_document(const std::string& text);
tl::expected<ParsedBoard, Problem> read_table(const std::string& text);

}  // namespace ladders
