#include "core/room/code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstring>

#include "core/game/fair_dice.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

constexpr std::size_t code_length = 6;
// Of an invite, and of a link that only watches.
constexpr std::array<std::string_view, 2> routes{"/r/", "/w/"};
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

std::string overflow_code(const Overflow& overflow) {
  std::string hash = fmt::format("{} {}", number(overflow.of), overflow.tried);
  return new_code([&](std::size_t bytes) { return (hash = sha256(hash)).substr(0, bytes); });
}

std::uint64_t new_id(const Entropy& entropy) {
  std::uint64_t id = 0;
  std::memcpy(&id, entropy(sizeof id).data(), sizeof id);
  return std::max<std::uint64_t>(id >> 1, 1);
}

std::optional<std::string> read_code(std::string_view typed) {
  const std::string text = folded(typed.substr(0, limits::typed_code_bytes));
  bool is_link = false;
  for (const std::string_view route : routes) {
    for (std::size_t at = text.find(route); at != text.npos; at = text.find(route, at + 1)) {
      if (auto code = code_at_start(text.substr(at + route.size()))) return code;
      is_link = true;
    }
  }
  return is_link ? std::nullopt : code_at_start(text);
}

}  // namespace ladders
