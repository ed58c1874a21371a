#include "core/boards/file.hpp"
#include "core/boards/generator.hpp"
#include "core/boards/presets.hpp"
#include "core/odds/length.hpp"
#include "core/wire/convert.hpp"
#include "server/analysis/analysis.hpp"

namespace ladders {
namespace {

using Judged = tl::expected<BoardFile, Problem>;

BoardFile without_notes(Variant variant) { return {.variant = std::move(variant)}; }

Judged checked(tl::expected<Variant, Problem> variant, const Settings& rules) {
  if (variant) variant = with_settings(std::move(*variant), rules);
  if (auto problem = variant ? check(*variant) : variant.error()) return tl::unexpected(*problem);
  return without_notes(std::move(*variant));
}

std::optional<int> unless_zero(std::uint32_t value) {
  if (value == 0) return std::nullopt;
  return narrow(value);
}

std::set<Square> squares(const google::protobuf::RepeatedField<std::uint32_t>& numbers) {
  std::set<Square> all;
  for (const std::uint32_t square : numbers) all.insert(Square{narrow(square)});
  return all;
}

Judged read(const v1::BoardFile& file, Settings settings) {
  settings.columns = unless_zero(file.columns());
  settings.rows = unless_zero(file.rows());
  return read_board(file.name(), file.content(), settings);
}

Judged generated(const v1::Recipe& recipe, Settings settings) {
  settings.size = unless_zero(recipe.size());
  settings.columns = unless_zero(recipe.columns());
  settings.rows = unless_zero(recipe.rows());
  const Board marked{.extra_turn_squares = squares(recipe.extra_turn_squares()),
                     .missed_turn_squares = squares(recipe.missed_turn_squares())};
  const auto blank = with_settings({.board = marked}, settings);
  if (!blank) return tl::unexpected(blank.error());
  return generate(*blank, recipe.seed(), unless_zero(recipe.rolls())).map(without_notes);
}

Judged judged(const v1::BoardQuery& query) {
  const auto given = from_proto(query.board(), query.rules());
  if (!given) return tl::unexpected(given.error());
  const Settings rules = query.has_rules() ? settings_of(given->rules) : Settings{};
  switch (query.source_case()) {
    case v1::BoardQuery::kPreset: return checked(preset(query.preset()), rules);
    case v1::BoardQuery::kBoard: return checked(given, rules);
    case v1::BoardQuery::kFile: return read(query.file(), rules);
    case v1::BoardQuery::kRecipe: return generated(query.recipe(), rules);
    case v1::BoardQuery::SOURCE_NOT_SET: break;
  }
  return tl::unexpected(Problem{.why = {"no_board_given"}});
}

}  // namespace

v1::BoardReport judge_board(const v1::BoardQuery& query) {
  v1::BoardReport report;
  const Judged board = judged(query);
  if (!board) {
    v1::Problem& problem = *report.mutable_problem();
    board.error().why.write_to(problem);
    problem.set_square(std::max(number(board.error().square.value_or(start_square)), 0));
    problem.set_line(board.error().line);
    problem.set_squares_needed(board.error().squares_needed);
    return report;
  }
  const Variant& variant = board->variant;
  *report.mutable_board() = to_proto(variant.board);
  *report.mutable_rules() = to_proto(variant.rules);
  const Length length = length_of(variant);
  report.mutable_length()->set_mean_rolls(length.mean_rolls);
  report.mutable_length()->set_median_rolls(length.median_rolls);
  report.mutable_length()->set_min_rolls(length.min_rolls);
  report.set_file(board_yaml(variant));
  for (const Sentence& note : board->notes) {
    report.add_notes(note.message);
    note.write_to(*report.add_note_reasons());
  }
  return report;
}

}  // namespace ladders
