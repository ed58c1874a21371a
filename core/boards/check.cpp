#include "core/boards/check.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/boards/rule_specs.hpp"
#include "core/odds/solve.hpp"

namespace ladders {
namespace {

using Finding = std::optional<Problem>;

Finding check_side(int side, const char* key, Reason<3> reason) {
  if (side >= min_side && side <= max_side) return std::nullopt;
  return Problem{.why = {reason, min_side, max_side, side}, .key = key};
}

Finding check_dice(const Variant& variant) {
  const Rules& rules = variant.rules;
  const auto [count, sides] = rules.dice;
  if (count < 1 || count > max_dice || sides < min_die_sides || sides > max_die_sides) {
    return Problem{.why = {"bad_dice", count, sides, max_dice, min_die_sides, max_die_sides},
                   .key = "dice"};
  }
  if (count * sides > variant.board.size()) {
    return Problem{.why = {"dice_exceed_board", count, sides, count * sides, variant.board.size()},
                   .key = "dice"};
  }
  for (const RuleSpec& rule : rule_specs()) {
    if (count > 1 || rule.value_in(rules).word != "doubles") continue;
    return Problem{.why = {"doubles_need_dice", rule.key}, .key = std::string(rule.key)};
  }
  return std::nullopt;
}

Finding check_mix(const Rules& rules) {
  if (rules.choice && rules.dice.count != 2) {
    return Problem{.why = {"choice_needs_two_dice", rules.dice.count, rules.dice.sides},
                   .key = "choice"};
  }
  if (rules.third_in_a_row != ThirdInARow::counts && rules.extra_turn == Trigger::never) {
    return Problem{.why = {"third_needs_extra_turn"}, .key = "third_in_a_row"};
  }
  return std::nullopt;
}

bool on_board(const Board& board, Square square) {
  return square > start_square && square <= board.last();
}

Finding check_jump(const Board& board, Square from, Square to, bool snake) {
  const auto refuse = [&](Reason<2> reason) {
    return Problem{.why = {reason, number(from), number(to)},
                   .square = from,
                   .key = snake ? "snakes" : "ladders"};
  };
  const auto off_board = [&](Reason<4> reason) {
    const Square end = on_board(board, from) ? to : from;
    return Problem{.why = {reason, number(from), number(to), number(end), board.size()},
                   .square = from,
                   .key = snake ? "snakes" : "ladders"};
  };
  if (!on_board(board, from) || !on_board(board, to)) {
    return snake ? off_board("snake_off_board") : off_board("ladder_off_board");
  }
  if (from == board.last()) {
    return snake ? refuse("snake_from_last_square") : refuse("ladder_from_last_square");
  }
  if (from == to) return snake ? refuse("snake_goes_nowhere") : refuse("ladder_goes_nowhere");
  if (snake && to > from) return refuse("snake_goes_up");
  if (!snake && to < from) return refuse("ladder_goes_down");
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
    lowest =
        Problem{.why = {"jumps_loop", route, number(start)}, .square = start, .key = "ladders"};
  }
  return lowest;
}

Finding check_special(const Board& board, Square square, bool extra) {
  const auto refuse = [&](Sentence why) {
    return Problem{.why = std::move(why),
                   .square = square,
                   .key = extra ? "extra_turn_squares" : "missed_turn_squares"};
  };
  const auto either = [&](Reason<1> if_extra, Reason<1> if_missed) {
    return refuse({extra ? if_extra : if_missed, number(square)});
  };
  if (!on_board(board, square)) {
    return extra ? refuse({"extra_off_board", number(square), board.size()})
                 : refuse({"missed_off_board", number(square), board.size()});
  }
  if (square == board.last()) return either("extra_on_last_square", "missed_on_last_square");
  if (board.snakes.contains(square)) return either("extra_on_snake", "missed_on_snake");
  if (board.ladders.contains(square)) return either("extra_on_ladder", "missed_on_ladder");
  if (!extra && board.extra_turn_squares.contains(square)) {
    return refuse({"missed_on_extra", number(square)});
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
    return Problem{.why = {"trap", number(*trap)}, .square = trap, .key = "snakes"};
  }
  const double mean = mean_rolls(chain);
  if (mean <= max_mean_rolls) return std::nullopt;
  return Problem{.why = mean < 1e6 ? Sentence{"game_too_long", static_cast<int>(std::ceil(mean))}
                                   : Sentence{"game_far_too_long"},
                 .key = "snakes"};
}

}  // namespace

std::string describe(const Problem& problem) {
  if (problem.line == 0) return problem.why.message;
  return fmt::format("Line {}: {}", problem.line, problem.why.message);
}

Problem two_jumps_from(Square square) {
  return {.why = {"two_jumps", number(square)}, .square = square, .key = "ladders"};
}

std::optional<Problem> check_form(const Variant& variant) {
  if (auto problem = check_side(variant.board.columns, "columns", "bad_columns")) return problem;
  if (auto problem = check_side(variant.board.rows, "rows", "bad_rows")) return problem;
  if (auto problem = check_dice(variant)) return problem;
  if (auto problem = check_mix(variant.rules)) return problem;
  return check_squares(variant.board);
}

std::optional<Problem> check(const Variant& variant) {
  if (auto problem = check_form(variant)) return problem;
  return check_play(variant);
}

}  // namespace ladders
