// `ladders arena`: many games between bots, and how they came out.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

#include "client-cli/arena/match.hpp"
#include "client-cli/arena/private_server.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/screen/interrupt.hpp"
#include "client-cli/screen/words.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t matches_at_once = 4;
// The run stops once a program has spoilt this many games, and more than it has finished.
constexpr int most_faults = 3;
constexpr auto between_reports = 10s;
constexpr std::size_t longest_name = 40;

// All by player, in the order given.
struct Standings {
  explicit Standings(std::size_t players) : wins(players), faults(players) {}

  // The players move up one seat each game, so they take turns to start.
  std::size_t player_in(Seat seat, int game) const { return (index(seat) + game) % wins.size(); }

  void count(std::optional<Seat> winner, int game) {
    ++games;
    if (winner) ++wins[player_in(*winner, game)];
  }

  // A game that it spoilt counts against it, so that it gains nothing by giving up.
  int games_of(std::size_t player) const { return games + faults[player]; }

  // Those that were played to their end.
  int games = 0;
  std::vector<int> wins;
  std::vector<int> faults;
};

// Wilson's score interval, at 95%.
std::pair<double, double> interval(int wins, int games) {
  if (games == 0) return {0, 1};
  constexpr double z = 1.959964;
  const double middle = (wins + z * z / 2) / (games + z * z);
  const double spread = z *
                        std::sqrt(static_cast<double>(wins) * (games - wins) / games + z * z / 4) /
                        (games + z * z);
  return {std::max(middle - spread, 0.0), std::min(middle + spread, 1.0)};
}

void play_here(const ArenaOptions& options, const Variant& variant, Random seeds,
               Standings& standings) {
  const SnakesAndLadders game{variant};
  std::optional<Odds> odds;
  if (variant.rules.choice &&
      std::ranges::count(options.players, std::optional{BotLevel::hard}, level_named) > 0) {
    odds.emplace(variant);
  }
  std::vector<Chooser> bots;
  bots.reserve(options.players.size());
  for (const std::string& player : options.players) {
    bots.push_back(
        bot(level_named(player).value(), game, odds ? &*odds : nullptr, Random{seeds.bits()}));
  }
  for (int played = 0; played < options.games && interruption() == 0; ++played) {
    const auto choose = [&](const Position& position, const Faces& faces) {
      return bots[standings.player_in(position.next, played)](position, faces);
    };
    const Position end = game.play(opening(static_cast<int>(bots.size())), Random{seeds.bits()},
                                   choose, [](const Position&, const Move&) {});
    standings.count(game.winner(end), played);
  }
}

// Fails if the run cannot go on.
Outcome count_match(const MatchResult& result, int game, const ArenaOptions& options,
                    Standings& standings) {
  if (result.trouble.empty()) {
    standings.count(result.winner, game);
    return {};
  }
  if (!result.culprit) return failed(result.trouble);
  const std::size_t player = standings.player_in(*result.culprit, game);
  remark(fmt::format("Game {}: player {} ({}) {}", game + 1, player + 1,
                     excerpt(options.players[player], longest_name), result.trouble));
  const int faults = ++standings.faults[player];
  if (faults < most_faults || faults <= standings.games) return {};
  return failed(
      fmt::format("Player {} has spoilt {} games, so the run stops.", player + 1, faults));
}

Outcome play_online(const ArenaOptions& options, const Variant& variant, Random seeds,
                    Standings& standings) {
  std::optional<PrivateServer> own_server;
  if (!options.server) own_server.emplace();
  const auto as_failure = [](std::string why) { return failed(std::move(why)).value(); };
  const auto server =
      own_server ? own_server->address().map_error(as_failure) : choose_server(options.server);
  if (!server) return tl::unexpected{server.error()};

  std::vector<Contestant> by_seat;
  for (const std::string& player : options.players) {
    const std::optional<BotLevel> level = level_named(player);
    by_seat.push_back(
        {level ? std::make_shared<Autopilot>(*level, seeds.bits()) : nullptr, player});
    if (level) by_seat.back().autopilot->prepare(variant);
  }
  Network network;
  Clock::time_point reported_at = Clock::now();
  std::map<int, Match> matches;
  for (int begun = 0; (begun < options.games || !matches.empty()) && interruption() == 0;) {
    if (begun < options.games && matches.size() < matches_at_once) {
      matches.try_emplace(begun++, network, *server, variant, by_seat,
                          1s * options.timeout_seconds);
      std::ranges::rotate(by_seat, by_seat.begin() + 1);
    }
    network.wait(5ms);
    if (isatty(STDERR_FILENO) == 1 && Clock::now() - reported_at > between_reports) {
      reported_at = Clock::now();
      remark(fmt::format("{} of {} games so far.", standings.games, options.games));
    }
    for (auto match = matches.begin(); match != matches.end();) {
      const std::optional<MatchResult> result = match->second.advance();
      if (!result) {
        ++match;
        continue;
      }
      if (Outcome counted = count_match(*result, match->first, options, standings); !counted) {
        return counted;
      }
      match = matches.erase(match);
    }
  }
  return {};
}

void print_json(const Standings& standings) {
  std::vector<std::string> intervals;
  for (std::size_t player = 0; const int wins : standings.wins) {
    const auto [low, high] = interval(wins, standings.games_of(player++));
    intervals.push_back(fmt::format("[{:.4f},{:.4f}]", low, high));
  }
  print_line(fmt::format(R"({{"games":{},"wins":[{}],"intervals":[{}],"faults":[{}]}})",
                         standings.games, fmt::join(standings.wins, ","), fmt::join(intervals, ","),
                         fmt::join(standings.faults, ",")));
}

void print_table(const ArenaOptions& options, const Variant& variant, const Standings& standings) {
  print_line(fmt::format("{} of {}.", counted(standings.games, "game"), title_of(variant.board)));
  print_line("    Wins   Share    95% interval  Player");
  for (std::size_t player = 0; const int wins : standings.wins) {
    const int games = standings.games_of(player);
    const auto [low, high] = interval(wins, games);
    const int faults = standings.faults[player];
    print_line(fmt::format("{:8} {:6.1f}% {:5.1f} to {:5.1f}%  {}{}", wins,
                           100.0 * wins / std::max(games, 1), 100 * low, 100 * high,
                           excerpt(options.players[player++], longest_name),
                           faults > 0 ? fmt::format(" (spoilt {})", counted(faults, "game")) : ""));
  }
}

}  // namespace

Outcome run_arena(const ArenaOptions& options) {
  const int players = static_cast<int>(options.players.size());
  if (players < min_seats || players > max_seats) {
    return refused(
        fmt::format("Give {} to {} players, not {}: easy, normal, hard, or a command in "
                    "quotes.",
                    min_seats, max_seats, players));
  }
  auto variant = choose_variant(options.board, "tactics");
  if (!variant) return tl::unexpected{variant.error()};
  variant->rules.first_player = FirstPlayer::first_seat;

  catch_interruptions();
  const Random seeds{options.board.seed.value_or(std::random_device{}())};
  Standings standings{options.players.size()};
  const auto is_level = [](const std::string& player) { return level_named(player).has_value(); };
  Outcome outcome;
  if (options.server || !std::ranges::all_of(options.players, is_level)) {
    outcome = play_online(options, *variant, seeds, standings);
  } else {
    play_here(options, *variant, seeds, standings);
  }
  const bool was_spoilt = std::ranges::max(standings.faults) > 0;
  if (!outcome && standings.games == 0 && !was_spoilt) return outcome;
  options.json ? print_json(standings) : print_table(options, *variant, standings);
  return outcome && was_spoilt ? failed({}) : outcome;
}

}  // namespace ladders
