#include "core/boards/parsed_board.hpp"

#include <algorithm>
#include <array>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

constexpr std::array<EndWord, 14> end_words{{{"from", true},
                                             {"to", false},
                                             {"start", true},
                                             {"starting", true},
                                             {"end", false},
                                             {"ending", false},
                                             {"finish", false},
                                             {"destination", false},
                                             {"head", true, JumpKind::snake},
                                             {"mouth", true, JumpKind::snake},
                                             {"tail", false, JumpKind::snake},
                                             {"bottom", true, JumpKind::ladder},
                                             {"foot", true, JumpKind::ladder},
                                             {"top", false, JumpKind::ladder}}};

}  // namespace

const char* key_of(JumpKind kind) { return kind == JumpKind::snake ? "snakes" : "ladders"; }

std::optional<JumpKind> kind_named(std::string_view word) {
  if (is_among(word, {"s", "snake", "snakes", "chute", "chutes"})) return JumpKind::snake;
  if (is_among(word, {"l", "ladder", "ladders"})) return JumpKind::ladder;
  return std::nullopt;
}

std::optional<EndWord> end_word(std::string_view word) {
  const auto found = std::ranges::find(end_words, word, &EndWord::word);
  if (found == end_words.end()) return std::nullopt;
  return *found;
}

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool is_near(std::string_view written, std::string_view word) {
  const std::size_t slips = word.size() / 4;
  return written.size() <= word.size() + slips && edit_distance(written, word) <= slips;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector distances(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& least = distances[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      least = std::min({distances[i - 1][j] + 1, distances[i][j - 1] + 1,
                        distances[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        least = std::min(least, distances[i - 2][j - 2] + 1);
      }
    }
  }
  return distances.back().back();
}

tl::expected<Square, Problem> read_square(std::string_view text, int line) {
  const std::optional<int> square =
      text.size() <= limits::number_characters ? whole_number(text) : std::nullopt;
  if (square) return Square{*square};
  return tl::unexpected(Problem{.why = {"not_a_square", excerpt(text)}, .line = line});
}

Problem empty_file() { return {.why = {"board_file_empty"}}; }

std::optional<Problem> ParsedBoard::add_jump(std::optional<JumpKind> given, Square from, Square to,
                                             int line) {
  const JumpKind kind = given.value_or(to < from ? JumpKind::snake : JumpKind::ladder);
  auto& own = kind == JumpKind::snake ? board.snakes : board.ladders;
  const auto& other = kind == JumpKind::snake ? board.ladders : board.snakes;
  if (other.contains(from) || own.emplace(from, to).first->second != to) {
    Problem problem = two_jumps_from(from);
    problem.line = line;
    return problem;
  }
  mark(key_of(kind), line);
  mark(key_of(kind), from, line);
  return std::nullopt;
}

std::int64_t ParsedBoard::squares_needed() const {
  std::int64_t needed = 0;
  for (const auto* jumps : {&board.snakes, &board.ladders}) {
    for (const auto& [from, to] : *jumps) {
      // No jump starts on the last square.
      needed = std::max({needed, std::int64_t{number(from)} + 1, std::int64_t{number(to)}});
    }
  }
  return needed;
}

void ParsedBoard::mark(std::string_view key, std::optional<Square> square, int line) {
  lines_.emplace(std::pair{std::string(key), square}, line);
}

int ParsedBoard::line_of(const Problem& problem) const {
  // A trap is the work of the snakes just above it, so this finds a square or the next one up.
  const auto found = lines_.lower_bound({problem.key, problem.square});
  return found != lines_.end() && found->first.first == problem.key ? found->second : 0;
}

}  // namespace ladders
