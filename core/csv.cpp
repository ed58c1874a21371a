#include "core/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <optional>

namespace ladders {
namespace {

// A tie goes to the earlier, since prose is likelier to hold the later.
constexpr std::string_view separators = "\t;|,";
constexpr char no_quote = '\0';

// The row that `text` begins with, or nothing if its quotes are out of place.
std::optional<CsvRow> first_row(std::string_view text, char separator, char quote) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  csv_set_quote(&parser, quote);

  struct Progress {
    CsvRow row;
    bool ended = false;
  } progress;
  const auto on_cell = [](void* cell, std::size_t size, void* data) {
    static_cast<Progress*>(data)->row.cells.emplace_back(
        std::string_view(static_cast<const char*>(cell), size));
  };
  const auto on_end = [](int, void* data) { static_cast<Progress*>(data)->ended = true; };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (csv_parse(&parser, &text[at], 1, on_cell, on_end, &progress) != 1) break;
    if (!progress.ended) continue;
    progress.row.text = text.substr(0, at);
    return std::move(progress.row);
  }
  return std::nullopt;
}

std::vector<CsvRow> rows_of(std::string_view text, char separator, int line) {
  std::vector<CsvRow> rows;
  while (!text.empty()) {
    std::optional<CsvRow> quoted = first_row(text, separator, '"');
    CsvRow row = quoted ? std::move(*quoted) : first_row(text, separator, no_quote).value();
    row.line = line;
    line += 1 + static_cast<int>(std::ranges::count(row.text, '\n'));
    text.remove_prefix(row.text.size() + 1);
    if (!std::ranges::all_of(row.cells, &std::string::empty)) rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace

std::vector<CsvRow> read_csv(std::string_view text) {
  std::vector<CsvRow> best;
  std::ptrdiff_t most = -1;
  for (const char separator : separators) {
    const std::string declaration = std::string("sep=") + separator + '\n';
    if (text.starts_with(declaration))
      return rows_of(text.substr(declaration.size()), separator, 2);
    std::vector<CsvRow> rows = rows_of(text, separator, 1);
    const auto divided =
        std::ranges::count_if(rows, [](const CsvRow& row) { return row.cells.size() > 1; });
    if (divided <= most) continue;
    most = divided;
    best = std::move(rows);
  }
  return best;
}

std::string write_csv(const std::vector<std::vector<std::string>>& rows) {
  constexpr std::string_view formula_marks = "=+-@\t\r";
  std::string text = "\uFEFF";
  for (const auto& row : rows) {
    for (const std::string& plain : row) {
      const std::string cell = (plain.find_first_of(formula_marks) == 0 ? "'" : "") + plain;
      std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
      csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
      text += quoted + (&plain == &row.back() ? "\r\n" : ",");
    }
  }
  return text;
}

}  // namespace ladders
