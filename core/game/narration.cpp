#include "core/game/narration.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "core/game/snakes_and_ladders.hpp"
#include "core/invariant.hpp"

namespace ladders {
namespace {

// A move may come from a server that names a seat which is not there.
std::string name_of(Seat seat, std::span<const std::string> names) {
  return index(seat) < names.size() ? names[index(seat)] : fmt::format("Player {}", number(seat));
}

std::string with_article(std::int64_t number) {
  return fmt::format("{} {}", number == 8 || number == 11 || number == 18 ? "an" : "a", number);
}

std::string thrown(const Move& move) {
  const Faces& dice = move.dice;
  const auto total = std::accumulate(dice.begin(), dice.end(), std::int64_t{0});
  if (dice.size() < 2) return with_article(total);
  const std::string faces =
      fmt::format("{} and {}", fmt::join(dice.begin(), dice.end() - 1, ", "), dice.back());
  return move.distance != 0 ? fmt::format("{}, and takes {}", faces, move.distance)
                            : fmt::format("{}, making {}", faces, total);
}

// Why a throw was not played at all. Empty if it was.
std::string hindrance(const Rules& rules, const Move& move) {
  if (move.steps.empty()) return "";
  const Step& step = move.steps.front();
  if (move.mark == Mark::wrong && step.kind == Step::Kind::stay) {
    return fmt::format("Staying on {}.", number(step.square));
  }
  if (move.distance != 0 || move.mark != Mark::none) return "";
  if (step.kind == Step::Kind::bump) return "Three in a row! Back to the start.";
  if (step.kind != Step::Kind::stay) return "";
  if (rules.third_in_a_row == ThirdInARow::lose_turn && !move.rolls_again() &&
      meets(rules.extra_turn, move.dice, rules.dice.sides)) {
    return fmt::format("Three in a row! Staying on {}.", number(step.square));
  }
  if (step.square != start_square) return "";
  return fmt::format("It takes {} to enter.", with_article(rules.dice.sides));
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

std::vector<std::string> narrate(const Variant& variant, const Move& move, Square from,
                                 std::span<const std::string> names) {
  const std::string name = name_of(move.seat, names);
  std::string line = fmt::format("{} rolls {}.", name, thrown(move));
  if (move.mark != Mark::none) line += move.mark == Mark::right ? " Right!" : " Not quite.";
  if (const std::string why = hindrance(variant.rules, move); !why.empty()) {
    line += ' ' + why;
  } else {
    for (const Step& step : move.steps) {
      if (advances(step) && &step != &move.steps.front()) line += " A double move!";
      line += ' ' + sentence(step, from, names);
      if (step.kind != Step::Kind::bump) from = step.square;
    }
  }
  if (move.rolls_again()) line += fmt::format(" {} gets another roll.", name);
  // The board may be one that has not been checked, with any number of squares.
  const std::int64_t last = std::int64_t{variant.board.columns} * variant.board.rows;
  if (move.next && number(from) == last) line += fmt::format(" {} has finished!", name);
  std::vector<std::string> lines{line};
  for (const Seat seat : move.skipped) {
    lines.push_back(fmt::format("{} misses a turn.", name_of(seat, names)));
  }
  return lines;
}

std::string narrate_options(Seat seat, const Faces& faces, const Prospects& prospects,
                            std::span<const std::string> names) {
  std::vector<std::string> options;
  for (const Prospect& prospect : prospects) {
    std::string option = fmt::format("{} to square {}", prospect.distance, number(prospect.ends));
    for (const Seat bumped : prospect.bumps) option += ", bumping " + name_of(bumped, names);
    options.push_back(std::move(option));
  }
  return fmt::format("{} throws {}, and can move {}.", name_of(seat, names),
                     fmt::join(faces, " and "), fmt::join(options, "; or "));
}

std::string narrate_win(std::string_view name) { return fmt::format("{} wins the game!", name); }

std::string list_options(const Distances& options) {
  return fmt::format("{} or {}", fmt::join(options.begin(), options.end() - 1, ", "),
                     options.back());
}

}  // namespace ladders
