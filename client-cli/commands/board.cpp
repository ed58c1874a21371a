// `ladders board show` and `ladders board new`.
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <random>

#include "client-cli/commands/inputs.hpp"
#include "client-cli/screen/board_art.hpp"
#include "client-cli/screen/terminal.hpp"
#include "client-cli/screen/words.hpp"
#include "core/boards/file.hpp"
#include "core/boards/generator.hpp"
#include "core/odds/length.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

constexpr int page_width = 80;
constexpr int rows_a_square = 3;
// Short enough to read out.
constexpr std::uint64_t fresh_seeds = 1'000'000;

int output_width() {
  winsize window{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col
                                                                             : page_width;
}

void print_wrapped(std::string_view text) {
  for (const std::string& line : wrap(text, output_width())) print_line(line);
}

void print_picture(const Board& board) {
  const Scale scale = legible_scale(board, output_width(), board.rows * rows_a_square);
  fmt::print("{}", to_text(draw_board(board, scale, prints_colour()), prints_colour()));
}

void print_jumps(std::string_view heading, const std::map<Square, Square>& jumps) {
  std::string text{heading};
  for (const auto& [from, to] : jumps) text += fmt::format(" {}→{}", number(from), number(to));
  if (!jumps.empty()) print_wrapped(text);
}

void print_squares(std::string_view heading, const std::set<Square>& squares) {
  std::string text{heading};
  for (const Square square : squares) text += fmt::format(" {}", number(square));
  if (!squares.empty()) print_wrapped(text);
}

std::string tell_length(const Variant& variant) {
  return fmt::format("A lone piece needs {:.1f} rolls on average.", length_of(variant).mean_rolls);
}

}  // namespace

Outcome run_board_show(const BoardFileOptions& options) {
  const auto variant = choose_variant(options.board, "classic");
  if (!variant) return tl::unexpected{variant.error()};
  if (options.json) {
    print_line(trimmed(board_json(*variant)));
    return {};
  }
  const Board& board = variant->board;
  print_wrapped(title_of(board));
  if (!board.description.empty()) print_wrapped(printable(board.description));
  print_line("");
  print_picture(board);
  print_line("");
  print_jumps("Snakes:", board.snakes);
  print_jumps("Ladders:", board.ladders);
  print_squares("Roll again on:", board.extra_turn_squares);
  print_squares("Miss a turn on:", board.missed_turn_squares);
  print_wrapped("Rules: " + summary_of(variant->rules));
  print_line(tell_length(*variant));
  return {};
}

Outcome run_board_new(const BoardFileOptions& options) {
  const auto blank = choose_blank(options.board);
  if (!blank) return tl::unexpected{blank.error()};
  const std::uint64_t seed = options.board.seed.value_or(std::random_device{}() % fresh_seeds);
  const auto variant = generate(*blank, seed, options.rolls);
  if (!variant) return refused(describe(variant.error()));

  print_line(trimmed(options.json ? board_json(*variant) : board_yaml(*variant)));
  if (!options.json && isatty(STDOUT_FILENO) == 1) {
    print_picture(variant->board);
    print_line(fmt::format("To keep it, run this again with --seed {} > board.yaml", seed));
  }
  remark(fmt::format("Seed {}. {}", seed, tell_length(*variant)));
  return {};
}

}  // namespace ladders
