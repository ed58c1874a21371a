#include "core/boards/generator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/boards/layout.hpp"
#include "core/odds/solve.hpp"

namespace ladders {
namespace {

// Means are compared in hundredths of a roll, so that a last bit which differs between platforms
// decides nothing.
using Hundredths = std::int64_t;
constexpr Hundredths per_roll = 100;

Hundredths mean_of(const Variant& variant) {
  const double mean = mean_rolls(chain_of(SnakesAndLadders(variant)));
  return std::llround(std::min(mean, 1e9) * per_roll);
}

struct Attempt {
  Variant variant;
  Hundredths mean = 0;
};

// Of each kind.
int usual_jumps(const Board& board) {
  return std::max(2, std::min((board.size() + 6) / 14, board.size() / 25 + 5));
}

// Under `stay`, many dice can seldom throw low enough to leave the squares just short of those
// where one die is thrown. A snake on each keeps pieces from waiting there all day.
std::vector<Square> sticky_squares(const Variant& blank) {
  const Dice dice = blank.rules.dice;
  const int longest_wait = 10 * dice.count * (dice.sides + 1);
  const Chain chain = chain_of(SnakesAndLadders(blank));
  std::vector<Square> sticky;
  for (int square = blank.board.columns + 1; square < blank.board.size(); ++square) {
    double leaving = 0;
    for (const Transition& transition : chain.rows[chain.states.at(square)])
      leaving += transition.to == square ? 0 : transition.chance;
    if (leaving * longest_wait < 0.999) sticky.push_back(Square{square});
  }
  return sticky;
}

class Generator {
public:
  Generator(Variant blank, std::uint64_t seed, bool no_overlap)
      : blank_(std::move(blank)),
        sticky_(sticky_squares(blank_)),
        random_(seed),
        no_overlap_(no_overlap) {}

  // The first tidy board that takes about as long as it would with no jumps, or else the nearest.
  Attempt ordinary() {
    const Hundredths bare = mean_of(blank_);
    const auto faults = [&](const Attempt& attempt) {
      const Board& board = attempt.variant.board;
      const bool sparse = board.snakes.size() < 2 || board.ladders.size() < 2;
      const bool odd_length = attempt.mean * 10 < bare * 8 || attempt.mean * 10 > bare * 14;
      return (attempt.mean > max_mean_rolls * per_roll ? 1000 : 0) + (odd_length ? 2 : 0) +
             (sparse ? 3 : 0) + crossings(board);
    };
    Attempt best = fresh();
    for (int tried = 1; tried < 12 && faults(best) > 0; ++tried) {
      Attempt next = fresh();
      if (faults(next) < faults(best)) best = std::move(next);
    }
    return best;
  }

  // Why `ordinary` gave a board that will not do, if the special squares are the cause.
  std::optional<Problem> obstacle(const Attempt& attempt) const {
    const Board& board = attempt.variant.board;
    for (const Square square : sticky_) {
      if (attempt.mean <= max_mean_rolls * per_roll || !is_special(board, square)) continue;
      return Problem{.why = {"square_needs_snake", number(square)}, .square = square};
    }
    if (!board.snakes.empty() && !board.ladders.empty()) return std::nullopt;
    return Problem{.why = {"no_room_for_jumps"}};
  }

  // Runs make each try dear, so most of the way is gone without them.
  Attempt steered_roughly(const Attempt& from, Hundredths target) {
    Variant plain = from.variant;
    plain.rules.third_in_a_row = ThirdInARow::counts;
    const Hundredths mean = mean_of(plain);
    Variant near = steered({std::move(plain), mean}, target * mean / from.mean).variant;
    near.rules = from.variant.rules;
    const Hundredths reached = mean_of(near);
    const bool is_nearer = std::abs(reached - target) < std::abs(from.mean - target);
    return is_nearer && reached <= max_mean_rolls * per_roll ? Attempt{near, reached} : from;
  }

  // Changes one jump at a time, keeping each change that brings the mean nearer.
  Attempt steered(Attempt best, Hundredths target) {
    const int tries = affordable_tries(best.variant.rules);
    const auto miss = [&](Hundredths mean) { return std::abs(mean - target); };
    const int tidy = crossings(best.variant.board);
    for (int tried = 0; tried < tries && miss(best.mean) * 100 > target * 3; ++tried) {
      // While the mean is over 10% off, allow gradually more crossings and more extreme jumps.
      const int leeway = miss(best.mean) * 10 > target ? tried * 8 / tries : 0;
      Variant next = best.variant;
      if (!alter(next.board, best.mean < target, leeway)) continue;
      if (crossings(next.board) > std::max(tidy + leeway, crossings(best.variant.board))) continue;
      const Hundredths mean = mean_of(next);
      if (mean <= max_mean_rolls * per_roll && miss(mean) < miss(best.mean)) {
        best = {std::move(next), mean};
      }
    }
    return best;
  }

private:
  bool place(Board& board, JumpSpec spec) {
    spec.no_overlap = no_overlap_;
    return place_jump(board, spec, random_);
  }

  Attempt fresh() {
    Variant variant = blank_;
    Board& board = variant.board;
    for (const Square head : sticky_) {
      JumpSpec spec{.snake = true, .span = random_.between(1, 3), .from = head};
      while (!place(board, spec) && spec.span < board.rows) ++spec.span;
    }
    // The longest go first, while there is room. Most are short, as on a printed board.
    const int count = usual_jumps(board);
    const int longest = std::clamp(board.rows * 3 / 5, 2, std::min(board.columns, 8));
    for (int left = count; left > 0; --left) {
      const int span = std::max(longest * left * left / (count * count), left * 5 > count ? 2 : 1);
      if (sticky_.empty() && left == (count + 1) / 2) {
        // A snake in the top row keeps the result in doubt to the end.
        const Square head{board.size() - random_.between(1, board.columns - 1)};
        place(board, {.snake = true, .span = std::max(span, 2), .from = head});
      } else if (std::ssize(board.snakes) < count) {
        place(board, {.snake = true, .span = span});
      }
      place(board, {.snake = false, .span = span});
    }
    const Hundredths mean = mean_of(variant);
    return {std::move(variant), mean};
  }

  // Moves a jump, adds one of the kind that is wanted, or takes away one of the other kind.
  bool alter(Board& board, bool lengthen, int leeway) {
    enum Change { add, remove, move };
    const auto change = static_cast<Change>(std::min(random_.between(0, 3), 2));
    const bool snake = change == move ? random_(2) == 1 : lengthen == (change == add);
    auto& jumps = snake ? board.snakes : board.ladders;
    const int count = static_cast<int>(jumps.size());
    const int usual = usual_jumps(board);
    if (change == add && count >= usual + usual * (2 + leeway) / 6) return false;
    if (change == remove && count <= std::max(1, usual * (4 - leeway) / 8)) return false;
    if (change != add && count > 0) {
      const auto victim = std::next(jumps.begin(), random_.between(0, count - 1));
      if (std::ranges::binary_search(sticky_, victim->first)) return false;
      jumps.erase(victim);
    }
    const int longest = std::min(board.rows - 1, board.rows * (5 + leeway) / 8);
    if (change == remove) return true;
    // Only a ladder to the last square spares a piece the wait for an exact throw.
    const bool wins = !snake && !lengthen && leeway > 0 && random_(3) == 1;
    return place(board, {.snake = snake, .span = random_(longest), .wins = wins});
  }

  // Counted in work, not time, so that a slow machine makes the same board.
  int affordable_tries(const Rules& rules) const {
    const int size = blank_.board.size();
    const int totals = rules.dice.count * rules.dice.sides;
    // A choice has more throws and is solved several times. Runs make three times the states.
    const int dearer = (rules.choice ? rules.dice.sides + 2 : 1) *
                       (rules.third_in_a_row == ThirdInARow::counts ? 1 : 6);
    return std::min(4000, 20'000'000 / dearer / (size * (totals + size / 10)));
  }

  // The grid, rules and special squares, with no jumps.
  Variant blank_;
  // The squares that must keep a snake, in ascending order.
  std::vector<Square> sticky_;
  // Every choice comes from this, so the seed decides the board.
  Random random_;
  // No jump may lie along another.
  bool no_overlap_;
};

Problem out_of_reach(int rolls, Hundredths nearest) {
  const std::string took = fmt::format("{:.1f}", static_cast<double>(nearest) / per_roll);
  if (nearest > rolls * per_roll) return {.why = {"no_board_so_short", rolls, took}};
  return {.why = {"no_board_so_long", rolls, took}};
}

tl::expected<Variant, Problem> run_generator(Generator generator, std::optional<int> rolls) {
  Attempt best = generator.ordinary();
  if (auto problem = generator.obstacle(best)) return tl::unexpected(std::move(*problem));
  if (rolls) {
    const Hundredths target = *rolls * per_roll;
    if (best.variant.rules.third_in_a_row != ThirdInARow::counts) {
      best = generator.steered_roughly(best, target);
    }
    best = generator.steered(std::move(best), target);
    if (std::abs(best.mean - target) * 10 >= target) {
      return tl::unexpected(out_of_reach(*rolls, best.mean));
    }
  }
  if (auto problem = check(best.variant)) return tl::unexpected(std::move(*problem));
  return std::move(best.variant);
}

}  // namespace

tl::expected<Variant, Problem> generate(const Variant& blank, std::uint64_t seed,
                                        std::optional<int> rolls) {
  Variant bare = blank;
  bare.board.snakes.clear();
  bare.board.ladders.clear();
  if (auto problem = check_form(bare)) return tl::unexpected(std::move(*problem));
  if (rolls && (*rolls < 1 || *rolls > max_mean_rolls)) {
    return tl::unexpected(Problem{.why = {"bad_recipe_rolls", *rolls}});
  }

  // People share seeds, so the stricter placing, which would change most boards, is used only where
  // it is needed.
  auto made = run_generator({bare, seed, false}, rolls);
  if (!made || !has_snake_along_ladder(made->board)) return made;
  auto remade = run_generator({bare, seed, true}, rolls);
  return remade ? remade : made;
}

}  // namespace ladders
