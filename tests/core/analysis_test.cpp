#include "server/analysis/analysis.hpp"

#include "core/boards/layout.hpp"
#include "core/wire/convert.hpp"
#include "core/wire/json.hpp"
#include "tests/core/given.hpp"
#include "tests/support/catch.hpp"

namespace ladders::testing {
namespace {

template <class Message>
Message parsed(const std::string& json) {
  Message message;
  REQUIRE(from_json(json, message));
  return message;
}

v1::BoardReport report_on(const std::string& query) {
  return judge_board(parsed<v1::BoardQuery>(query));
}

v1::OddsQuery odds_query(const Variant& variant, const std::string& positions = "") {
  auto query = parsed<v1::OddsQuery>(R"({"positions": [)" + positions + "]}");
  *query.mutable_board() = to_proto(variant.board);
  *query.mutable_rules() = to_proto(variant.rules);
  return query;
}

}  // namespace

TEST_CASE("A report gives the board, its length and a file of it", "[advice]") {
  const v1::BoardReport report = report_on(R"({"board": {"columns": 4, "rows": 4,
      "ladders": [{"from": 2, "to": 16}, {"from": 3, "to": 16}]}, "rules": {"sides": 2}})");
  CHECK_FALSE(report.has_problem());
  CHECK(report.length().mean_rolls() == Approx(1.5));
  CHECK(report.length().median_rolls() == 1);
  CHECK(report.length().min_rolls() == 1);
  CHECK(board(report.file()) == from_proto(report.board(), report.rules()).value());
}

TEST_CASE("Rules in a query replace all those of its source", "[advice]") {
  CHECK(report_on(R"({"preset": "party"})").rules().collisions());
  const v1::BoardReport report = report_on(R"({"preset": "party", "rules": {"sides": 8}})");
  CHECK(from_proto(report.board(), report.rules()).value().rules == Rules{.dice = {1, 8}});
}

TEST_CASE("A recipe is generated", "[advice]") {
  const v1::BoardReport report = report_on(R"({"recipe": {"size": 42, "seed": 3, "rolls": 20}})");
  CHECK(report.board().columns() == 7);
  CHECK(report.length().mean_rolls() == Approx(20).margin(2));
}

TEST_CASE("A recipe's special squares are kept, and no jump touches one", "[advice]") {
  for (int seed = 0; seed < 8; ++seed) {
    auto query = parsed<v1::BoardQuery>(R"({"recipe": {"size": 42, "rolls": 25,
        "extraTurnSquares": [9, 10, 11, 12, 23], "missedTurnSquares": [24, 25, 30, 31, 40]}})");
    query.mutable_recipe()->set_seed(seed);
    const v1::BoardReport report = judge_board(query);
    REQUIRE_FALSE(report.has_problem());
    const Board made = board(report.file()).board;
    const Board marked =
        board(
            "{extra_turn_squares: [9, 10, 11, 12, 23], missed_turn_squares: [24, 25, 30, 31, 40]}")
            .board;
    CHECK(made.extra_turn_squares == marked.extra_turn_squares);
    CHECK(made.missed_turn_squares == marked.missed_turn_squares);
    for (const auto& jumps : {made.snakes, made.ladders}) {
      for (const auto& [from, to] : jumps) {
        CHECK_FALSE((is_special(marked, from) || is_special(marked, to)));
      }
    }
    CHECK(report.length().mean_rolls() == Approx(25).margin(2.5));
  }
}

TEST_CASE("A recipe's bad special squares are a problem", "[advice]") {
  const auto problem = [](const std::string& fields, const std::string& rules = "{}") {
    return report_on(R"({"recipe": {)" + fields + R"(}, "rules": )" + rules + "}").problem();
  };
  const v1::Problem beyond = problem(R"("size": 42, "extraTurnSquares": [50])");
  CHECK(beyond.square() == 50);
  CHECK(beyond.message().ends_with("off the board, which runs from 1 to 42."));
  CHECK(problem(R"("missedTurnSquares": [100])").message().ends_with("it is the last square."));
  CHECK(problem(R"("extraTurnSquares": [7], "missedTurnSquares": [7])").square() == 7);
  CHECK(problem(R"("size": 16, "extraTurnSquares": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])")
            .message()
            .starts_with("The special squares leave no room"));
  CHECK(problem(R"("extraTurnSquares": [94])", R"({"dice": 6})")
            .message()
            .starts_with("Square 94 needs a snake"));
}

TEST_CASE("A table that does not fit says how many squares it needs", "[advice]") {
  const auto problem = [](const std::string& content, const std::string& name = "class.csv") {
    v1::BoardQuery query;
    query.mutable_file()->set_name(name);
    query.mutable_file()->set_content(content);
    return judge_board(query).problem();
  };
  CHECK(problem("74,104\n3,127").squares_needed() == 127);
  CHECK(problem("74,104\n3,127").message().ends_with("in a terminal, add --size 128."));
  // No snake starts on the last square.
  CHECK(problem("110,9").squares_needed() == 111);
  CHECK(problem("3,400").squares_needed() == 400);
  CHECK(problem("3,401").squares_needed() == 0);
  CHECK(problem("2147483647,9").squares_needed() == 0);
  CHECK(problem("38,0").squares_needed() == 0);
  CHECK(problem("ladders: {74: 104}", "class.yaml").squares_needed() == 0);
}

TEST_CASE("A file's notes and faults are reported", "[advice]") {
  v1::BoardQuery query;
  query.mutable_file()->set_name("class.csv");
  query.mutable_file()->set_content("Our board\n38,9\n");
  CHECK(judge_board(query).notes_size() == 1);
  query.mutable_file()->mutable_content()->append("74,104\n");
  const v1::BoardReport report = judge_board(query);
  CHECK_FALSE(report.has_board());
  CHECK(report.problem().square() == 74);
  CHECK(report.problem().line() == 3);
  query.mutable_file()->set_columns(10);
  query.mutable_file()->set_rows(11);
  CHECK(judge_board(query).board().rows() == 11);
}

TEST_CASE("A bad query is a problem with a cause", "[advice]") {
  const auto problem = [](const std::string& query) {
    return report_on(query).problem().message();
  };
  CHECK(problem("{}").starts_with("Give a preset"));
  CHECK(problem(R"({"preset": "chess"})").starts_with("There is no such preset"));
  CHECK(problem(R"({"recipe": {"size": 43}})").ends_with("42 and 44."));
  CHECK(problem(R"({"recipe": {"columns": 4294967295}})").starts_with("A board has 4 to 20"));
  CHECK(problem(R"({"board": {"snakes": [{"from": 9, "to": 1}, {"from": 9, "to": 2}]}})") ==
        "Two different jumps start on square 9.");
}

TEST_CASE("The odds_cache answers each position in order", "[advice]") {
  const auto report =
      OddsCache().answer(odds_query(board("{size: 16, dice: d2}"),
                                    R"({"squares": [15, 15]}, {"squares": [15, 15], "owing": [1]},
                    {"squares": [15, 15, 15], "next": 2})"));
  REQUIRE(report.value().chances_size() == 3);
  CHECK(report->exact());
  CHECK(report->chances(0).win(0) == Approx(2.0 / 3));
  CHECK(report->chances(1).win(0) == Approx(1.0 / 3));
  CHECK(report->chances(2).win(0) == Approx(1.0 / 7));
}

TEST_CASE("The odds_cache refuses what cannot be", "[advice]") {
  const auto refusal = [](const std::string& positions, const Variant& variant = {}) {
    const auto report = OddsCache().answer(odds_query(variant, positions));
    return report ? "none" : report.error().why.message;
  };
  CHECK(refusal(R"({"squares": [1]})").ends_with("not 1."));
  CHECK(refusal(R"({"squares": [1, 2, 3, 4, 5]})").ends_with("not 5."));
  CHECK(refusal(R"({"squares": [1, 2], "owing": [0]})").starts_with("Seat 0 cannot owe"));
  CHECK(refusal(R"({"squares": [1, 2], "owing": [3]})").starts_with("Seat 3 cannot owe"));
  CHECK(refusal(R"({"squares": [1, 4294967295]})").ends_with("ends at 100."));
  CHECK(refusal("", {.board = {.rows = 21}}).ends_with("not 21."));
  std::string many = "{}";
  for (int more = 0; more < 64; ++more) many += ",{}";
  CHECK(refusal(many).ends_with("not 65."));
}

TEST_CASE("Estimates that a refused query finished are not made again", "[advice]") {
  // Each estimate here takes some 3,000 rolls.
  OddsCache odds_cache(4'500);
  const v1::OddsQuery query =
      odds_query(board("{size: 16, dice: d2, collisions: true, ladders: {1: 15, 2: 16}}"),
                 R"({"squares": [0, 0]}, {"squares": [0, 0], "next": 2})");
  CHECK_FALSE(odds_cache.answer(query));
  CHECK_FALSE(odds_cache.answer(query).value().exact());
}

TEST_CASE("The odds_cache remembers at most 256 boards, whatever their names", "[advice]") {
  OddsCache odds_cache;
  Variant variant = board("{size: 16, collisions: true}");
  for (const char* name : {"One", "Another"}) {
    variant.board.name = name;
    REQUIRE(odds_cache.answer(odds_query(variant)));
  }
  CHECK(odds_cache.boards_remembered() == 1);
  for (int bits = 1; bits < 300; ++bits) {
    variant.board.extra_turn_squares.clear();
    for (int bit = 0; bit < 9; ++bit) {
      if ((bits >> bit & 1) != 0) variant.board.extra_turn_squares.insert(Square{bit + 1});
    }
    REQUIRE(odds_cache.answer(odds_query(variant)));
  }
  CHECK(odds_cache.boards_remembered() == 256);
}

TEST_CASE("The odds_cache remembers fewer boards when they are big", "[advice]") {
  OddsCache odds_cache;
  Variant variant{.board = {.columns = 20, .rows = 20},
                  .rules = {.dice = {6, 20}, .overshoot = Overshoot::win, .collisions = true}};
  // Each takes 0.9 MiB of the 32.
  for (int square = 1; square <= 42; ++square) {
    variant.board.extra_turn_squares = {Square{square}};
    REQUIRE(odds_cache.answer(odds_query(variant)));
  }
  CHECK(odds_cache.boards_remembered() == 35);
}

}  // namespace ladders::testing
