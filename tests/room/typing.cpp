// Names and codes, as people really type and paste them.
#include "core/room/code.hpp"
#include "core/room/names.hpp"
#include "tests/support/catch.hpp"

namespace ladders {
namespace {

using Names = std::vector<std::string>;

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST_CASE("a code is found however it is typed or pasted") {
  for (const char* typed :
       {"kqz m7p", "KQZ-M7P", "K Q Z M 7 P", "kqz\u2011m7p", "\u200bKQZM7P\u00a0", "ＫＱＺＭ７Ｐ",
        "KQZM7P.", "http://192.168.1.20:8080/r/KQZM7P come and play!",
        "Join: <https://example.org/r/kqzm7p>",
        "example.org/r/KQZM7P, as seen at example.com/r/games"}) {
    CHECK(read_code(typed) == "KQZM7P");
  }
  for (const char* typed :
       {"", "KQZM7", "KQZM7PP", "KQZM7A", "http://example.org/r/", "\xff\xfe"}) {
    CHECK(read_code(typed) == std::nullopt);
  }
}

TEST_CASE("a name of which nothing can be seen is empty") {
  for (const char* typed :
       {"\u3164", "\u200b", "\u115f\u1160", "\uffa0", "\u2800", "\u00a0\u3000", "\u200d \ufe0f",
        "\u00ad", "\U000e0041", "\u034f", "\u2065", "\ufff0", "\U000e0080"}) {
    CHECK(typed_name(typed, {}).empty());
  }
}

TEST_CASE("joiners inside a name stay") {
  for (const char* name : {"علی\u200cرضا", "ශ්\u200dරී", "👩\u200d🚀", "❤\ufe0f", "\U0001fae9"}) {
    CHECK(typed_name(name, {}) == name);
  }
}

TEST_CASE("a name's length is counted as a reader counts it, within a bound on bytes") {
  CHECK_FALSE(name_problem("लक्ष्मीनारायण सूर्यप्रकाश श्रीवास्तव"));
  CHECK_FALSE(name_problem(repeated("e\u0301", 32)));
  CHECK(name_problem(repeated("e\u0301", 33)));
  CHECK_FALSE(name_problem(repeated("🇮🇳", 32)));
  CHECK_FALSE(name_problem("ab" + repeated("\u0301", 127)));
  CHECK(name_problem("abc" + repeated("\u0301", 127)));
}

TEST_CASE("a name that reads like another gets a number") {
  CHECK(typed_name("Ada", Names{"Bo"}) == "Ada");
  CHECK(typed_name("Ada\u2800", Names{"Ada"}) == "Ada\u2800 2");
  CHECK(typed_name("ada", Names{"Ada"}) == "ada 2");
  CHECK(typed_name("Ada", Names{"Ada", "Ada 2"}) == "Ada 3");
  CHECK(typed_name("Zoe\u0308", Names{"Zoë"}) == "Zoe\u0308 2");
  CHECK(typed_name("A\u200bda", Names{"Ada"}) == "A\u200bda 2");
  CHECK(typed_name(repeated("🇮🇳", 32), Names{repeated("🇮🇳", 32)}) == repeated("🇮🇳", 30) + " 2");
  CHECK(given_name(/*for_bot=*/true, 0, Names{"BOLT"}) == "Cog");
}

}  // namespace
}  // namespace ladders
