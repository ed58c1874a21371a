#include "core/boards/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "core/boards/rule_specs.hpp"
#include "core/invariant.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

// In the order of the enum.
constexpr std::array<std::string_view, 2> first_rows{"left-to-right", "right-to-left"};

template <class Choice>
std::optional<Choice> choice(std::string text, std::span<const std::string_view> words) {
  std::ranges::replace(text, '_', '-');
  std::ranges::replace(text, ' ', '-');
  const auto found = std::ranges::find(words, text);
  if (found == words.end()) return std::nullopt;
  return static_cast<Choice>(found - words.begin());
}

std::optional<Dice> dice(std::string_view text) {
  const std::size_t d = text.find('d');
  if (d == std::string_view::npos) return std::nullopt;
  const std::optional<int> count = d == 0 ? 1 : whole_number(text.substr(0, d));
  const std::optional<int> sides = whole_number(text.substr(d + 1));
  if (!count || !sides) return std::nullopt;
  return Dice{.count = *count, .sides = *sides};
}

// A flag's value as a number.
std::optional<int> truth(std::string_view text) {
  if (text == "true" || text == "yes" || text == "on" || text == "1") return 1;
  if (text == "false" || text == "no" || text == "off" || text == "0") return 0;
  return std::nullopt;
}

std::optional<Grid> squarest(int size) {
  for (int rows = max_side; rows >= min_side; --rows) {
    const int columns = size / rows;
    if (size % rows == 0 && columns >= rows && columns <= max_side) return Grid{columns, rows};
  }
  return std::nullopt;
}

// The grid that a size makes with one side or both.
tl::expected<Grid, Problem> grid_with_side(int size, const Settings& settings) {
  const int side = settings.columns ? *settings.columns : *settings.rows;
  const int other = side > 0 ? size / side : 0;
  const Grid grid{settings.columns.value_or(other), settings.rows.value_or(other)};
  if (std::int64_t{grid.columns} * grid.rows == size) return grid;
  return tl::unexpected(Problem{.why = {"size_against_sides", size}, .key = "size"});
}

}  // namespace

tl::expected<void, Problem> set(Settings& settings, std::string_view key, std::string_view value) {
  const std::string text = lower_case(trimmed(value));
  const std::string shown = excerpt(value);
  const auto refuse = [&](Sentence why) {
    return tl::unexpected(Problem{.why = std::move(why), .key = std::string(key)});
  };
  const auto store = [&](auto& setting, auto read,
                         Sentence otherwise) -> tl::expected<void, Problem> {
    if (!read) return refuse(std::move(otherwise));
    setting = read;
    return {};
  };
  if (key == "size") return store(settings.size, whole_number(text), {"size_unreadable", shown});
  if (key == "columns" || key == "rows") {
    return store(key == "rows" ? settings.rows : settings.columns, whole_number(text),
                 {"key_takes_side", key, shown});
  }
  if (key == "first_row") {
    return store(settings.first_row, choice<FirstRow>(text, first_rows),
                 {"key_takes_word", key, fmt::join(first_rows, ", "), shown});
  }
  if (key == "dice") return store(settings.dice, dice(text), {"dice_unreadable", shown});

  const auto rule = std::ranges::find(rule_specs(), key, &RuleSpec::key);
  invariant(rule != rule_specs().end(), "the key is a setting's");
  const bool flag = rule->field.is_flag;
  const std::optional<int> chosen = flag ? truth(text) : choice<int>(text, rule->words());
  if (!chosen && flag) return refuse({"key_takes_flag", key, shown});
  if (!chosen) return refuse({"key_takes_word", key, fmt::join(rule->words(), ", "), shown});
  settings.rules[rule->key] = *chosen;
  return {};
}

std::vector<std::string_view> setting_keys() {
  std::vector<std::string_view> keys{"size", "columns", "rows", "first_row", "dice"};
  for (const RuleSpec& rule : rule_specs()) keys.push_back(rule.key);
  return keys;
}

bool is_set(const Settings& settings, std::string_view key) {
  return (key == "size" && settings.size) || (key == "columns" && settings.columns) ||
         (key == "rows" && settings.rows) || (key == "first_row" && settings.first_row) ||
         (key == "dice" && settings.dice) || settings.rules.contains(key);
}

Settings settings_of(const Rules& rules) {
  Settings settings{.dice = rules.dice};
  for (const RuleSpec& rule : rule_specs()) settings.rules[rule.key] = rule.field.get(rules);
  return settings;
}

tl::expected<Variant, Problem> with_settings(Variant variant, const Settings& settings) {
  Board& board = variant.board;
  board.columns = settings.columns.value_or(board.columns);
  board.rows = settings.rows.value_or(board.rows);
  if (settings.size) {
    const auto grid = settings.columns || settings.rows ? grid_with_side(*settings.size, settings)
                                                        : grid_for(*settings.size);
    if (!grid) return tl::unexpected(grid.error());
    board.columns = grid->columns;
    board.rows = grid->rows;
  }
  board.first_row = settings.first_row.value_or(board.first_row);

  Rules& rules = variant.rules;
  rules.dice = settings.dice.value_or(rules.dice);
  for (const RuleSpec& rule : rule_specs()) {
    if (settings.rules.contains(rule.key)) rule.field.set(rules, settings.rules.at(rule.key));
  }
  return variant;
}

tl::expected<Grid, Problem> grid_for(int size) {
  if (const std::optional<Grid> grid = squarest(size)) return *grid;
  int below = 0;
  int above = 0;
  for (int other = min_side * min_side; other <= max_side * max_side && above == 0; ++other) {
    if (squarest(other)) (other < size ? below : above) = other;
  }
  Sentence why = below != 0 && above != 0
                     ? Sentence{"size_between_grids", size, min_side, max_side, below, above}
                     : Sentence{"size_beyond_grids", size, min_side, max_side, below + above};
  if (size >= min_side && size <= max_side) {
    why = {"size_is_a_side", why.message, size, size * size};
  }
  return tl::unexpected(Problem{.why = std::move(why), .key = "size"});
}

std::optional<int> whole_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{}) return std::nullopt;
  // Spreadsheets write 38 as 38.0 or 38.00, but 1.000 may be a thousand.
  const std::string_view rest = text.substr(static_cast<std::size_t>(end - text.data()));
  if (!rest.empty() && rest != ".0" && rest != ".00") return std::nullopt;
  return value;
}

std::string word(Dice dice) { return fmt::format("{}d{}", dice.count, dice.sides); }

std::string_view word(FirstRow first_row) {
  return first_rows.at(static_cast<std::size_t>(first_row));
}

}  // namespace ladders
