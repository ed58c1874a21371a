// The keys of a board file that take one word or number. A command's options share them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "core/boards/check.hpp"
#include "core/game/variant.hpp"

namespace ladders {

// Changes to a variant. What is absent stays as it is.
struct Settings {
  std::optional<int> size;
  std::optional<int> columns;
  std::optional<int> rows;
  std::optional<FirstRow> first_row;
  std::optional<Dice> dice;
  // By the key of each in `rule_specs`, the number of its value.
  std::map<std::string_view, int> rules;
  bool operator==(const Settings&) const = default;
};

std::vector<std::string_view> setting_keys();

// Reads a value as people write it, such as "2D6" or "Bounce". `key` is one of `setting_keys`.
tl::expected<void, Problem> set(Settings& settings, std::string_view key, std::string_view value);

bool is_set(const Settings& settings, std::string_view key);

// Settings that replace every rule.
Settings settings_of(const Rules& rules);

// Refuses only a size that has no grid, or disagrees with the columns or rows; the rest is for
// `check`.
tl::expected<Variant, Problem> with_settings(Variant variant, const Settings& settings);

struct Grid {
  int columns = 0;
  int rows = 0;
  bool operator==(const Grid&) const = default;
};

// The squarest grid that is no taller than wide. The problem names the nearest sizes that have one.
tl::expected<Grid, Problem> grid_for(int size);

// Decimal digits, perhaps after a sign or before ".0". Nothing for any other text, or a number too
// big for an int.
std::optional<int> whole_number(std::string_view text);

// As a board file spells them.
std::string word(Dice dice);
std::string_view word(FirstRow first_row);

}  // namespace ladders
