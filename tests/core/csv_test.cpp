#include "core/csv.hpp"

#include "core/text_file.hpp"
#include "tests/support/catch.hpp"

namespace ladders::testing {
namespace {

// Each row's line and cells.
using Rows = std::vector<std::pair<int, std::vector<std::string>>>;

Rows rows(std::string_view bytes) {
  Rows all;
  for (const CsvRow& row : read_csv(text_of_file(bytes).value()))
    all.emplace_back(row.line, row.cells);
  return all;
}

}  // namespace

TEST_CASE("A row knows the line that it begins on", "[csv]") {
  CHECK(rows("a, b\r\n\r\n,\r\n\"c\r\nd\",\"say \"\"e\"\"\"\r\nf,") ==
        Rows{{1, {"a", "b"}}, {4, {"c\nd", "say \"e\""}}, {6, {"f", ""}}});
  CHECK(rows("").empty());
}

TEST_CASE("The separator is the one that divides the most rows", "[csv]") {
  CHECK(rows("a;b, c\nd;e, f") == Rows{{1, {"a", "b, c"}}, {2, {"d", "e, f"}}});
  CHECK(rows("a,b; c\nd,e") == Rows{{1, {"a", "b; c"}}, {2, {"d", "e"}}});
  CHECK(rows("\ta\t\tb") == Rows{{1, {"", "a", "", "b"}}});
  CHECK(rows("sep=,\na;b,c") == Rows{{2, {"a;b", "c"}}});
}

TEST_CASE("A stray quote takes in no other line", "[csv]") {
  CHECK(rows("\"Big\" day,1\n\"a,2\n5\" long,3") ==
        Rows{{1, {"\"Big\" day", "1"}}, {2, {"\"a", "2"}}, {3, {"5\" long", "3"}}});
}

TEST_CASE("What is written stays text in a spreadsheet", "[csv]") {
  CHECK(write_csv({{"=1+1", "a \"b\", c", ""}, {"-2", "+", "@x", "1=1"}}) ==
        "\uFEFF\"'=1+1\",\"a \"\"b\"\", c\",\"\"\r\n\"'-2\",\"'+\",\"'@x\",\"1=1\"\r\n");
}

}  // namespace ladders::testing
