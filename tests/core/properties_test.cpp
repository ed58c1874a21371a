// What holds on every board, under every rule. RC_PARAMS="max_success=2000" tries more of them.
#include <rapidcheck.h>

#include <cmath>

#include "core/game/random.hpp"
#include "core/odds/bots.hpp"
#include "core/odds/length.hpp"
#include "core/odds/odds.hpp"
#include "core/odds/race.hpp"
#include "tests/core/given.hpp"
#include "tests/core/random_variant.hpp"
#include "tests/support/catch.hpp"

namespace ladders::testing {
namespace {

template <class Property>
void for_all(Property property) {
  const bool holds = rc::check(std::move(property));
  CHECK(holds);
}

std::uint32_t any_seed() {
  return *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
}

Variant any_variant(bool (*wanted)(const Variant&) = [](const Variant&) { return true; }) {
  for (std::uint32_t seed = any_seed();; ++seed) {
    Variant variant = random_variant(seed);
    if (!wanted(variant)) continue;
    RC_LOG() << board_yaml(variant);
    return variant;
  }
}

Chooser any_choice(const SnakesAndLadders& game, Random& random) {
  return bot(BotLevel::easy, game, nullptr, std::ref(random));
}

// One that real play has reached, owed turns and all.
Position any_position(const SnakesAndLadders& game, Random& random) {
  std::vector<Position> seen;
  game.play(opening(random.between(min_seats, max_seats)), std::ref(random),
            any_choice(game, random), [&](const Position& before, const Move&) {
              if (before.places.empty()) seen.push_back(before);
            });
  return seen[random.bits() % seen.size()];
}

double throws_of(Dice dice) { return std::pow(dice.sides, dice.count); }

// The chances after the next roll, averaged over every way that the dice can fall.
std::vector<double> wins_a_roll_later(const SnakesAndLadders& game, const Odds& odds,
                                      const Position& position) {
  const double throws = throws_of(
      {game.dice_from(position.pieces[index(position.next)].square), game.rules().dice.sides});
  std::vector<double> mean(position.pieces.size());
  for (int thrown = 0; thrown < throws; ++thrown) {
    Position after = position;
    int digits = thrown;
    const Die die = [&](int sides) { return std::exchange(digits, digits / sides) % sides + 1; };
    game.take_turn(after, die, bot(BotLevel::hard, game, &odds));
    const std::vector<double> wins = odds.win(after).value();
    for (std::size_t seat = 0; seat < wins.size(); ++seat) mean[seat] += wins[seat] / throws;
  }
  return mean;
}

Position played_out(const SnakesAndLadders& game, Position position, Random& random,
                    const Chooser& choose = {}) {
  return game.play(std::move(position), std::ref(random), choose, [](auto&, auto&) {});
}

// Of equal options it may take another than the chain does.
Chooser fewest_rolls_of(const SnakesAndLadders& game) {
  const Chain chain = chain_of(game);
  return [&game, states = chain.states, to_go = rolls_to_go(chain)](const Position& position,
                                                                    const Faces& faces) {
    const Alternatives all = alternatives_of(game, position.mover().square, position.run, faces);
    const auto left = [&](const Transition& each) { return to_go[states.after(each)]; };
    return distances_of(faces)[std::ranges::min_element(all, {}, left) - all.begin()];
  };
}

}  // namespace

TEST_CASE("Pieces stay on the board, and a move's steps tell all that changed", "[properties]") {
  for_all([] {
    const Variant variant = any_variant();
    const SnakesAndLadders game(variant);
    Random random(any_seed());
    Position position = opening(random.between(min_seats, max_seats));
    auto followed = position.pieces;
    while (!game.over(position)) {
      const Move move = game.take_turn(position, std::ref(random), any_choice(game, random));
      Piece& piece = followed[index(move.seat)];
      for (const Step& step : move.steps) {
        RC_ASSERT(step.square >= start_square && step.square <= game.last());
        (step.kind == Step::Kind::bump ? followed[index(step.bumped)] : piece).square = step.square;
        if (step.kind == Step::Kind::miss) piece.owes_turn = true;
      }
      for (const Seat seat : move.skipped) followed[index(seat)].owes_turn = false;
      RC_ASSERT(followed == position.pieces);
      RC_ASSERT(!game.snake_at(piece.square) && !game.ladder_at(piece.square));
      RC_ASSERT(move.next.has_value() != game.over(position));
      if (move.next) RC_ASSERT(!followed[index(*move.next)].owes_turn);
      if (move.next) RC_ASSERT(followed[index(*move.next)].square != game.last());
      if (variant.rules.collisions && piece.square != start_square && piece.square != game.last()) {
        RC_ASSERT(std::ranges::count(followed, piece.square, &Piece::square) == 1);
      }
    }
  });
}

TEST_CASE("The estimate's race follows the game, roll for roll", "[properties]") {
  for_all([] {
    const SnakesAndLadders game(any_variant());
    Random random(any_seed());
    Position position = opening(random.between(min_seats, max_seats));
    Race race(position);
    while (true) {
      const Faces faces = game.roll(position, std::ref(random));
      const Distances options = game.options(position, faces);
      const Alternatives all = alternatives_of(game, Square{race.square()}, position.run, faces);
      const std::size_t taken = random.bits() % all.size();
      const Transition transition = all[taken];
      game.move(position, faces, options.empty() ? 0 : options.at(taken));
      RC_ASSERT(game.winner(position).has_value() == (Square{transition.to} == game.last()));
      if (game.winner(position) || game.over(position)) break;
      if (race.is_in_the_way(transition)) race.bump(transition);
      race.move(transition);
      RC_ASSERT(race == Race(position));
      RC_ASSERT(race.position().pieces == position.pieces);
      RC_ASSERT(race.next() == index(position.next));
    }
  });
}

TEST_CASE("A written board reads back the same", "[properties]") {
  for_all([] {
    const Variant variant = any_variant();
    RC_ASSERT(board(any_seed() % 2 == 0 ? board_yaml(variant) : board_json(variant)) == variant);
  });
}

TEST_CASE("Exact chances are the mean of those a roll later", "[properties]") {
  for_all([] {
    const Variant variant = any_variant([](const Variant& one) {
      return !one.rules.collisions && !one.rules.choice && throws_of(one.rules.dice) <= 36;
    });
    const SnakesAndLadders game(variant);
    const Odds odds(variant);
    Random random(any_seed());
    const Position position = any_position(game, random);
    const std::vector<double> now = odds.win(position).value();
    const std::vector<double> later = wins_a_roll_later(game, odds, position);
    double total = 0;
    for (std::size_t seat = 0; seat < now.size(); ++seat) {
      RC_ASSERT(std::abs(now[seat] - later[seat]) < 1e-8);
      total += now[seat];
    }
    RC_ASSERT(std::abs(total - 1) < 1e-8);
  });
}

TEST_CASE(
    "In a solved game no option is better than the one taken, and the chances hold a roll later",
    "[properties]") {
  for (int boards = 0, seed = 0; boards < 12; ++seed) {
    const Variant variant = random_variant(seed);
    if (!variant.rules.choice || variant.board.size() > 30) continue;
    ++boards;
    INFO(board_yaml(variant));
    const Odds odds(variant);
    const SnakesAndLadders& game = odds.game();
    REQUIRE(odds.exact(2));
    Random random(seed);
    Position position = opening(2);
    while (!game.winner(position) && position.rolls < 20) {
      CHECK(odds.win(position).value()[0] ==
            Approx(wins_a_roll_later(game, odds, position)[0]).margin(1e-7));
      const Faces faces = game.roll(position, std::ref(random));
      const auto chance_after = [&](int distance) {
        Position after = position;
        game.move(after, faces, distance);
        return odds.win(after).value()[index(position.next)];
      };
      const Distances options = game.options(position, faces);
      for (const int distance : options) {
        CHECK(chance_after(distance) <= chance_after(odds.best_option(position, faces)) + 1e-9);
      }
      game.move(position, faces, options.empty() ? 0 : any_choice(game, random)(position, faces));
    }
  }
}

TEST_CASE("A whole game's solved length agrees with simulated play", "[properties]") {
  constexpr int games = 30;
  double excess_rolls = 0;
  double variance = 0;
  for_all([&] {
    const Variant variant =
        any_variant([](const Variant& one) { return !one.rules.collisions && !one.rules.choice; });
    const SnakesAndLadders game(variant);
    Random random(any_seed());
    const int seats = random.between(min_seats, max_seats);
    const double mean = mean_game_rolls(chain_of(game), seats, variant.rules.places);
    for (int played = 0; played < games; ++played) {
      const double excess = played_out(game, opening(seats), random).rolls / mean - 1;
      excess_rolls += excess;
      variance += excess * excess;
    }
  });
  CHECK(std::abs(excess_rolls) < 6 * std::sqrt(variance));
}

// Each board gets too few games to show a small error, so errors are summed over the boards.
// A true solver stays within six standard errors in all but one run in millions.
TEST_CASE("The solved length agrees with simulated play", "[properties]") {
  constexpr int games = 60;
  double excess_rolls = 0;
  double variance = 0;
  for_all([&] {
    const Variant variant = any_variant();
    const SnakesAndLadders game(variant);
    const Chooser choose = fewest_rolls_of(game);
    const Length length = length_of(variant);
    Random random(any_seed());
    for (int played = 0; played < games; ++played) {
      const int rolls = played_out(game, opening(1), random, choose).rolls;
      RC_ASSERT(rolls >= length.min_rolls || variant.rules.choice);
      const double excess = rolls / length.mean_rolls - 1;
      excess_rolls += excess;
      variance += excess * excess;
    }
  });
  CHECK(std::abs(excess_rolls) < 6 * std::sqrt(variance));
}

TEST_CASE("Chances agree with simulated play, with and without collisions", "[properties]") {
  constexpr int games = 10'000;
  for (const char* collisions : {"false", "true"}) {
    const Variant variant =
        board(std::string("{size: 16, dice: 2d3, double_move: doubles, extra_turn: top, "
                          "snakes: {14: 3}, ladders: {2: 8}, missed_turn_squares: [8, 11], "
                          "extra_turn_squares: [5], collisions: ") +
              collisions + "}");
    const SnakesAndLadders game(variant);
    Position position = at({11, 7, 4}, 2);
    position.pieces[0].owes_turn = true;
    Random random(1);
    std::vector<double> won(3);
    for (int played = 0; played < games; ++played) {
      won[index(game.winner(played_out(game, position, random)).value())] += 1.0 / games;
    }
    const std::vector<double> wins = Odds(variant).win(position).value();
    for (std::size_t seat = 0; seat < 3; ++seat)
      CHECK(wins[seat] == Approx(won[seat]).margin(0.015));
  }
}

}  // namespace ladders::testing
