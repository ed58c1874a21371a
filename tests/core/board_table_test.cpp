// Tables laid out as teachers lay them out, and those that must not be guessed at.
#include <filesystem>

#include "tests/core/given.hpp"
#include "tests/core/refusals.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ladders::testing {
namespace {

Variant meant() { return board("{snakes: {31: 8, 40: 12}, ladders: {3: 19, 7: 25}}"); }

void check_sheets(std::initializer_list<const char*> sheets) {
  for (const char* sheet : sheets) {
    INFO(sheet);
    CHECK(board(sheet, "board.csv") == meant());
  }
}

}  // namespace

TEST_CASE("One board laid out eight ways", "[files]") {
  int files = 0;
  for (const auto& file : std::filesystem::directory_iterator(fixture("cases/boards/layouts"))) {
    INFO(file.path());
    CHECK(board(contents(file), file.path().string()) == meant());
    ++files;
  }
  CHECK(files == 8);
}

TEST_CASE("An unclear file is refused with what would make it clear", "[files]") {
  const auto why = [](const std::string& name) {
    return refusal(contents(fixture("cases/boards/unclear") / name), name);
  };
  CHECK(why("size-line.txt").starts_with(R"(Line 1: "7 6" may be a size)"));
  CHECK(why("first-row-typo.csv").starts_with(R"(Line 1: "3,2O" is not a jump)"));
  CHECK(why("side.yaml").ends_with("The size counts squares, so 10x10 is 100."));
  CHECK(why("far-key.yaml") == R"(Line 1: Unknown key "remarks".)");
  CHECK(why("dice-map.json").find("2d6") != std::string::npos);
}

TEST_CASE("Sheets in sections", "[files]") {
  check_sheets({
      "Our board\n\nSNAKES:\n31 8\n40 12\n\nLADDERS:\n3 19\n7 25",
      "Snakes,\nHead,Tail\n31,8\n40,12\n,\nLadders,\nBottom,Top\n3,19\n7,25",
      "From;To\nSnakes;\n31;8\n40;12\nLadders;\n3;19\n7;25",
      "Snakes\nHead,Tail\n31,8\n40,12\nLadders\n3,19\n7,25",
      "Snakes\nTop,Bottom\n31,8\n40,12\nLadders\n19,3\n25,7",
      "Snakes\nTop,Bottom\n31,8\n40,12\nLadder top,Ladder bottom\n19,3\n25,7",
      "Snakes,From,To\n,31,8\n,40,12\nLadders,From,To\n,3,19\n,7,25",
      "Snakes (head, tail)\n31, 8\n40, 12\nLadders (top, bottom)\n19, 3\n25, 7",
      "Snakes,Top,Bottom\n,31,8\n,40,12\nLadders,Bottom,Top\n,3,19\n,7,25",
      "[snakes]\n31=8\n40=12\n[ladders]\n3=19\n7=25",
      "Snakes\n2\n31 8\n40 12\nLadders\n2\n3 19\n7 25",
      "4\n31 8\n40 12\n3 19\n7 25",
  });
  CHECK(board("Ladders\nHead,Tail\n31,8", "board.csv") == board("snakes: {31: 8}"));
}

TEST_CASE("Sheets with columns side by side", "[files]") {
  check_sheets({
      "Snakes,,Ladders,\n31,8,3,19\n40,12,7,25",
      "Class 4,,,,\nSnakes,,,Ladders,\nFrom,To,,From,To\n31,8,,3,19\n40,12,,,\n,,,7,25",
      "Ladders;;Snakes;\nTop;Bottom;Top;Bottom\n19;3;31;8\n25;7;40;12",
      "Snakes (red),,The ladders,\nTop,Bottom,Bottom,Top\n31,8,3,19\n40,12,7,25",
      "Snake start,Ladder start,Snake end,Ladder end\n31,3,8,19\n40,7,12,25",
      "No.,Head,Tail,No.,Foot,Top\n1,31,8,1,3,19\n2,40,12,2,7,25\n3,,,3,,",
      "Type,From,To,Type,From,To\nS,31,8,L,3,19\nL,7,25,S,40,12",
  });
}

TEST_CASE("Sheets with other columns", "[files]") {
  check_sheets({
      "#,Type,From,To\n1,Snake,31,8\n2,Snake,40,12\n3,Ladder,3,19\n4,Ladder,7,25",
      ",start,end\n0,31,8\n1,40,12\n2,3,19\n3,7,25",
      ("Notes\tTo\tSnake or ladder?\tFrom\n"
       "long, mean\t8\tSnake\t31\n\t12\tS\t40\n2024\t19\tL\t3\n\t25\t\t7"),
      ("From,To,Notes\n31,8,\"two\nlines\"\n40,12,5\" long\n"
       "3,19,from bottom to top\n7,25,#1 pick\n,,more soon"),
      ("Pupil;Colour;Start square;Finish square;Length\n"
       "Ada;#ff0000;31;8;-23\nBo;red;40;12;-28\nCy;;3;19;16\nDi;;7;25;18"),
      "No.,From,To\n1,31,8\n2,40,12\n3,3,19\n4,7,25\nTotal,81,64",
      "From,To,From row,To row\n31,8,4,1\n40,12,4,2\n3,19,1,2\n7,25,1,3",
      "From,To,Assigned to,Size\n31,8,Ann,L\n40,12,Bo,L\n3,19,Cy,S\n7,25,Di,S",
      "Snake no.,Starting square,Ending square\n1,31,8\n2,40,12\n3,3,19\n4,7,25",
      "From,To\n31,8\n40,12\n#,to,from\n3,19\n7,25",
      "Start #,End #\n31,8,mean\n40,12\n3,19\n7,25 # new",
      "Type,Head/Bottom,Tail/Top\nSnake,31,8\nSnake,40,12\nLadder,3,19\nLadder,7,25",
      "Type,Top,Bottom\nSnake,31,8\nSnake,40,12\nLadder,19,3\nLadder,25,7",
      "No. From To Notes\n1 31 8 long and mean\n2 40 12\n3 3 19\n4 7 25",
      "| From | To |\n|---|---|\n| 31 | 8 |\n| 40 | 12 |\n| 3 | 19 |\n| 7 | 25 |",
      "No.,From,To\n1,31,8\n2,40,12\n# 3,50,2\n3,3,19\nNo.,To,From\n4,25,7",
  });
}

TEST_CASE("Jumps in words", "[files]") {
  check_sheets({
      "Snake from 31 to 8\nSnake: 40 – 12\n3: 19\n(7, 25)",
      "\u200b31,8\n40;12\n3\t19\n\"7\" \"25\"",
  });
}

TEST_CASE("A title is no jump, header or section", "[files]") {
  for (const std::string title : {"\"Rainy day\" board",
                                  "\"Rainy day",
                                  "Snakes",
                                  "Ladders",
                                  "Snakes and Ladders 1-100",
                                  "Snakes, Ladders",
                                  "Ages 5 to 7",
                                  "Year 3-4",
                                  "Class,4B",
                                  "Class 4, from Ann, to Bob",
                                  "2023-24",
                                  "2024",
                                  "2024-05-01",
                                  "12/05/24",
                                  "12.05.2024",
                                  "12/05/2024 10:30",
                                  "1 May 2024",
                                  "10 x 10",
                                  "10x10",
                                  "100 squares",
                                  "Size,100",
                                  "From start to finish",
                                  "From top to bottom",
                                  "Back to start",
                                  "Top to bottom",
                                  "From top,To bottom",
                                  "#,to,from",
                                  "#\tFrom\tTo",
                                  "# to,from",
                                  "Board #2",
                                  "4B maths",
                                  "Year 4 Term 2",
                                  "Snakes 2024",
                                  "Version 2.1",
                                  "Class 4,,",
                                  "100",
                                  "2-4 players",
                                  "Class 4, 12 May"}) {
    INFO(title);
    CHECK(board(title + "\n31,8\n40,12\n3,19\n7,25", "board.csv") == meant());
  }
}

TEST_CASE("A first jump with a mistake in it is no title", "[files]") {
  for (const std::string line : {"3 2O",
                                 "l9,3",
                                 "3,twenty",
                                 "3,?",
                                 ",19",
                                 "3 to",
                                 "3-2O",
                                 "Lader 3 19",
                                 "Lader 3 to 19",
                                 "Ladder 3",
                                 "Ladder 3 to l9",
                                 "Serpent 31 8",
                                 "Snakes: 31-8, 40-12",
                                 "1. Ladder 3 to 19",
                                 "3 19 short",
                                 "to 19 from 3",
                                 "#REF!,19",
                                 "Snake form 31 to 8",
                                 "Snake 31 down to 8",
                                 "Snake from 31 to 8 (long)",
                                 "31-8 long one",
                                 "3 to 19,short",
                                 "I,38",
                                 "lO,2O",
                                 "31 => 8",
                                 "31\u20148",
                                 "31.8"}) {
    check_refusals("board.csv", {{line + "\n7,25\n31,8", 1, "is not a jump"}});
  }
}

TEST_CASE("A size, a count or a time is never taken for a jump", "[files]") {
  check_refusals("board.csv",
                 {{"7 6\n3 19\n31 8", 1, "may be a size, 7x6"},
                  {"8,5\nSnakes\n31,8\nLadders\n3,19", 1, "--columns 8 --rows 5"},
                  {"7 6\nL 3 19\nS 45 8", 1, "may be a size"},
                  {"10 10\n31 8", 1, "may be a size"},
                  {"8,5\nFrom,To\n31,8", 1, "may be a size"},
                  {"2\n31 8\n40 12\n3\n3 19\n7 25", 4, "nor the number of jumps below it"},
                  {"3,\n7,25\n31,8\n40,12", 1, "is not a jump"},
                  {"31,8\n1\n3,19", 2, "is not a jump"},
                  {"Snakes,31,\nSnakes,40,12", 1, "is not a jump"},
                  {"10:30\n31,8\n3,19", 1, "may be a title or a jump"},
                  {"Ladders 1-100\n31,8", 1, "is not a jump"}});
}

TEST_CASE("A line that does not fit its header or section is refused", "[files]") {
  check_refusals(
      "board.csv",
      {{"Snakes\n8,31\nLadders\n3,19", 2, "must go down"},
       {"Snakes,,Ladders,\n31,8,19,3", 2, "must go up"},
       {"Snakes,,Ladders,\n31,,3,\n40,12,7,25", 2, "header on line 1"},
       {"Head,Tail,Bottom,Top\n31,8,3,19\n40,12,7,", 3, "header on line 1"},
       {"Head,Tail,Ladder botom,Ladder tpo\n31,8,3,19", 2, "header on line 1"},
       {"Head,Tail,Bottom,Tpo\n31,8,3,19", 2, "is not a jump"},
       {"No.,From,To\n1,31,\n2,40,12", 2, "header on line 1"},
       {"No.,From,To\n1,31,8\n40,12", 3, "header on line 1"},
       {"No.,From,To\n1,3l,8\n2,40,12", 2, "header on line 1"},
       {",From,To\n1,31,\n2,40,12", 2, "header on line 1"},
       {"From,To\n1,31,8", 2, "is not a jump"},
       {"1,31,8\n2,40,12", 1, "name them in a header"},
       {"No.,From,To\n#1,31,8\n2,40,12", 2, "jump or a comment"},
       {"Type,From,To\nS,31,8\nSnake,,", 3, "is not a jump"},
       {"From,To,Notes\n31,8,\"\n40,12,\"\n3,19,", 2, "Close or remove the quote"},
       {"From,To,Notes\n31,8,\nx,y,from top to bottom", 3, "is not a jump"},
       {"Top,Bottom,,Bottom,Top\n31,8,,3,19", 2, "a snake or a ladder"},
       {"Our snakes\nTop,Bottom\n31,8\nLadders\nBottom,Top\n3,19", 3, "a snake or a ladder"},
       {"From;To\n31,5;8,5", 2, "is not a jump"},
       {"Item,From,To\nSnake,8,31", 2, "must go down"},
       {"From,31,40\nTo,8,12", 1, "is not a jump"}});
}

TEST_CASE("A first line that cannot be a size is a jump", "[files]") {
  for (const char* sheet : {"7 6\n3 19\n91 8", "S 7 6\nL 3 19", "From To\n7 6\nL 3 19", "7 6"}) {
    INFO(sheet);
    CHECK(board(sheet, "board.txt").board.snakes.at(Square{7}) == Square{6});
  }
  CHECK(board("4 14\n31 8", "board.txt").board.ladders.at(Square{4}) == Square{14});
}

TEST_CASE("A jump out of its columns is read if it can be nothing else", "[files]") {
  check_sheets({
      "Type,From,To\n31,8\nS,40,12\n3 19\n,,7,25",
      "To;From\n8,31\n12,40\n19,3\n25,7",
      "To -> From\n8 -> 31\n12 -> 40\n19 -> 3\n25 -> 7",
      "To,From # end, then start\n8,31\n12,40 # was 11, 40\n19,3\n25,7",
      "Start square End square\n31 8\n40 12\n3 19\n7 25",
      "Start (square) End (square) Type\n31 8 S\n40 12 S\n3 19 L\n7 25 L",
      "Type from_square to_square\nS 31 8\nS 40 12\nL 3 19\nL 7 25",
      "To From Who\n8 31\n12 40\n19 3\n25 7",
      "Room 12 Board 3\nLadders\nFrom,To\n31,8\n40,12\n3,19\n7,25",
  });
}

TEST_CASE("A larger grid is offered only for a fault that it would mend", "[files]") {
  CHECK(read_board("a.csv", "98 8", {.size = 25}).error().squares_needed == 99);
  CHECK(read_board("a.csv", "snake 3 19\n98 8", {.size = 25}).error().squares_needed == 0);
}

TEST_CASE("Other columns and unfilled lines are noted", "[files]") {
  CHECK(notes_on("a.csv", "No.,From,To,Notes\n1,31,8,\n2,40,12,mean\n3,,,") ==
        std::vector<std::string>{R"(Column 1 ("no.") was passed over, with its numbers.)",
                                 R"(Column 4 ("notes") was passed over, with its words.)",
                                 R"(Line 4 was passed over as its squares are blank: "3,,,")"});
}

}  // namespace ladders::testing
