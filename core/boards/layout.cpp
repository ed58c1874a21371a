#include "core/boards/layout.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <vector>

namespace ladders {
namespace {

// Gaps are squared distances, in hundredths of a square's area.
constexpr int one_square = 100;
constexpr int candidates = 120;

struct Line {
  Cell from;
  Cell to;
};

Cell operator-(Cell a, Cell b) { return {a.column - b.column, a.row - b.row}; }
Cell operator*(Cell a, int times) { return {a.column * times, a.row * times}; }
int dot(Cell a, Cell b) { return a.column * b.column + a.row * b.row; }
int cross(Cell a, Cell b) { return a.column * b.row - a.row * b.column; }

int gap(Cell point, const Line& line) {
  const Cell along = line.to - line.from;
  const Cell out = point - line.from;
  if (dot(out, along) <= 0) return one_square * dot(out, out);
  if (dot(out, along) >= dot(along, along))
    return one_square * dot(point - line.to, point - line.to);
  const std::int64_t area = cross(along, out);
  return static_cast<int>(one_square * area * area / dot(along, along));
}

bool straddles(const Line& a, const Line& b) {
  const Cell along = b.to - b.from;
  return cross(along, a.from - b.from) * cross(along, a.to - b.from) < 0;
}

int gap(const Line& a, const Line& b) {
  if (straddles(a, b) && straddles(b, a)) return 0;
  return std::min({gap(a.from, b), gap(a.to, b), gap(b.from, a), gap(b.to, a)});
}

// As drawn, a ladder is half a square wide and a snake winds over nearly a whole one, so lines
// under 0.6 of a square apart are on top of each other. That is no fault where they only cross.
bool lies_along(const Line& line, const Line& other) {
  constexpr int touching = one_square * 36 / 100;
  if (gap(line, other) >= touching) return false;
  // On a grid this much finer, as many points along the line are whole numbers too.
  constexpr int parts = 16;
  const Cell u = line.to - line.from;
  const Cell v = other.to - other.from;
  const Line enlarged{other.from * parts, other.to * parts};
  int covered = 0;
  for (int part = 0; part < parts; ++part) {
    covered += gap(line.to * parts - u * part, enlarged) < touching * parts * parts ? 1 : 0;
  }
  const bool under_30_degrees = 4 * cross(u, v) * cross(u, v) < dot(u, u) * dot(v, v);
  const bool for_a_square_and_a_half = 4 * covered * covered * dot(u, u) >= 9 * parts * parts;
  return covered == parts || (under_30_degrees && for_a_square_and_a_half);
}

bool overlap(const Line& a, const Line& b) { return lies_along(a, b) || lies_along(b, a); }

std::vector<Line> lines_of(const Board& board) {
  std::vector<Line> lines;
  for (const auto* jumps : {&board.snakes, &board.ladders}) {
    for (const auto& [from, to] : *jumps)
      lines.push_back({cell_of(board, from), cell_of(board, to)});
  }
  return lines;
}

bool is_inside(const Board& board, Cell cell) {
  return cell.column >= 0 && cell.column < board.columns && cell.row >= 0 && cell.row < board.rows;
}

std::optional<Line> random_line(const Board& board, const JumpSpec& spec, Random& random) {
  const int rise = spec.snake ? -spec.span : spec.span;
  const int lean = (spec.span + 3) / 2;
  const Cell along{random.between(-lean, lean), rise};
  Cell from;
  if (spec.from) {
    from = cell_of(board, *spec.from);
  } else if (spec.wins) {
    from = cell_of(board, board.last()) - along;
  } else {
    from.column = random.between(0, board.columns - 1);
    from.row = random.between(0, board.rows - 1 - spec.span) + std::max(-rise, 0);
  }
  const Cell to{from.column + along.column, from.row + along.row};
  if (!is_inside(board, from) || !is_inside(board, to)) return std::nullopt;
  // Between neighbours there is no room to draw a snake.
  if (dot(along, along) == 1) return std::nullopt;
  return Line{from, to};
}

bool is_free(const Board& board, const std::vector<Line>& lines, Cell cell) {
  const Square square = square_at(board, cell);
  return square != board.last() && !is_special(board, square) &&
         std::ranges::none_of(
             lines, [&](const Line& line) { return line.from == cell || line.to == cell; });
}

// Positive if it rises to the right.
int lean_of(const Line& line) { return (line.to - line.from).column * (line.to - line.from).row; }

int ugliness(const Line& line, bool snake, const std::vector<Line>& others, std::size_t snakes) {
  // Upright lines hide a column of numbers, and look stiff.
  int total = line.from.column == line.to.column ? 650 : 0;
  for (std::size_t i = 0; i < others.size(); ++i) {
    const int apart = gap(line, others[i]);
    if (apart == 0) total += 10'000;
    if (apart < one_square * 2 / 3) total += 2'000;
    // Keeping clear would otherwise comb them all one way, like rain.
    if (lean_of(line) * lean_of(others[i]) > 0) total += 900 / static_cast<int>(others.size() + 1);
    // Jumps push each other away, and their own kind most, so that both kinds fill the board.
    total += ((i < snakes) == snake ? 600 : 300) * one_square / (one_square + apart);
  }
  return total;
}

}  // namespace

bool is_special(const Board& board, Square square) {
  return board.extra_turn_squares.contains(square) || board.missed_turn_squares.contains(square);
}

bool place_jump(Board& board, const JumpSpec& spec, Random& random) {
  const std::vector<Line> others = lines_of(board);
  std::optional<Line> best;
  int least = std::numeric_limits<int>::max();
  for (int tried = 0; tried < candidates; ++tried) {
    const std::optional<Line> line = random_line(board, spec, random);
    if (!line || !is_free(board, others, line->from)) continue;
    if (!spec.wins && !is_free(board, others, line->to)) continue;
    int score = ugliness(*line, spec.snake, others, board.snakes.size());
    // The edges push too, or every jump would end up along them.
    for (const Cell end : {line->from, line->to}) {
      if (end.column == 0 || end.column == board.columns - 1) score += 120;
      if (end.row == 0 || end.row == board.rows - 1) score += 160;
    }
    const auto clashes = [&](const Line& other) { return overlap(*line, other); };
    if (score >= least || (spec.no_overlap && std::ranges::any_of(others, clashes))) continue;
    least = score;
    best = line;
  }
  if (!best) return false;
  (spec.snake ? board.snakes : board.ladders)
      .emplace(square_at(board, best->from), square_at(board, best->to));
  return true;
}

bool has_snake_along_ladder(const Board& board) {
  const std::vector<Line> lines = lines_of(board);
  for (std::size_t snake = 0; snake < board.snakes.size(); ++snake) {
    for (std::size_t ladder = board.snakes.size(); ladder < lines.size(); ++ladder) {
      if (overlap(lines[snake], lines[ladder])) return true;
    }
  }
  return false;
}

int crossings(const Board& board) {
  const std::vector<Line> lines = lines_of(board);
  int count = 0;
  for (std::size_t a = 0; a < lines.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) count += gap(lines[a], lines[b]) == 0 ? 1 : 0;
  }
  return count;
}

}  // namespace ladders
