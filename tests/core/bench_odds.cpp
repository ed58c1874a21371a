// Prints the table of timings in docs/odds.md.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <functional>

#include "core/boards/check.hpp"
#include "core/boards/presets.hpp"
#include "core/game/random.hpp"
#include "core/invariant.hpp"
#include "core/odds/length.hpp"
#include "core/odds/odds.hpp"

namespace ladders {
namespace {

// CPU time, so that other programs on the machine count for little.
double seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

double median_seconds(int runs, const std::function<void()>& work) {
  std::vector<double> times;
  for (int run = 0; run < runs; ++run) {
    const double start = seconds();
    work();
    times.push_back(seconds() - start);
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void measure(std::string_view name, const Variant& variant) {
  Length length;
  std::optional<Odds> odds;
  const double solving = median_seconds(5, [&] {
    invariant(!check(variant), "the board can be played");
    length = length_of(variant);
    odds.emplace(variant);
  });
  Random random(1);
  const double answering = median_seconds(odds->exact(max_seats) ? 1001 : 11, [&] {
    Position position = opening(max_seats);
    for (Piece& piece : position.pieces) piece.square = Square{random(variant.board.size() - 1)};
    invariant(odds->win(position).has_value(), "the position has an answer");
  });
  fmt::print("| {} | {:.0f} | {:.1f} ms | {:.0f} µs |\n", name, length.mean_rolls, solving * 1e3,
             answering * 1e6);
}

// Snakes back to square 1 make the game long, and missed turns everywhere else widen the chain.
Variant slowest(const Rules& rules, int squares_a_snake) {
  Variant variant{.board = {.columns = max_side, .rows = max_side}, .rules = rules};
  for (int square = 1; square < variant.board.size(); ++square) {
    if (square % squares_a_snake == 0) {
      variant.board.snakes[Square{square}] = Square{1};
    } else {
      variant.board.missed_turn_squares.insert(Square{square});
    }
  }
  return variant;
}

}  // namespace
}  // namespace ladders

int main() {
  using namespace ladders;
  fmt::print("| Board | Mean rolls | Solving it | One position |\n|---|---|---|---|\n");
  for (const char* name : {"classic", "arcade", "party"}) measure(name, preset(name).value());
  measure("20x20, 6d20", slowest({.dice = {max_dice, max_die_sides},
                                  .overshoot = Overshoot::bounce,
                                  .extra_turn = Trigger::top,
                                  .double_move = Trigger::top},
                                 3));
  measure("20x20, 1d2", slowest({.dice = {1, 2}}, 399));
}
