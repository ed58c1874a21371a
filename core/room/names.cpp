#include "core/room/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

constexpr auto animals = std::to_array<std::string_view>({
    "Badger", "Beaver",   "Bison", "Dolphin", "Falcon",  "Ferret", "Fox",   "Gecko",
    "Heron",  "Hedgehog", "Ibis",  "Koala",   "Lemur",   "Llama",  "Lynx",  "Marmot",
    "Moose",  "Narwhal",  "Otter", "Owl",     "Panda",   "Puffin", "Quail", "Rabbit",
    "Robin",  "Seal",     "Tiger", "Toucan",  "Penguin", "Wombat", "Wren",  "Zebra",
});

constexpr auto machines =
    std::to_array<std::string_view>({"Bolt", "Cog", "Dynamo", "Gizmo", "Pixel", "Rivet", "Widget"});

std::string as_read(std::string_view name) {
  std::string letters = folded(name);
  std::erase(letters, ' ');
  return letters;
}

bool is_among(std::span<const std::string> names, std::string_view name) {
  return std::ranges::find(names, as_read(name), as_read) != names.end();
}

// A name at the limit gives up its last characters to the number.
std::string numbered(std::string_view name, int number) {
  const std::string suffix = fmt::format(" {}", number);
  while (name_problem(std::string(name) + suffix)) {
    name.remove_suffix(characters(name).back().size());
  }
  return printable(std::string(trimmed(name)) + suffix);
}

}  // namespace

std::optional<Sentence> name_problem(std::string_view typed) {
  if (typed.size() <= limits::name_bytes &&
      characters(printable(typed)).size() <= limits::name_characters) {
    return std::nullopt;
  }
  return Sentence{"name_too_long", limits::name_characters, limits::name_bytes};
}

std::string typed_name(std::string_view typed, std::span<const std::string> taken) {
  const std::string plain = printable(typed);
  if (is_invisible(plain)) return {};
  std::string name = plain;
  for (int number = 2; is_among(taken, name); ++number) name = numbered(plain, number);
  return name;
}

std::string given_name(bool for_bot, std::size_t choice, std::span<const std::string> taken) {
  using List = std::span<const std::string_view>;
  const List list = for_bot ? List{machines} : List{animals};
  choice %= list.size();
  while (is_among(taken, list[choice])) choice = (choice + 1) % list.size();
  return std::string(list[choice]);
}

std::string name_in_group(std::size_t choice, std::size_t place) {
  // It has no factor in common with the number of animals, and keeps neighbours' names unalike.
  constexpr std::size_t stride = 13;
  const std::string_view animal = animals[(choice + place * stride) % animals.size()];
  const auto lap = static_cast<int>(place / animals.size());
  return lap == 0 ? std::string(animal) : numbered(animal, lap + 1);
}

}  // namespace ladders
