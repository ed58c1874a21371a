#include "core/boards/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/invariant.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

// In the order of each enum.
template <std::size_t count>
using Words = std::array<std::string_view, count>;
constexpr Words<2> first_rows{"left-to-right", "right-to-left"};
constexpr Words<3> overshoots{"stay", "bounce", "win"};
constexpr Words<3> triggers{"never", "top", "doubles"};
constexpr Words<2> first_players{"first-seat", "roulette"};

template <class Choice, std::size_t count>
std::optional<Choice> choice(std::string text, const Words<count>& words) {
  std::ranges::replace(text, '_', '-');
  std::ranges::replace(text, ' ', '-');
  const auto found = std::ranges::find(words, text);
  if (found == words.end()) return std::nullopt;
  return static_cast<Choice>(found - words.begin());
}

template <std::size_t count>
std::string one_of(const Words<count>& words) {
  return fmt::format("{} or {}", fmt::join(words.begin(), words.end() - 1, ", "), words.back());
}

std::optional<Dice> dice(std::string_view text) {
  const std::size_t d = text.find('d');
  if (d == std::string_view::npos) return std::nullopt;
  const std::optional<int> count = d == 0 ? 1 : whole_number(text.substr(0, d));
  const std::optional<int> sides = whole_number(text.substr(d + 1));
  if (!count || !sides) return std::nullopt;
  return Dice{.count = *count, .sides = *sides};
}

std::optional<bool> truth(std::string_view text) {
  if (text == "true" || text == "yes" || text == "on" || text == "1") return true;
  if (text == "false" || text == "no" || text == "off" || text == "0") return false;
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
  return tl::unexpected(Problem{
      .message =
          fmt::format("A size of {} does not fit the columns and rows. Give either the size, "
                      "or the columns and rows.",
                      size),
      .key = "size"});
}

}  // namespace

tl::expected<void, Problem> set(Settings& settings, std::string_view key, std::string_view value) {
  const std::string text = lower_case(trimmed(value));
  const auto store = [&](auto& setting, auto read,
                         std::string_view wanted) -> tl::expected<void, Problem> {
    if (!read) {
      return tl::unexpected(
          Problem{.message = fmt::format("{} must be {}, not \"{}\".", key, wanted, excerpt(value)),
                  .key = std::string(key)});
    }
    setting = read;
    return {};
  };
  const auto choose = [&]<class Choice>(std::optional<Choice>& setting, const auto& words) {
    return store(setting, choice<Choice>(text, words), one_of(words));
  };
  if (key == "size")
    return store(settings.size, whole_number(text),
                 "a number of squares from 16 to 400, such as 100 for 10x10");
  if (key == "columns") return store(settings.columns, whole_number(text), "a number from 4 to 20");
  if (key == "rows") return store(settings.rows, whole_number(text), "a number from 4 to 20");
  if (key == "first_row") return choose(settings.first_row, first_rows);
  if (key == "dice") return store(settings.dice, dice(text), "written like 1d6 or 2d10");
  if (key == "overshoot") return choose(settings.overshoot, overshoots);
  if (key == "extra_turn") return choose(settings.extra_turn, triggers);
  if (key == "double_move") return choose(settings.double_move, triggers);
  if (key == "collisions") return store(settings.collisions, truth(text), "true or false");
  if (key == "first_player") return choose(settings.first_player, first_players);
  broken("the key is a setting's");
}

bool is_set(const Settings& settings, std::string_view key) {
  return (key == "size" && settings.size) || (key == "columns" && settings.columns) ||
         (key == "rows" && settings.rows) || (key == "first_row" && settings.first_row) ||
         (key == "dice" && settings.dice) || (key == "overshoot" && settings.overshoot) ||
         (key == "extra_turn" && settings.extra_turn) ||
         (key == "double_move" && settings.double_move) ||
         (key == "collisions" && settings.collisions.has_value()) ||
         (key == "first_player" && settings.first_player);
}

Settings settings_of(const Rules& rules) {
  return {.dice = rules.dice,
          .overshoot = rules.overshoot,
          .extra_turn = rules.extra_turn,
          .double_move = rules.double_move,
          .collisions = rules.collisions,
          .first_player = rules.first_player};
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
  rules.overshoot = settings.overshoot.value_or(rules.overshoot);
  rules.extra_turn = settings.extra_turn.value_or(rules.extra_turn);
  rules.double_move = settings.double_move.value_or(rules.double_move);
  rules.collisions = settings.collisions.value_or(rules.collisions);
  rules.first_player = settings.first_player.value_or(rules.first_player);
  return variant;
}

tl::expected<Grid, Problem> grid_for(int size) {
  if (const std::optional<Grid> grid = squarest(size)) return *grid;
  int below = 0;
  int above = 0;
  for (int other = min_side * min_side; other <= max_side * max_side && above == 0; ++other) {
    if (squarest(other)) (other < size ? below : above) = other;
  }
  const std::string nearest = below != 0 && above != 0
                                  ? fmt::format("sizes that have one are {} and {}", below, above)
                                  : fmt::format("size that has one is {}", below + above);
  std::string message =
      fmt::format("A size of {} has no grid of {} to {} squares a side. The nearest {}.", size,
                  min_side, max_side, nearest);
  if (size >= min_side && size <= max_side) {
    message += fmt::format(" The size counts squares, so {0}x{0} is {1}.", size, size * size);
  }
  return tl::unexpected(Problem{.message = std::move(message), .key = "size"});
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

std::string_view word(Overshoot overshoot) {
  return overshoots.at(static_cast<std::size_t>(overshoot));
}

std::string_view word(Trigger trigger) { return triggers.at(static_cast<std::size_t>(trigger)); }

std::string_view word(FirstPlayer first_player) {
  return first_players.at(static_cast<std::size_t>(first_player));
}

}  // namespace ladders
