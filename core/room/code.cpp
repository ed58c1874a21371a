#include "core/room/code.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/text.hpp"

namespace ladders {
namespace {

constexpr std::size_t code_length = 6;
// No vowel, so no words; no L; and no digit that looks like a letter.
constexpr std::string_view alphabet = "BCDFGHJKMNPQRSTVWXZ79";
// What can be rude even without vowels.
constexpr auto rude =
    std::to_array<std::string_view>({"CNT", "DCK", "FCK", "FGT", "FK", "KKK", "NGG", "NGR", "NZ",
                                     "SHT", "SX", "WNK", "WTF", "XXX"});

}  // namespace

std::string new_code(const Entropy& entropy) {
  std::string code;
  const auto holds = [&](std::string_view word) { return code.find(word) != std::string::npos; };
  do {
    code = entropy(code_length);
    for (char& c : code) c = alphabet[static_cast<unsigned char>(c) % alphabet.size()];
  } while (std::ranges::any_of(rude, holds));
  return code;
}

std::optional<std::string> read_code(std::string_view typed) {
  std::string code = printable(typed);
  for (char& c : code) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  if (code.size() != code_length || code.find_first_not_of(alphabet) != std::string::npos) {
    return std::nullopt;
  }
  return code;
}

}  // namespace ladders
