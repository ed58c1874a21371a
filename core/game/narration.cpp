#include "core/game/narration.hpp"

#include <fmt/format.h>

#include <numeric>

#include "core/invariant.hpp"

namespace ladders {
namespace {

// A move may come from a server that names a seat which is not there.
std::string name_of(Seat seat, std::span<const std::string> names) {
  return index(seat) < names.size() ? names[index(seat)] : fmt::format("Player {}", number(seat));
}

std::string thrown(const Faces& dice) {
  const auto total = std::accumulate(dice.begin(), dice.end(), std::int64_t{0});
  const bool vowel = total == 8 || total == 11 || total == 18;
  if (dice.size() < 2) return fmt::format("{} {}", vowel ? "an" : "a", total);
  return fmt::format("{} and {}, making {}", fmt::join(dice.begin(), dice.end() - 1, ", "),
                     dice.back(), total);
}

std::string sentence(const Step& step, Square square, std::span<const std::string> names) {
  const int from = number(square);
  const int to = number(step.square);
  switch (step.kind) {
    case Step::Kind::walk: return fmt::format("Moving from {} to {}.", from, to);
    case Step::Kind::bounce:
      if (from == to) return fmt::format("Too far! Bouncing back to {}.", to);
      return fmt::format("Too far! Bouncing from {} to {}.", from, to);
    case Step::Kind::stay: return fmt::format("Too far! Staying on {}.", to);
    case Step::Kind::ladder: return fmt::format("Yay! A ladder! Moving from {} to {}.", from, to);
    case Step::Kind::snake: return fmt::format("Oops! A snake! Moving from {} to {}.", from, to);
    case Step::Kind::miss: return fmt::format("Oh no! Square {} costs a turn.", to);
    case Step::Kind::bump:
      return fmt::format("Bump! {} goes back to the start.", name_of(step.bumped, names));
  }
  broken("every kind of step is known");
}

bool advances(const Step& step) {
  return step.kind == Step::Kind::walk || step.kind == Step::Kind::bounce ||
         step.kind == Step::Kind::stay;
}

}  // namespace

std::vector<std::string> numbered_players(int seats) {
  std::vector<std::string> names;
  for (int seat = 1; seat <= seats; ++seat) names.push_back(name_of(Seat{seat}, {}));
  return names;
}

std::vector<std::string> narrate(const Move& move, Square from,
                                 std::span<const std::string> names) {
  std::string line = fmt::format("{} rolls {}.", name_of(move.seat, names), thrown(move.dice));
  for (const Step& step : move.steps) {
    if (advances(step) && &step != &move.steps.front()) line += " A double move!";
    line += ' ' + sentence(step, from, names);
    if (step.kind != Step::Kind::bump) from = step.square;
  }
  if (move.next == move.seat && move.skipped.empty()) {
    line += fmt::format(" {} gets another roll.", name_of(move.seat, names));
  }
  std::vector<std::string> lines{line};
  for (const Seat seat : move.skipped) {
    lines.push_back(fmt::format("{} misses a turn.", name_of(seat, names)));
  }
  return lines;
}

std::string narrate_win(std::string_view name) { return fmt::format("{} wins the game!", name); }

}  // namespace ladders
