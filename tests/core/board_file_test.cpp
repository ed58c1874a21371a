#include <fmt/format.h>

#include <filesystem>

#include "core/limits.hpp"
#include "tests/core/given.hpp"
#include "tests/core/refusals.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ladders::testing {
namespace {

using Files = std::filesystem::directory_iterator;

Variant clean() {
  return {.board = {.snakes = {{Square{38}, Square{9}}, {Square{97}, Square{61}}},
                    .ladders = {{Square{1}, Square{23}}, {Square{74}, Square{100}}}}};
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string with_line_ends(std::string_view text, std::string_view end) {
  std::string changed;
  for (const char c : text) {
    if (c != '\r') changed += c == '\n' ? end : std::string_view(&c, 1);
  }
  return changed;
}

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string wide = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char c : ascii) wide += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return wide;
}

}  // namespace

TEST_CASE("One board written seven ways, as each system saves it", "[files]") {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  int files = 0;
  for (const auto& file : Files(fixture("cases/boards/same"))) {
    const std::string name = file.path().filename();
    INFO(name);
    std::string text = contents(file);
    CHECK(board(text, name) == clean());
    if (text.starts_with(mark)) text.erase(0, mark.size());
    const std::string windows = with_line_ends(text, "\r\n");
    CHECK(board(std::string(mark) + windows, name) == clean());
    CHECK(board(utf16(windows, false), name) == clean());
    CHECK(board(utf16(text, true), name) == clean());
    CHECK(board(with_line_ends(text, "\r"), name) == clean());
    CHECK(board(with_line_ends(text, "  \n\n"), name) == clean());
    ++files;
  }
  CHECK(files == 7);
}

TEST_CASE("Each refused case names what its first line says", "[files]") {
  constexpr std::string_view lead = "# must name: ";
  int files = 0;
  for (const auto& file : Files(fixture("cases/boards/refused"))) {
    const std::string text = contents(file);
    const std::string message = refusal(text, file.path().string());
    INFO(file.path() << ": " << message);
    CHECK(message.starts_with("Line "));
    CHECK(message.find(text.substr(lead.size(), text.find('\n') - lead.size())) != message.npos);
    ++files;
  }
  CHECK(files == 7);
}

TEST_CASE("Documents as people write them", "[files]") {
  for (const std::string snakes : {
           "snakes: {038: 009, '97': \"61\"}",
           "SNAKES: {38:9, 97:61}",
           "snakes: {38.0: 9.0, 97: +61}",
           "snakes: {38: 9, 97: 61, 38: 9}",
           "snakes:\n- 38: 9\n- 97: 61",
           "snakes: [{To: 9, From: 38}, {tail: 61, head: 97}]",
           "snakes: [[38, 9]]\nchutes: [[97, 61]]",
           "---\nname:\nFirst Row: Left to Right\ncollisions: No\nsnakes: {38: 9, 97: 61} # two",
       }) {
    INFO(snakes);
    CHECK(board(snakes + "\nladders: [{bottom: 1, top: 23}, [74, 100]]") == clean());
  }
  CHECK(board("dice: 2D6").rules.dice == Dice{2, 6});
  CHECK(board("extra_turn_squares: 012").board.extra_turn_squares == std::set{Square{12}});
  CHECK(board(R"({"name": "\ud83d\udc0d \u001b[2J"})").board.name == "🐍 [2J");
}

TEST_CASE("Snakes and ladders may be listed together", "[files]") {
  for (const char* text : {
           "38: 9\n97: 61\n1: 23\n74: 100",
           "[[38, 9], [97, 61], [1, 23], [74, 100]]",
           "[{Type: Snake, from: 38, to: 9}, {head: 97, tail: 61}, {top: 23, foot: 1}, {74: 100}]",
           "width: 10\nheight: 10\njumps: {38: 9, 97: 61, 1: 23, 74: 100}",
       }) {
    INFO(text);
    CHECK(board(text) == clean());
  }
  CHECK(board("{Width: 7, Height: 6}") == board("{columns: 7, rows: 6}"));
  check_refusals("board.json",
                 {{"[]", 0, "empty"},
                  {"[{from: 9, to: 38, type: snake}]", 1, "must go down"},
                  {"[{head: 9, tail: 38}]", 1, "must go down"},
                  {"[{from: 9, to: 38, type: rope}]", 1, "\"rope\" does not belong"},
                  {"snakes: [{from: 9, to: 38, type: ladder}]", 1, "among the snakes"},
                  {"38: 9\nsize: 42", 2, "\"size\" is not the number"},
                  {"width: 7\ncolumns: 8", 2, "given twice"}});
}

TEST_CASE("A key is suggested only when it is near", "[files]") {
  for (const auto& [written, key] : {std::pair{"snaks", "snakes"},
                                     {"dcie", "dice"},
                                     {"ladder", "ladders"},
                                     {"colums", "columns"},
                                     {"extra_turn_square", "extra_turn_squares"}}) {
    CHECK(
        refusal(fmt::format("{}: 1", written)).ends_with(fmt::format("Did you mean \"{}\"?", key)));
  }
  for (const char* far : {"remarks", "author", "date", "note", "rules", "players", "x"}) {
    CHECK(refusal(fmt::format("{}: 1", far)) == fmt::format("Line 1: Unknown key \"{}\".", far));
  }
}

TEST_CASE("Tables as people and spreadsheets write them", "[files]") {
  for (const char* table : {
           "To,From\n9,38\n61,97\n23,1\n100,74",
           "End square\tStart square\n9\t38\n61\t97\n23\t1\n100\t74",
           "sep=;\n\"38\";\"9\";\"Snake\"\n\"97\";\"61\";\"\"\n;;\n1;23;L\n74;100",
           ",38,9,,\n,97,61,,\n,1,23,,\n,74,100,,",
           "38.0,9.0\n097, 061\n1,23 # the first\n74,100",
           "chute 38->9\nsnake 97 → 61\nladder 1\u00a023\nL 74 -> 100",
           "Snakes and Ladders, 2024\nStart to finish\nClass 4\n38,9\n97,61\n1,23\n74,100",
           "A gift to you from Class 4\n38,9\n97,61\n1,23\n74,100",
           "Caf\xe9 board\n38,9\n97,61\n1,23\n74,100",
       }) {
    INFO(table);
    CHECK(board(table, "BOARD.CSV") == clean());
  }
}

TEST_CASE("Title lines are noted, and headers are not", "[files]") {
  CHECK(notes_on("a.tsv", "\nClass 4\nfrom\tto\n38\t9") ==
        std::vector<std::string>{"Line 2 was passed over as a title: \"Class 4\""});
  const auto notes = notes_on("a.txt", repeated("Title\n", 500) + "38 9");
  CHECK(notes.size() == 11);
  CHECK(notes.back() == "In all, 500 lines or columns were passed over.");
}

TEST_CASE("A size takes the squarest grid", "[files]") {
  for (const Grid grid : {Grid{4, 4},
                          {7, 6},
                          {8, 7},
                          {9, 8},
                          {10, 9},
                          {11, 10},
                          {12, 11},
                          {13, 12},
                          {17, 4},
                          {20, 20}}) {
    CHECK(grid_for(grid.columns * grid.rows).value() == grid);
  }
  CHECK(board("{size: 100, rows: 20}").board.columns == 5);
}

TEST_CASE("Options override a file before it is checked", "[files]") {
  const Settings bigger{.size = 110, .dice = Dice{2, 6}};
  const Variant variant = read_board("a.txt", "74 104", bigger).value().variant;
  CHECK(variant.board.columns == 11);
  CHECK(variant.rules.dice == Dice{2, 6});
  CHECK(read_board("a.yml", "{columns: 5, rows: 5}", bigger).value().variant.board.size() == 110);
  // The file's own line is not at fault.
  CHECK(refusal("dice: 2d6", "a.yml", {.dice = Dice{7, 6}}).starts_with("The dice cannot be 7d6"));
}

TEST_CASE("Shared ends, chains, and a trap that no piece can reach are ordinary", "[files]") {
  CHECK(refusal("{ladders: {1: 30, 2: 30, 20: 100}, snakes: {30: 20}}") == "accepted");
  CHECK(refusal("{size: 16, dice: d2, ladders: {1: 12, 2: 12}, snakes: {6: 5, 7: 5}}") ==
        "accepted");
}

TEST_CASE("An unplayable board is refused with its cause and line", "[files]") {
  check_refusals(
      "board.yaml",
      {{"\nsize: 43", 2, "42 and 44"},
       {"size: 401", 1, "is 400"},
       {"size: -2147483648", 1, "is 16"},
       {"columns: 5\nrows: 21", 2, "4 to 20 rows, not 21"},
       {"rows: 7\nsize: 100", 2, "does not fit"},
       {"dice: 7d6", 1, "7d6"},
       {"dice: d1", 1, "1d1"},
       {"dice: d21", 1, "1d21"},
       {"size: 16\ndice: 3d6", 2, "can throw 18"},
       {"\nextra_turn: doubles", 2, "extra_turn"},
       {"\ndouble_move: doubles", 2, "double_move"},
       {"snakes:\n  16: 6\n  101: 6", 3, "square 101 is off the board"},
       {"snakes: {16: 0}", 1, "square 0 is off the board"},
       {"ladders: {-3: 9}", 1, "square -3 is off the board"},
       {"snakes: {100: 6}", 1, "100 to 6 is not allowed: it starts on the last square"},
       {"snakes: {16: 16}", 1, "ends where it starts"},
       {"snakes: {6: 16}", 1, "a snake must go down"},
       {"ladders: {16: 6}", 1, "a ladder must go up"},
       {"snakes: {16: 6}\nladders: {16: 26}", 2, "jumps start on square 16"},
       {"snakes: {30: 10}\nladders: {5: 10, 10: 20, 20: 30}", 2, "10 to 20 to 30, and back to 10"},
       {"extra_turn_squares: [100]", 1, "Square 100 cannot be an extra-turn square"},
       {"missed_turn_squares:\n- 5\n- 101", 3, "square 101 is off the board"},
       {"snakes: {16: 6}\nextra_turn_squares: [16]", 2, "a snake starts there"},
       {"ladders: {6: 16}\nmissed_turn_squares: [6]", 2, "a ladder starts there"},
       {"extra_turn_squares: [7]\nmissed_turn_squares: [7]", 2, "Square 7"},
       {"dice: d2\nsnakes:\n  9: 2\n  50: 1\n  51: 1", 4, "square 49 and never finish"},
       {"dice: 6d6", 0, "the limit is 1,000"}});
}

TEST_CASE("A badly written document is refused with its cause and line", "[files]") {
  check_refusals("board.json",
                 {{"", 0, "empty"},
                  {"\xef\xbb\xbf \r\n", 0, "empty"},
                  {"# Nothing yet", 0, "empty"},
                  {std::string("PK\3\4\0", 5), 0, "save it as CSV"},
                  {"\xff\xfes", 0, "not text"},
                  {"name: Caf\xe9", 1, "UTF-8"},
                  {"38,9\n97,61", 1, ".csv"},
                  {"size: 100\nsnakes: {16: 6", 2, "cannot be read"},
                  {"snakes:\n\t38: 9", 2, "not tabs"},
                  {"size:\u00a042\ndice: d6", 2, "no-break"},
                  {"size: 100\n---\nsize: 42", 3, "more follows"},
                  {"size: 100\nladers: {1: 38}", 2, R"("laders". Did you mean "ladders"?)"},
                  {"size: 100\nSize: 42", 2, "size is given twice"},
                  {"size: [10, 10]", 1, "one value"},
                  {"size: 1.000", 1, "not \"1.000\""},
                  {"dice: two", 1, "like 1d6"},
                  {"overshoot: \"\\e[2Jwrap\"", 1, "stay, bounce or win, not \"[2Jwrap\""},
                  {"snakes: 16", 1, "two squares"},
                  {"snakes: [[16, 6, 2]]", 1, "two squares"},
                  {"snakes:\n  16:", 2, "from 16 needs"},
                  {"snakes: {16.5: 6}", 1, "\"16.5\" is not"},
                  {"snakes: {4294967312: 6}", 1, "\"4294967312\" is not"},
                  {"snakes: [{top: 16, bottom: 6}]", 1, "\"top\" does not belong"},
                  {"snakes: [{to: 6}]", 1, "needs from and to"},
                  {"extra_turn_squares: {1: 2}", 1, "a list of squares"}});
}

TEST_CASE("A badly written table is refused with its cause and line", "[files]") {
  check_refusals("board.csv", {{"38,9\nTotal", 2, "\"Total\" is not a jump"},
                               {"38,9\n97,61,4", 2, "is not a jump"},
                               {"38.5,9\n97,61", 1, "\"38.5\" is not"},
                               {"Class 4\nfrom,to\n38", 3, "\"38\" is not a jump"},
                               {"Type,From,To\nSerpent,38,9\nLadder,1,23", 2, "is not a jump"},
                               {"From,To\n38,\n1,23", 2, "is not a jump"},
                               {"S,n/a,9\nL,1,23", 1, "is not a jump"},
                               {"38,9,long\n1,23", 1, "is not a jump"},
                               {"S,#DIV/0!,9\n1,23", 1, "is not a jump"},
                               {"1,23\n#REF!,9", 2, "is not a jump"},
                               {"from,to", 0, "no jumps"},
                               {"38,9\n38,10", 2, "square 38"},
                               {"38,9\nsnake,1,23", 2, "must go down"},
                               {"head,tail\n1,23", 2, "must go down"}});
}

TEST_CASE("A file may have 64 KiB and no more", "[files]") {
  std::string text = "size: 16 #";
  text.resize(limits::board_file_bytes, '-');
  CHECK(refusal(text) == "accepted");
  CHECK(refusal(text + '-') == "The board file is over the limit of 64 KiB.");
}

// Followed in full, most of these would never end, or would overflow the stack.
TEST_CASE("Aliases and nesting cannot multiply the work", "[files]") {
  std::string laughs = "snakes: [&a0 [38, 9]";
  for (int n = 1; n <= 60; ++n) laughs += fmt::format(", &a{0} [*a{1}, *a{1}]", n, n - 1);
  const std::string again = repeated(",*j", 5000) + "]";
  check_refusals(
      "board.yaml",
      {{laughs + "]", 1, "is not the number"},
       {"snakes: &a [*a]", 1, "two squares"},
       {"&a {snakes: *a}", 1, "is not the number"},
       {"snakes: [&j [" + repeated("0", 20'000) + "38, 9]" + again, 1, "is not the number"},
       {"name: &k 'to" + repeated(" ", 20'000) + "'\nsnakes: [&j {*k : 9, from: 38}" + again, 1,
        "does not belong"},
       {repeated("[", 20'000), 1, "nested too deeply"},
       {repeated("- ", 20'000), 1, "nested too deeply"},
       {"{},", 1, "stray comma"}});
}

TEST_CASE("A written board has every key", "[files]") {
  Variant variant = clean();
  variant.board.name = "Say \"hi\": #1";
  CHECK(board_json(variant) ==
        R"({"name": "Say \"hi\": #1", "description": "", "columns": 10, "rows": 10, )"
        R"("first_row": "left-to-right", "dice": "1d6", "overshoot": "stay", )"
        R"("extra_turn": "never", "double_move": "never", "collisions": false, )"
        R"("first_player": "first-seat", "choice": false, "enter": "any", )"
        R"("third_in_a_row": "counts", "places": false, "snakes": {"38": 9, "97": 61}, )"
        R"("ladders": {"1": 23, "74": 100}, "extra_turn_squares": [], "missed_turn_squares": []})"
        "\n");
  CHECK(board(board_yaml(variant)) == variant);
}

TEST_CASE("The example boards can be played", "[files]") {
  int files = 0;
  for (const auto& file : Files(fixture("../examples/boards"))) {
    INFO(file.path());
    CHECK(refusal(contents(file), file.path().string()) == "accepted");
    ++files;
  }
  CHECK(files > 0);
}

}  // namespace ladders::testing
