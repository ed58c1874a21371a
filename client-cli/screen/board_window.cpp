#include "client-cli/screen/board_window.hpp"

#include <algorithm>
#include <map>

namespace ladders {
namespace {

bool is_on(const Board& board, Square square) {
  return square > start_square && square <= board.last();
}

std::optional<Square> square_of(const Pose& pose, Seat seat) {
  if (index(seat) >= pose.position.pieces.size()) return std::nullopt;
  return pose.position.pieces[index(seat)].square;
}

// Where the roller is, if it is between two squares.
std::optional<Box> sliding(const Board& board, Scale scale, const Pose& pose) {
  if (!pose.slide) return std::nullopt;
  const Square from = *square_of(pose, *pose.roller);
  if (!is_on(board, from) || !is_on(board, pose.slide->to) || from == pose.slide->to) return {};
  const Point at = along_jump(board, scale, from, pose.slide->to, pose.slide->progress);
  return Box{static_cast<int>(at.real()) / dots_across - 1, static_cast<int>(at.imag()) / dots_down,
             2, 1};
}

void draw_pieces(Canvas& canvas, const Board& board, Scale scale, const Pose& pose,
                 std::span<const Player> players) {
  const std::optional<Box> slider = sliding(board, scale, pose);
  if (slider && index(*pose.roller) < players.size()) {
    draw_jump(canvas, board, scale, *square_of(pose, *pose.roller), pose.slide->to,
              players[index(*pose.roller)].colour);
  }
  std::map<Square, std::vector<Seat>> crowds;
  for (int n = 1; n <= std::ssize(players); ++n) {
    const Square square = square_of(pose, Seat{n}).value_or(start_square);
    const bool gone = players[n - 1].name.empty() || (slider && pose.roller == Seat{n});
    if (is_on(board, square) && !gone) crowds[square].push_back(Seat{n});
  }
  for (const auto& [square, seats] : crowds) {
    const Box box = box_of(board, scale, square);
    const int count = static_cast<int>(seats.size());
    const int width = std::clamp(box.width / count, 1, 4);
    int x = std::min(box.x + (box.width - width * count) / 2, canvas.width() - width * count);
    for (const Seat seat : seats) {
      draw_badge(canvas, std::max(x, 0), box.y + box.height / 2, players[index(seat)], number(seat),
                 width);
      x = std::max(x, 0) + width;
    }
  }
  if (slider && index(*pose.roller) < players.size()) {
    draw_badge(canvas, slider->x, slider->y, players[index(*pose.roller)], number(*pose.roller),
               slider->width);
  }
}

// Each option's key goes where it lands.
void draw_prospects(Canvas& canvas, const Board& board, Scale scale, const Pose& pose) {
  for (std::size_t option = 0; option < pose.prospects.size(); ++option) {
    const Prospect& prospect = pose.prospects[option];
    if (!is_on(board, prospect.lands)) continue;
    const Box box = box_of(board, scale, prospect.lands);
    draw_option_key(canvas, std::max(box.x + box.width - 3, 0), box.y + box.height - 1, option);
  }
}

// Moves the start of a window as little as will keep a stretch in view, with a margin.
int keep_in_view(int start, int window, int from, int length, int margin) {
  margin = std::clamp((window - length) / 2, 0, margin);
  return std::min(std::max(start, from + length + margin - window), from - margin);
}

}  // namespace

Canvas BoardWindow::draw(const Board& board, const Pose& pose, std::span<const Player> players,
                         int width, int height, bool colour) {
  Scale scale = legible_scale(board, width, height);
  cramped_ = scale.width * board.columns > width || scale.height * board.rows > height;
  if (cramped_ && whole_) scale = whole_scale(board, width, height);
  if (board != board_ || scale != scale_) {
    board_ = board;
    scale_ = scale;
    art_ = draw_board(board, scale, colour);
    scrolled_ = false;
  }

  window_.width = std::min(width / scale.width * scale.width, art_.width());
  window_.height = std::min(height / scale.height * scale.height, art_.height());
  if (pose.moving) scrolled_ = false;
  if (!scrolled_) follow(pose);
  window_.x = std::clamp(window_.x / scale.width * scale.width, 0, art_.width() - window_.width);
  window_.y =
      std::clamp(window_.y / scale.height * scale.height, 0, art_.height() - window_.height);

  Canvas whole = art_;
  if (pose.roller) {
    for (const Square square : {pose.origin, square_of(pose, *pose.roller).value_or(Square{})}) {
      if (is_on(board, square)) whole.tint(box_of(board, scale, square), Colour::marked_square);
    }
  }
  for (const Prospect& prospect : pose.prospects) {
    if (is_on(board, prospect.ends))
      whole.tint(box_of(board, scale, prospect.ends), Colour::marked_square);
  }
  draw_prospects(whole, board, scale, pose);
  draw_pieces(whole, board, scale, pose, players);
  Canvas seen{window_.width, window_.height};
  seen.paste(0, 0, whole, window_);
  return seen;
}

void BoardWindow::scroll(int across, int down) {
  window_.x += across * scale_.width;
  window_.y += down * scale_.height;
  scrolled_ = true;
}

void BoardWindow::follow(const Pose& pose) {
  const Square square = square_of(pose, pose.position.next).value_or(start_square);
  const Box box =
      sliding(board_, scale_, pose)
          .value_or(box_of(board_, scale_, std::clamp(square, Square{1}, board_.last())));
  window_.x = keep_in_view(window_.x, window_.width, box.x, box.width, 3 * scale_.width);
  window_.y = keep_in_view(window_.y, window_.height, box.y, box.height, 2 * scale_.height);
}

}  // namespace ladders
