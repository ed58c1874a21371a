#include "core/boards/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace ladders {
namespace {

constexpr std::array<EndWord, 8> end_words{{{"from", true},
                                            {"to", false},
                                            {"start", true},
                                            {"end", false},
                                            {"head", true, JumpKind::snake},
                                            {"tail", false, JumpKind::snake},
                                            {"bottom", true, JumpKind::ladder},
                                            {"top", false, JumpKind::ladder}}};

}  // namespace

const char* key_of(JumpKind kind) { return kind == JumpKind::snake ? "snakes" : "ladders"; }

std::optional<EndWord> end_word(std::string_view word) {
  const auto found = std::ranges::find(end_words, word, &EndWord::word);
  if (found == end_words.end()) return std::nullopt;
  return *found;
}

tl::expected<Square, Problem> read_square(std::string_view text, int line) {
  // With aliases, a small file could have one very long number read thousands of times.
  constexpr std::size_t longest = 64;
  const std::optional<int> square = text.size() <= longest ? whole_number(text) : std::nullopt;
  if (square) return Square{*square};
  return tl::unexpected(
      Problem{.message = fmt::format("\"{}\" is not the number of a square.", excerpt(text)),
              .line = line});
}

Problem empty_file() { return {.message = "The board file is empty."}; }

std::optional<Problem> BoardDraft::add_jump(JumpKind kind, Square from, Square to, int line) {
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

std::int64_t BoardDraft::squares_needed() const {
  std::int64_t needed = 0;
  for (const auto* jumps : {&board.snakes, &board.ladders}) {
    for (const auto& [from, to] : *jumps) {
      // No jump starts on the last square.
      needed = std::max({needed, std::int64_t{number(from)} + 1, std::int64_t{number(to)}});
    }
  }
  return needed;
}

void BoardDraft::mark(std::string_view key, std::optional<Square> square, int line) {
  lines_.emplace(std::pair{std::string(key), square}, line);
}

int BoardDraft::line_of(const Problem& problem) const {
  // A trap is the work of the snakes just above it, so this finds a square or the next one up.
  const auto found = lines_.lower_bound({problem.key, problem.square});
  return found != lines_.end() && found->first.first == problem.key ? found->second : 0;
}

}  // namespace ladders
