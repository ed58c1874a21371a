// The files in tests/cases, whose answers come from a separate model of the rules.
#include <yaml-cpp/yaml.h>

#include <boost/algorithm/hex.hpp>

#include "core/game/fair_dice.hpp"
#include "core/odds/length.hpp"
#include "core/odds/odds.hpp"
#include "core/wire/convert.hpp"
#include "core/wire/json.hpp"
#include "tests/core/given.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ladders::testing {
namespace {

YAML::Node cases(const std::string& name) {
  const YAML::Node all = YAML::Load(contents(fixture("cases") / name));
  REQUIRE(all.size() > 0);
  return all;
}

// Its numbers are in quotes, which the schema's JSON mapping allows.
std::string json_of(const YAML::Node& node) {
  YAML::Emitter json;
  json.SetStringFormat(YAML::DoubleQuoted);
  json << node;
  return json.c_str();
}

std::string bytes_of(const YAML::Node& digits) { return boost::algorithm::unhex(digits.Scalar()); }

}  // namespace

TEST_CASE("The cases of moves", "[cases]") {
  const std::string file = GENERATE("moves.json", "house-rules.json");
  for (const auto& one : cases(file)) {
    INFO(one["name"].Scalar());
    const SnakesAndLadders game(board(json_of(one["board"])));
    const auto rolls = one["rolls"].as<std::vector<int>>();
    std::size_t thrown = 0;
    const Die die = [&](int) { return rolls.at(thrown++); };
    std::size_t chosen = 0;
    const Chooser choose = [&](const auto&, const auto&) {
      return one["choices"][chosen++].as<int>();
    };
    Position position = opening(one["players"].as<int>());
    for (const auto& written : one["moves"]) {
      v1::Move expected;
      REQUIRE(from_json(json_of(written), expected));
      const Move move = game.take_turn(position, die, choose);
      REQUIRE(to_json(to_proto(move)) == to_json(expected));
      CHECK(from_proto(expected) == move);
    }
    CHECK(thrown == rolls.size());
    if (!one["places"]) continue;
    CHECK(std::ranges::equal(position.places, one["places"].as<std::vector<int>>(), {},
                             [](Seat seat) { return number(seat); }));
  }
}

TEST_CASE("The cases of dice", "[cases]") {
  for (const auto& one : cases("dice.json")) {
    const std::string secret = bytes_of(one["secret"]);
    std::string stirs;
    for (const auto& entropy : one["entropy"]) stirs += bytes_of(entropy);
    CHECK(hex(sha256(secret)) == one["commitment"].Scalar());
    CHECK(game_id(sha256(secret)) == one["commitment"].Scalar().substr(0, 32));
    CHECK(draw(secret, stirs, roulette_draw, one["seats"].as<int>()) == one["roulette"].as<int>());
    std::uint32_t k = roulette_draw;
    for (const auto& face : one["faces"]) {
      CHECK(draw(secret, stirs, ++k, one["sides"].as<int>()) == face.as<int>());
    }
  }
}

TEST_CASE("The cases of odds", "[cases]") {
  for (const auto& one : cases("odds.json")) {
    INFO(one["name"].Scalar());
    const Variant variant = board(json_of(one["board"]));
    const Length length = length_of(variant);
    CHECK(std::abs(length.mean_rolls - one["mean_rolls"].as<double>()) < 1e-6);
    CHECK(length.median_rolls == one["median_rolls"].as<int>());
    CHECK(length.min_rolls == one["min_rolls"].as<int>());

    Position position{.next = Seat{one["next"].as<int>()}};
    for (const auto& square : one["at"]) position.pieces.push_back({Square{square.as<int>()}});
    const std::vector<double> wins = Odds(variant).win(position).value();
    REQUIRE(wins.size() == one["win"].size());
    for (std::size_t seat = 0; seat < wins.size(); ++seat) {
      CHECK(std::abs(wins[seat] - one["win"][seat].as<double>()) < 1e-6);
    }
  }
}

TEST_CASE("The cases of odds under a choice and the house rules", "[cases]") {
  std::map<std::string, Odds> solved;
  for (const auto& one : cases("choice-odds.json")) {
    INFO(one["name"].Scalar());
    const Variant variant = board(json_of(one["board"]));
    CHECK(std::abs(length_of(variant).mean_rolls - one["mean_rolls"].as<double>()) < 1e-6);
    if (!one["at"]) continue;
    const Odds& odds = solved.try_emplace(json_of(one["board"]), variant).first->second;
    const Position position = at({one["at"][0].as<int>(), one["at"][1].as<int>()});
    CHECK(odds.exact(2));
    CHECK(std::abs(odds.win(position).value()[0] - one["win"][0].as<double>()) < 1e-6);
    CHECK(odds.best_option(position, {one["throw"][0].as<int>(), one["throw"][1].as<int>()}) ==
          one["best"].as<int>());
  }
}

}  // namespace ladders::testing
