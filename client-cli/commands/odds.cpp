// `ladders odds`.
#include "core/odds/odds.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "client-cli/commands/inputs.hpp"
#include "client-cli/screen/charts.hpp"
#include "client-cli/screen/words.hpp"
#include "core/odds/length.hpp"

namespace ladders {
namespace {

constexpr int most_bars = 14;
constexpr int bar_width = 44;
constexpr std::size_t most_influences = 6;

tl::expected<Position, Failure> position_from(const OddsOptions& options) {
  const int seats = options.at.empty() ? options.players.value_or(min_seats)
                                       : static_cast<int>(options.at.size());
  if (seats < min_seats || seats > max_seats || seats != options.players.value_or(seats)) {
    return refused(fmt::format("--at names {}. Give one for each player, of whom there are {}.",
                               counted(seats, "square"),
                               options.players ? std::to_string(*options.players) : "2 to 4"));
  }
  Position position{.next = Seat{options.next}};
  position.pieces.resize(static_cast<std::size_t>(seats));
  for (std::size_t seat = 0; seat < options.at.size(); ++seat) {
    position.pieces[seat].square = Square{options.at[seat]};
  }
  return position;
}

tl::expected<int, Failure> best_for(const std::vector<int>& thrown, const Odds& odds,
                                    const Position& position) {
  const SnakesAndLadders& game = odds.game();
  const int sides = game.rules().dice.sides;
  if (!game.rules().choice) {
    return refused("--throw is for a game with a choice. Add --choice, or --preset tactics.");
  }
  if (thrown.size() != 2 || std::ranges::min(thrown) < 1 || std::ranges::max(thrown) > sides) {
    return refused(fmt::format("--throw takes two faces from 1 to {}, like 1,2.", sides));
  }
  const Faces faces{thrown[0], thrown[1]};
  if (game.winner(position)) return refused("That game is won, so there is nothing to choose.");
  if (game.options(position, faces).empty()) {
    return refused(fmt::format("That throw offers no choice: it takes a {} to enter.", sides));
  }
  return odds.best_option(position, faces);
}

// The least of 1, 2, 5, 10, 20, 50... rolls to a bar that needs no more bars than fit.
int rolls_a_bar(int longest) {
  for (int power = 1;; power *= 10) {
    for (const int step : {power, 2 * power, 5 * power}) {
      if (step * most_bars >= longest) return step;
    }
  }
}

void print_lengths(const Variant& variant) {
  const std::vector<double> chances = length_distribution(variant);
  const int step = rolls_a_bar(static_cast<int>(chances.size()) - 1);
  std::vector<double> bars((chances.size() - 2) / step + 1);
  const std::vector<double> all = length_distribution(variant, 0.99999);
  for (std::size_t rolls = 1; rolls < all.size() && (rolls - 1) / step < bars.size(); ++rolls) {
    bars[(rolls - 1) / step] += all[rolls];
  }
  const double tallest = std::ranges::max(bars);
  const auto print_bar = [&](const std::string& label, double chance) {
    print_line(fmt::format("{:>11} {:5.1f}% {}", label, chance * 100,
                           bar(std::min(chance / tallest, 1.0), bar_width)));
  };
  print_line("\n      Rolls  Games");
  for (int last = step; const double chance : bars) {
    print_bar(step == 1 ? std::to_string(last) : fmt::format("{}-{}", last - step + 1, last),
              chance);
    last += step;
  }
  print_bar("more", std::max(1 - std::reduce(bars.begin(), bars.end()), 0.0));
}

void print_influences(const Variant& variant) {
  std::vector<Influence> jumps = influences(variant);
  jumps.resize(std::min(jumps.size(), most_influences));
  if (!jumps.empty()) print_line("\nWhat matters most:");
  for (const Influence& jump : jumps) {
    const std::string effect =
        std::isinf(jump.rolls) ? "is needed to finish at all"
                               : fmt::format("{} {:.1f} rolls", jump.rolls > 0 ? "adds" : "saves",
                                             std::abs(jump.rolls));
    print_line(fmt::format("  {:6} {:>3} → {:<3} {}", jump.to < jump.from ? "Snake" : "Ladder",
                           number(jump.from), number(jump.to), effect));
  }
}

void print_wins(const Position& position, const std::vector<double>& wins, const Odds& odds) {
  const bool choice = odds.game().rules().choice;
  print_line(fmt::format("\nChances to win, with seat {} to roll{}{}:", number(position.next),
                         choice ? " and hard play by all" : "",
                         odds.exact(wins.size()) ? ""
                         : choice                ? " (estimated to within 1%)"
                                                 : " (with collisions, estimated to within 1%)"));
  for (std::size_t seat = 0; seat < wins.size(); ++seat) {
    print_line(fmt::format("  Seat {} on {:<3} {:5.1f}% {}", seat + 1,
                           number(position.pieces[seat].square), wins[seat] * 100,
                           bar(wins[seat], bar_width)));
  }
}

}  // namespace

Outcome run_odds(const OddsOptions& options) {
  const auto variant = choose_variant(options.board, "classic");
  if (!variant) return tl::unexpected{variant.error()};
  const auto position = position_from(options);
  if (!position) return tl::unexpected{position.error()};
  const Odds odds{*variant};
  const auto wins = odds.win(*position);
  if (!wins) return refused(wins.error().message);

  std::optional<int> best;
  if (options.thrown) {
    const auto found = best_for(*options.thrown, odds, *position);
    if (!found) return tl::unexpected{found.error()};
    best = *found;
  }

  const Length length = length_of(*variant);
  const GameLength game = game_length(odds, static_cast<int>(wins->size()));
  if (options.json) {
    print_line(
        fmt::format(R"({{"mean_rolls":{},"median_rolls":{},"min_rolls":{},"win":[{}],"exact":{},)"
                    R"("game_rolls":{},"game_rolls_exact":{}{}}})",
                    length.mean_rolls, length.median_rolls, length.min_rolls, fmt::join(*wins, ","),
                    odds.exact(wins->size()), game.mean_rolls, game.exact,
                    best ? fmt::format(R"(,"best":{})", *best) : ""));
    return {};
  }
  print_line(fmt::format("{}: {}", title_of(variant->board), summary_of(variant->rules)));
  print_line(fmt::format("\nA lone piece {}needs {:.4f} rolls on average.",
                         variant->rules.choice ? "that chooses well " : "", length.mean_rolls));
  print_line(
      fmt::format("Half of all games take at most {} (the median), and the shortest takes {}.",
                  length.median_rolls, length.min_rolls));
  print_line(fmt::format("A whole game of {} players takes {} rolls in all, on average.",
                         wins->size(),
                         game.exact ? fmt::format("{:.4f}", game.mean_rolls)
                                    : fmt::format("about {:.0f}", game.mean_rolls)));
  print_lengths(*variant);
  print_influences(*variant);
  print_wins(*position, *wins, odds);
  if (best) {
    print_line(
        fmt::format("\nWith {}, a hard bot moves {}.", fmt::join(*options.thrown, " and "), *best));
  }
  return {};
}

}  // namespace ladders
