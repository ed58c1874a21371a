#include "client-cli/screen/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client-cli/screen/charts.hpp"
#include "client-cli/screen/words.hpp"

namespace ladders {
namespace {

constexpr int name_column = 7;
constexpr int hurry_seconds = 5;
// With less height than this, the dice show numbers instead of pips.
constexpr int height_for_pips = 17;
constexpr int pipped_width = 9;

constexpr std::array<std::array<const char*, 3>, 6> pips{{
    {"       ", "   ●   ", "       "},
    {"     ● ", "       ", " ●     "},
    {"     ● ", "   ●   ", " ●     "},
    {" ●   ● ", "       ", " ●   ● "},
    {" ●   ● ", "   ●   ", " ●   ● "},
    {" ●   ● ", " ●   ● ", " ●   ● "},
}};

// Gives the column after it.
int draw_die(Canvas& canvas, int x, int y, std::span<const std::string> rows, Style edge) {
  const int right = x + 1 + width_of(rows.front());
  const int bottom = y + 1 + static_cast<int>(rows.size());
  for (int column = x; column <= right; ++column) {
    canvas.put(column, y, column == x ? L'╭' : column == right ? L'╮' : L'─', edge);
    canvas.put(column, bottom, column == x ? L'╰' : column == right ? L'╯' : L'─', edge);
  }
  for (const std::string& row : rows) {
    canvas.put(x, ++y, L'│', edge);
    canvas.write(x + 1, y, row, bold);
    canvas.put(right, y, L'│', edge);
  }
  return right + 1;
}

// Gives the row after them.
int draw_dice(Canvas& canvas, int y, const Caption& caption, const Pose& pose, const Rules& rules) {
  const Dice dice = rules.dice;
  // The dice, the status, a throw's options and the time left.
  constexpr int rows_with_choice = 10;
  const bool has_room = canvas.height() >= (rules.choice ? y + rows_with_choice : height_for_pips);
  const bool pipped =
      dice.sides <= std::ssize(pips) && has_room && dice.count * pipped_width < canvas.width();
  const bool thrown = pose.roller && index(*pose.roller) < caption.players.size();
  const Style edge = thrown ? Style{.ink = caption.players[index(*pose.roller)].colour} : dim;
  int x = (dice.count + 1) * pipped_width < canvas.width() ? 2 : 1;
  for (const int face : thrown ? pose.faces : Faces(static_cast<std::size_t>(dice.count), 0)) {
    std::vector<std::string> rows{face > 0 ? fmt::format("{:2}", face) : " ?"};
    if (pipped && face >= 1 && face <= std::ssize(pips)) {
      rows.assign(pips[face - 1].begin(), pips[face - 1].end());
    } else if (pipped) {
      rows = {"       ", "   ?   ", "       "};
    }
    x = draw_die(canvas, x, y, rows, edge);
  }
  return y + (pipped ? 5 : 3);
}

void draw_player(Canvas& canvas, int y, const Caption& caption, const Pose& pose, Seat seat) {
  const Player& player = caption.players[index(seat)];
  if (player.name.empty()) {
    canvas.write(name_column - 2, y, fmt::format("{} empty seat", number(seat)), dim);
    return;
  }
  const bool next = caption.phase == Caption::Phase::playing && pose.position.next == seat;
  if (next) canvas.put(0, y, L'▸', bold);
  draw_badge(canvas, 2, y, player, number(seat), 4);

  std::string place;
  std::string note = player.note;
  if (caption.phase != Caption::Phase::lobby && index(seat) < pose.position.pieces.size()) {
    const Piece& piece = pose.position.pieces[index(seat)];
    place = fmt::format(" {}", number(piece.square));
    const auto& places = pose.position.places;
    const auto own = std::ranges::find(places, seat);
    if (own != places.end() || (!places.empty() && places.size() + 1 == caption.players.size())) {
      place = fmt::format(" {}", ordinal(own - places.begin()));
    }
    if (piece.owes_turn && caption.phase == Caption::Phase::playing) note = "misses";
  }
  const int end = canvas.width() - width_of(place);
  const int room = end - name_column - (note.empty() ? 0 : width_of(note) + 1);
  const int x = canvas.write(name_column, y, clip(player.name, room), next ? bold : Style{});
  canvas.write(x + 1, y, note, dim);
  canvas.write(end, y, place, bold);
}

void draw_chance(Canvas& canvas, int y, std::span<const Forecast> forecasts, std::size_t seat,
                 Colour ink) {
  const int width = canvas.width() - name_column;
  if (forecasts.size() > 1) {
    canvas.write(name_column, y, sparkline(forecasts, seat, width), {.ink = ink});
    return;
  }
  const double chance = forecasts.front().win[seat];
  const std::string figure = (forecasts.front().exact ? "" : "≈") + percent(chance);
  const int length = width - 6;
  const long halves = std::lround(chance * length * 2);
  for (int x = 0; x < length; ++x) {
    const long left = halves - 2L * x;
    canvas.put(name_column + x, y,
               left > 1    ? L'━'
               : left == 1 ? L'╸'
                           : L'·',
               left > 0 ? Style{.ink = ink} : dim);
  }
  canvas.write(canvas.width() - width_of(figure), y, figure, dim);
}

// Gives the row after it. Text that would not fit is left out whole, unless it must be seen.
int draw_paragraph(Canvas& canvas, int y, const std::string& text, Style style) {
  const std::vector<std::string> lines = wrap(text, canvas.width() - 2);
  if (style.dim && y + std::ssize(lines) > canvas.height()) return y;
  for (const std::string& line : lines) canvas.write(2, y++, line, style);
  return y;
}

// Gives the row after them.
int draw_options(Canvas& canvas, int y, const Pose& pose) {
  for (std::size_t option = 0; const Prospect& prospect : pose.prospects) {
    std::string text = fmt::format("{:2} to {}", prospect.distance, number(prospect.ends));
    if (prospect.ends != prospect.lands) text += prospect.ends > prospect.lands ? " ▲" : " ▼";
    for (const Seat seat : prospect.bumps) text += fmt::format(" bumps {}", number(seat));
    if (prospect.rolls_again) text += " again";
    if (prospect.owes_turn) text += " misses";
    canvas.write(draw_option_key(canvas, 2, y, option++), y, ' ' + text);
    ++y;
  }
  return y;
}

}  // namespace

Canvas draw_panel(const Caption& caption, const Pose& pose, const Variant& variant,
                  std::span<const Forecast> forecasts, int width, int height) {
  Canvas canvas{width, height};
  const bool lobby = caption.phase == Caption::Phase::lobby;
  int y = 0;
  for (std::size_t seat = 0; seat < caption.players.size(); ++seat) {
    draw_player(canvas, y++, caption, pose, Seat{static_cast<int>(seat) + 1});
    if (!forecasts.empty() && forecasts.front().win.size() == caption.players.size()) {
      draw_chance(canvas, y, forecasts, seat, caption.players[seat].colour);
    }
    if (!lobby) ++y;
  }
  y = caption.phase == Caption::Phase::playing ? draw_dice(canvas, y, caption, pose, variant.rules)
                                               : y + 1;

  const Colour paper = caption.urgent ? Colour::yellow : Colour::none;
  const Colour ink = caption.urgent ? Colour::black : Colour::none;
  const int status_row = y;
  y = draw_paragraph(canvas, y, caption.status, {.ink = ink, .bold = !caption.urgent});
  canvas.tint({1, status_row, width - 1, y - status_row}, paper);
  y = draw_options(canvas, y, pose);
  if (caption.seconds_left) {
    const bool hurry = *caption.seconds_left <= hurry_seconds;
    canvas.write(2, y, fmt::format("{} s left", *caption.seconds_left),
                 {.ink = hurry ? Colour::red : Colour::none, .bold = hurry});
  }
  ++y;
  for (const std::string& note : caption.notes) y = draw_paragraph(canvas, y, note, {});
  if (lobby) ++y;
  if (caption.phase != Caption::Phase::over) {
    y = draw_paragraph(canvas, y, clip(title_of(variant.board), width - 2), lobby ? bold : dim);
    draw_paragraph(canvas, y, summary_of(variant.rules), {.dim = !lobby});
  }
  return canvas;
}

}  // namespace ladders
