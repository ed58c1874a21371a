#include "core/room/code.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

constexpr std::size_t code_length = 6;
constexpr std::string_view invite_route = "/r/";
// No vowel, so no words; no L; and no digit that looks like a letter.
constexpr std::string_view alphabet = "BCDFGHJKMNPQRSTVWXZ79";
// What can be rude even without vowels.
constexpr auto rude =
    std::to_array<std::string_view>({"CNT", "DCK", "FCK", "FGT", "FK", "KKK", "NGG", "NGR", "NZ",
                                     "SHT", "SX", "WNK", "WTF", "XXX"});

std::optional<std::string> code_at_start(std::string_view text) {
  const auto is_part = [](unsigned char c) { return std::isalnum(c) != 0; };
  std::string code;
  std::size_t at = 0;
  for (; at < text.size() && code.size() < code_length; ++at) {
    if (is_part(text[at])) code += static_cast<char>(std::toupper(text[at]));
  }
  const bool runs_on = at < text.size() && is_part(text[at]);
  if (runs_on || code.size() < code_length ||
      code.find_first_not_of(alphabet) != std::string::npos) {
    return std::nullopt;
  }
  return code;
}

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
  const std::string text = folded(typed.substr(0, limits::typed_code_bytes));
  std::size_t link = text.find(invite_route);
  if (link == text.npos) return code_at_start(text);
  for (; link != text.npos; link = text.find(invite_route, link + 1)) {
    if (auto code = code_at_start(text.substr(link + invite_route.size()))) return code;
  }
  return std::nullopt;
}

}  // namespace ladders
