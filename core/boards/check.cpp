#include "core/boards/check.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/boards/rule_specs.hpp"
#include "core/odds/solve.hpp"

namespace ladders {
namespace {

using Finding = std::optional<Problem>;

Finding check_side(int side, const char* key) {
  if (side >= min_side && side <= max_side) return std::nullopt;
  return Problem{
      .message = fmt::format("A board has {} to {} {}, not {}.", min_side, max_side, key, side),
      .key = key};
}

Finding check_dice(const Variant& variant) {
  const Rules& rules = variant.rules;
  const auto [count, sides] = rules.dice;
  if (count < 1 || count > max_dice || sides < min_die_sides || sides > max_die_sides) {
    return Problem{.message = fmt::format("The dice cannot be {}d{}: use 1 to {} dice of {} to {} "
                                          "sides.",
                                          count, sides, max_dice, min_die_sides, max_die_sides),
                   .key = "dice"};
  }
  if (count * sides > variant.board.size()) {
    return Problem{.message = fmt::format("The dice {}d{} can throw {}, which is more than the "
                                          "board's {} squares.",
                                          count, sides, count * sides, variant.board.size()),
                   .key = "dice"};
  }
  for (const RuleSpec& rule : rule_specs()) {
    if (count > 1 || rule.value_in(rules).word != "doubles") continue;
    return Problem{.message = fmt::format(
                       "One die cannot throw doubles. Use more dice, or change {}.", rule.key),
                   .key = std::string(rule.key)};
  }
  return std::nullopt;
}

Finding check_mix(const Rules& rules) {
  if (rules.choice && rules.dice.count != 2) {
    return Problem{.message = fmt::format("A choice needs exactly two dice, not {}. Use dice such "
                                          "as 2d{}, or turn choice off.",
                                          rules.dice.count, rules.dice.sides),
                   .key = "choice"};
  }
  if (rules.third_in_a_row != ThirdInARow::counts && rules.extra_turn == Trigger::never) {
    return Problem{.message =
                       "No throw earns another roll, so none is the third in a row. Set "
                       "extra_turn, or let third_in_a_row be counts.",
                   .key = "third_in_a_row"};
  }
  return std::nullopt;
}

bool on_board(const Board& board, Square square) {
  return square > start_square && square <= board.last();
}

std::string off_board(const Board& board, Square square) {
  return fmt::format("square {} is off the board, which runs from 1 to {}", number(square),
                     board.size());
}

Finding check_jump(const Board& board, Square from, Square to, bool snake) {
  const auto refuse = [&](std::string_view why) {
    return Problem{
        .message = fmt::format("The {} from {} to {} is not allowed: {}.",
                               snake ? "snake" : "ladder", number(from), number(to), why),
        .square = from,
        .key = snake ? "snakes" : "ladders"};
  };
  if (!on_board(board, from)) return refuse(off_board(board, from));
  if (!on_board(board, to)) return refuse(off_board(board, to));
  if (from == board.last()) return refuse("it starts on the last square");
  if (from == to) return refuse("it ends where it starts");
  if (snake && to > from) return refuse("a snake must go down");
  if (!snake && to < from) return refuse("a ladder must go up");
  if (!snake && board.snakes.contains(from)) return two_jumps_from(from);
  return std::nullopt;
}

std::optional<Square> jump_from(const Board& board, Square square) {
  if (board.snakes.contains(square)) return board.snakes.at(square);
  if (board.ladders.contains(square)) return board.ladders.at(square);
  return std::nullopt;
}

// Every loop has a ladder in it.
Finding check_loops(const Board& board) {
  constexpr int most_named = 8;
  // The ladders that lead to no loop. From the top down, a chain of them is followed only once.
  std::set<Square> ending;
  std::optional<Problem> lowest;
  for (auto ladder = board.ladders.rbegin(); ladder != board.ladders.rend(); ++ladder) {
    const auto [start, top] = *ladder;
    std::optional<Square> square = top;
    std::string route = std::to_string(number(start));
    for (int jumps = 1; square && square != start && jumps < board.size(); ++jumps) {
      if (jumps < most_named) route += fmt::format(" to {}", number(*square));
      if (jumps == most_named) route += " and on";
      square = ending.contains(*square) ? std::nullopt : jump_from(board, *square);
    }
    if (!square) ending.insert(start);
    if (square != start) continue;
    lowest = Problem{.message = fmt::format("The jumps form a loop: from {}, and back to {}.",
                                            route, number(start)),
                     .square = start,
                     .key = "ladders"};
  }
  return lowest;
}

Finding check_special(const Board& board, Square square, bool extra) {
  const auto refuse = [&](std::string_view why) {
    return Problem{.message = fmt::format("Square {} cannot be {} square: {}.", number(square),
                                          extra ? "an extra-turn" : "a missed-turn", why),
                   .square = square,
                   .key = extra ? "extra_turn_squares" : "missed_turn_squares"};
  };
  if (!on_board(board, square)) return refuse(off_board(board, square));
  if (square == board.last()) return refuse("it is the last square");
  if (board.snakes.contains(square)) return refuse("a snake starts there");
  if (board.ladders.contains(square)) return refuse("a ladder starts there");
  if (!extra && board.extra_turn_squares.contains(square)) {
    return refuse("it is an extra-turn square too");
  }
  return std::nullopt;
}

Finding check_squares(const Board& board) {
  for (const auto& [from, to] : board.snakes) {
    if (auto problem = check_jump(board, from, to, true)) return problem;
  }
  for (const auto& [from, to] : board.ladders) {
    if (auto problem = check_jump(board, from, to, false)) return problem;
  }
  for (const Square square : board.extra_turn_squares) {
    if (auto problem = check_special(board, square, true)) return problem;
  }
  for (const Square square : board.missed_turn_squares) {
    if (auto problem = check_special(board, square, false)) return problem;
  }
  return check_loops(board);
}

Finding check_play(const Variant& variant) {
  const Chain chain = chain_of(SnakesAndLadders(variant));
  if (const std::optional<Square> trap = highest_trap(chain)) {
    return Problem{.message = fmt::format(
                       "A piece can reach square {} and never finish from there.", number(*trap)),
                   .square = trap,
                   .key = "snakes"};
  }
  const double mean = mean_rolls(chain);
  if (mean <= max_mean_rolls) return std::nullopt;
  return Problem{.message = fmt::format(
                     "A lone piece needs {} rolls on average, and the limit is 1,000. Take "
                     "away some snakes, or add ladders.",
                     mean < 1e6 ? fmt::format("{:.0f}", std::ceil(mean)) : "over a million"),
                 .key = "snakes"};
}

}  // namespace

std::string describe(const Problem& problem) {
  if (problem.line == 0) return problem.message;
  return fmt::format("Line {}: {}", problem.line, problem.message);
}

Problem two_jumps_from(Square square) {
  return {.message = fmt::format("Two different jumps start on square {}.", number(square)),
          .square = square,
          .key = "ladders"};
}

std::optional<Problem> check_form(const Variant& variant) {
  if (auto problem = check_side(variant.board.columns, "columns")) return problem;
  if (auto problem = check_side(variant.board.rows, "rows")) return problem;
  if (auto problem = check_dice(variant)) return problem;
  if (auto problem = check_mix(variant.rules)) return problem;
  return check_squares(variant.board);
}

std::optional<Problem> check(const Variant& variant) {
  if (auto problem = check_form(variant)) return problem;
  return check_play(variant);
}

}  // namespace ladders
