#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "core/game/random.hpp"
#include "core/limits.hpp"
#include "core/questions/dealing.hpp"
#include "core/questions/file.hpp"
#include "core/questions/marking.hpp"
#include "core/wire/json.hpp"
#include "tests/core/given.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ladders::testing {
namespace {

using Lines = std::vector<std::string>;

// Each question as "text = right, right / wrong", and then each problem and note.
Lines read_as_lines(std::string_view file) {
  const v1::DeckReport report = read_deck(file);
  Lines lines;
  for (const v1::Question& each : report.items()) {
    lines.push_back(fmt::format("{} = {} / {}", each.text(), fmt::join(each.right(), ", "),
                                fmt::join(each.wrong(), ", ")));
  }
  for (const v1::DeckRemark& each : report.problems()) lines.push_back(describe(each));
  for (const v1::DeckRemark& each : report.notes())
    lines.push_back(fmt::format("note {}", each.line()));
  return lines;
}

bool passes_for(const char* right, const char* given) {
  v1::Question question;
  question.add_right(right);
  return is_right(question, given);
}

}  // namespace

TEST_CASE("One deck reads the same in every layout", "[questions]") {
  const char* name = GENERATE("aiken.txt", "blooket.csv", "gimkit.csv", "kahoot.csv", "own.csv");
  const v1::DeckReport report = read_deck(contents(fixture("cases/questions") / name));
  v1::Questions read, expected;
  *read.mutable_items() = report.items();
  REQUIRE(from_json(contents(fixture("cases/questions/expected.json")), expected));
  CHECK(to_json(read) == to_json(expected));
  CHECK(report.problems().empty());
}

TEST_CASE("A table is read as people type and paste it", "[questions]") {
  CHECK(read_as_lines("perro\tdog, hound\nقطة\tcat\n") ==
        Lines{"perro = dog, hound / ", "قطة = cat / "});
  CHECK(read_as_lines("7 x 8,56,54\n1,1\n") == Lines{"7 x 8 = 56 / 54", "1 = 1 / "});
  CHECK(read_as_lines("1,1,2\n2,4,5\n") == Lines{"1 = 1 / 2", "2 = 4 / 5"});
  CHECK(read_as_lines("1,Cat,gato\n2,Dog,perro\n") == Lines{"Cat = gato / ", "Dog = perro / "});
  CHECK(read_as_lines("Week 3\n,Cat,gato\n") == Lines{"Cat = gato / ", "note 1"});
  CHECK(read_as_lines("Question;Mauvaise réponse 1;Bonne réponse\nChat;dog;cat\n") ==
        Lines{"Chat = cat / dog"});
  CHECK(read_as_lines("题目,错误答案,正确答案\n猫,dog,cat\n") == Lines{"猫 = cat / dog"});
  CHECK(read_as_lines("Notes,Answer,Answer,Pregunta\nx,'-2,minus two,1-3\n") ==
        Lines{"1-3 = -2, minus two / "});
  CHECK(read_as_lines("Question,Option A,Option B,Option C,Correct\nOdd?,1,2,3,\"A, c\"\n") ==
        Lines{"Odd? = 1, 3 / 2"});
  CHECK(read_as_lines("Name a fruit, then a tree\nSing\n") ==
        Lines{"Name a fruit, then a tree =  / ", "Sing =  / "});
  CHECK(read_as_lines("Cat,gato\nSing\nDog,perro\n") ==
        Lines{"Cat = gato / ", "Sing =  / ", "Dog = perro / ", "note 2"});
}

TEST_CASE("A header's columns may be in any order, and one that is not known is noted",
          "[questions]") {
  CHECK(read_as_lines("Question,Answer 2,Answer 1,Correct\nOdd?,2,1,1.0\n") ==
        Lines{"Odd? = 1 / 2"});
  CHECK(read_as_lines("Question,Answer,Wrong,Checked\nOdd?,1,2,yes\n") ==
        Lines{"Odd? = 1 / 2", "note 1"});
  CHECK(read_as_lines("Frage,Antwort,Falsch\nOdd?,1,2\n") == Lines{"Odd? = 1 / 2", "note 1"});
}

TEST_CASE("A file that could be taken two ways is read the likelier, or with a note",
          "[questions]") {
  CHECK(read_as_lines("Question,Option A,Option B,Answer\n1+1?,2,3,2\n") == Lines{"1+1? = 2 / 3"});
  CHECK(read_as_lines("Question,Answer 1,Answer 2,Correct\n1+2?,2,3,2\n") == Lines{"1+2? = 3 / 2"});
  CHECK(read_as_lines("Question,A,B,Answer\nFrance?,Rome,Paris,B\n") ==
        Lines{"France? = Paris / Rome"});
  CHECK(read_as_lines("Prompt: Sing\n") == Lines{"Prompt: Sing =  / "});
  CHECK(read_as_lines("Question,Answer\n10 x 100?,1,000\n") ==
        Lines{"10 x 100? = 1 / 000", "note 2"});
  CHECK(read_as_lines("Question,Answer 1,Answer 2\nOdd?,1,2\n") == Lines{"Odd? = 1 / 2", "note 1"});
  CHECK(read_as_lines("up,down\nfront,back\n") == Lines{"up = down / ", "front = back / "});
}

TEST_CASE("What cannot be read is named by its line", "[questions]") {
  CHECK(read_as_lines("Cat,gato\n,perro\nBird,,pez\nFish,pez,pez\n") ==
        Lines{"Cat = gato / ", "Line 2: There are answers, but no question.",
              "Line 3: There are wrong answers, but no right one.",
              "Line 4: \"pez\" is given as both right and wrong."});
  CHECK(
      read_as_lines("Question,Answer 1,Answer 2,Correct answer\nA,x,y,\nB,x,y,3\n") ==
      Lines{"Line 2: No answer is marked as the correct one.",
            "Line 3: The correct answer is given as \"3\", which is not the number of an answer."});
  CHECK(read_as_lines(
            "One?\nA. x\nB. y\nANSWER: C\n\nTwo?\nA. x\n\nThree?\nA) x\nB) y\nanswer: b\n") ==
        Lines{"Three? = y / x",
              "Line 4: ANSWER must give the letter of one of the answers above it.",
              "Line 6: This question has no line such as \"ANSWER: A\" after its answers."});
  CHECK(read_as_lines("Cat,gato\nChild,ni\xf1o\n")
            .at(0)
            .starts_with("Line 2: The file is not in UTF-8"));
  CHECK(read_as_lines("PK\3\4").at(0).starts_with("This is a workbook"));
  CHECK(read_as_lines("\n,,\n") == Lines{"There is no question in this file."});
}

TEST_CASE("A deck past its limits is refused whole", "[questions]") {
  std::string file;
  for (int row = 0; row < limits::questions; ++row) file += "a,b\n";
  CHECK(read_deck(file).items_size() == limits::questions);
  for (const std::string& more : {file + "a,b\n", std::string(limits::deck_bytes + 1, 'a')}) {
    CHECK(read_as_lines(more) ==
          Lines{"A deck can have at most 500 questions, in 256 KiB. Split it in two."});
  }
}

TEST_CASE("A typed answer is right in any case, spacing, form or digits", "[questions]") {
  using Pairs = std::initializer_list<std::pair<const char*, const char*>>;
  for (const auto& [right, given] : Pairs{{"Ice cream", " ICECREAM"},
                                          {"caf\u00e9", "cafe\u0301"},
                                          {"Straße", "STRASSE"},
                                          {"l'eau", "l\u2019eau"},
                                          {"56", "٥٦"},
                                          {"५६", "056.0"},
                                          {"0.5", ",50"},
                                          {"-3", "\u22123"},
                                          {"1,000", "1000"},
                                          {"1.234,5", "1,234.50"},
                                          {"½", "1/2"},
                                          {"0", "-0"},
                                          {"1½", "1 1/2"},
                                          {"2²", "2^2"},
                                          {"m²", "m2"},
                                          {"1000", "1 000"}}) {
    INFO(right << " " << given);
    CHECK(passes_for(right, given));
  }
  for (const auto& [right, given] : Pairs{{"café", "cafe"},
                                          {"año", "ano"},
                                          {"10", "1"},
                                          {"10", "100"},
                                          {"1,000", "1"},
                                          {"3", "-3"},
                                          {"0", ""},
                                          {"0", "."},
                                          {"12", "1,2"},
                                          {"123", "1.2.3"},
                                          {"1 1/2", "11/2"},
                                          {"1½", "11/2"},
                                          {"2²", "22"}}) {
    INFO(right << " " << given);
    CHECK_FALSE(passes_for(right, given));
  }
}

TEST_CASE("A seat meets every question before any twice, but for those that it missed",
          "[questions]") {
  constexpr int size = 12;
  v1::Progress progress;
  std::vector<int> laps[2];
  for (std::vector<int>& lap : laps) {
    for (int asked = 0; asked < size; ++asked) lap.push_back(deal(progress, size, 7));
    CHECK(std::set(lap.begin(), lap.end()).size() == size);
  }
  CHECK(laps[0] != laps[1]);

  const int missed = deal(progress, size, 7);
  bring_back(progress, missed);
  std::vector<int> rest;
  rest.reserve(size);
  for (int asked = 0; asked < size; ++asked) rest.push_back(deal(progress, size, 7));
  CHECK(rest[3] == missed);
  CHECK(std::set(rest.begin(), rest.end()).size() == size);
}

TEST_CASE("An answer decides a roll, or only its snakes and ladders", "[questions]") {
  Variant variant;
  variant.board.ladders = {{Square{3}, Square{20}}};
  variant.board.snakes = {{Square{20}, Square{10}}};
  variant.rules.extra_turn = Trigger::top;
  const auto played = [&](Asked asked, int from, int face, Mark mark) {
    Position position = at({from, 0});
    SnakesAndLadders(variant, asked).move(position, {face}, 0, mark);
    return std::pair(number(position.pieces[0].square), number(position.next));
  };
  CHECK(played(Asked::every_roll, 0, 6, Mark::right) == std::pair(6, 1));
  CHECK(played(Asked::every_roll, 0, 6, Mark::wrong) == std::pair(0, 2));
  CHECK(played(Asked::every_roll, 0, 3, Mark::right).first == 10);
  CHECK(played(Asked::at_jumps, 0, 3, Mark::right).first == 20);
  CHECK(played(Asked::at_jumps, 0, 3, Mark::wrong).first == 3);
  CHECK(played(Asked::at_jumps, 18, 2, Mark::wrong).first == 10);

  CHECK(SnakesAndLadders(variant, Asked::at_jumps).asks(at({0, 0}), {3}, 0));
  CHECK_FALSE(SnakesAndLadders(variant, Asked::at_jumps).asks(at({0, 0}), {4}, 0));
  variant.rules.enter = Enter::top;
  CHECK_FALSE(SnakesAndLadders(variant, Asked::every_roll).asks(at({0, 0}), {4}, 0));
}

}  // namespace ladders::testing
