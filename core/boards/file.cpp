#include "core/boards/file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iomanip>
#include <sstream>

#include "core/boards/parsed_board.hpp"
#include "core/boards/rule_specs.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "core/text_file.hpp"

namespace ladders {
namespace {

tl::expected<ParsedBoard, Problem> parse_board(std::string_view name, std::string_view bytes) {
  if (bytes.size() > limits::board_file_bytes) {
    return tl::unexpected(
        Problem{.why = {"board_file_too_large", limits::board_file_bytes / limits::kib}});
  }
  const std::optional<std::string> text = text_of_file(bytes);
  if (!text) {
    return tl::unexpected(Problem{.why = {"board_file_not_text"}});
  }
  if (trimmed(*text).empty()) return tl::unexpected(empty_file());
  const std::string lower = lower_case(name);
  const bool table = lower.ends_with(".csv") || lower.ends_with(".tsv") || lower.ends_with(".txt");
  return (table ? read_table : read_document)(*text);
}

// A fault in a table's jumps may only mean that its grid is too small.
void suggest_size(Problem& problem, const ParsedBoard& parsed, const Variant& variant) {
  const std::int64_t needed = parsed.squares_needed();
  if (!problem.square || needed <= variant.board.size() ||
      needed > std::int64_t{max_side} * max_side) {
    return;
  }
  int size = static_cast<int>(needed);
  while (!grid_for(size)) ++size;
  const std::optional<Problem> left = check(with_settings(variant, {.size = size}).value());
  if (left && left->why.message == problem.why.message) return;
  problem.squares_needed = static_cast<int>(needed);
  problem.why.message += fmt::format(
      " The table needs at least {} squares: in a terminal, add --size {}.", needed, size);
}

tl::expected<Variant, Problem> checked(const ParsedBoard& parsed, const Settings& overrides) {
  Settings own = parsed.settings;
  if (overrides.size) own.size = own.columns = own.rows = std::nullopt;
  auto variant = with_settings({.board = parsed.board}, own);
  if (variant) variant = with_settings(std::move(*variant), overrides);
  std::optional<Problem> problem = variant ? check(*variant) : variant.error();
  if (!problem) return variant;
  if (!is_set(overrides, problem->key)) problem->line = parsed.line_of(*problem);
  if (variant && parsed.jumps_only) suggest_size(*problem, parsed, *variant);
  return tl::unexpected(std::move(*problem));
}

// Once text is printable, YAML and JSON escape it alike.
std::string in_quotes(std::string_view text) {
  std::ostringstream out;
  out << std::quoted(printable(text));
  return out.str();
}

// Each key with its value, but for newer rules that are not in use, unless `every_rule`. `quote`
// goes around the words and map keys that YAML leaves bare.
std::vector<std::string> entries(const Variant& variant, std::string_view quote, bool every_rule) {
  const auto bare = [&](const auto& text) { return fmt::format("{0}{1}{0}", quote, text); };
  const auto jumps = [&](const std::map<Square, Square>& all) {
    std::vector<std::string> pairs;
    pairs.reserve(all.size());
    for (const auto& [from, to] : all) {
      pairs.push_back(fmt::format("{}: {}", bare(number(from)), number(to)));
    }
    return fmt::format("{{{}}}", fmt::join(pairs, ", "));
  };
  const auto squares = [](const std::set<Square>& all) {
    std::vector<int> numbers;
    numbers.reserve(all.size());
    for (const Square square : all) numbers.push_back(number(square));
    return fmt::format("[{}]", fmt::join(numbers, ", "));
  };
  const auto entry = [&](std::string_view key, const auto& value) {
    return fmt::format("{}: {}", bare(key), value);
  };
  const auto& [board, rules] = variant;
  std::vector<std::string> all{entry("name", in_quotes(board.name)),
                               entry("description", in_quotes(board.description)),
                               entry("columns", board.columns),
                               entry("rows", board.rows),
                               entry("first_row", bare(word(board.first_row))),
                               entry("dice", bare(word(rules.dice)))};
  for (const RuleSpec& rule : rule_specs()) {
    if (!every_rule && rule.revision > 1 && rule.field.get(rules) == 0) continue;
    const std::string_view value = rule.value_in(rules).word;
    all.push_back(rule.field.is_flag ? entry(rule.key, value) : entry(rule.key, bare(value)));
  }
  all.insert(all.end(),
             {entry("snakes", jumps(board.snakes)), entry("ladders", jumps(board.ladders)),
              entry("extra_turn_squares", squares(board.extra_turn_squares)),
              entry("missed_turn_squares", squares(board.missed_turn_squares))});
  return all;
}

}  // namespace

tl::expected<BoardFile, Problem> read_board(std::string_view name, std::string_view bytes,
                                            const Settings& overrides) {
  auto parsed = parse_board(name, bytes);
  if (!parsed) return tl::unexpected(std::move(parsed.error()));
  auto variant = checked(*parsed, overrides);
  if (!variant) return tl::unexpected(std::move(variant.error()));
  return BoardFile{.variant = std::move(*variant), .notes = std::move(parsed->notes)};
}

std::string board_yaml(const Variant& variant) {
  return fmt::format("{}\n", fmt::join(entries(variant, "", /*every_rule=*/false), "\n"));
}

std::string board_json(const Variant& variant) {
  return fmt::format("{{{}}}\n", fmt::join(entries(variant, "\"", /*every_rule=*/true), ", "));
}

}  // namespace ladders
