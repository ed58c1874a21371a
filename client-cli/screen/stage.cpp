#include "client-cli/screen/stage.hpp"

#include <algorithm>

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr int tumbles = 5;
constexpr Stage::Duration tumble_time = 60ms;
constexpr Stage::Duration pause_time = 200ms;
constexpr Stage::Duration square_time = 130ms;
constexpr Stage::Duration longest_walk = 900ms;
constexpr int slide_beats = 20;
constexpr Stage::Duration slide_time = 650ms;
// With more than this left to act, the stage hurries; beyond the longest it skips.
constexpr Stage::Duration easy_backlog = 2200ms;
constexpr Stage::Duration longest_backlog = 8s;
constexpr std::size_t lines_kept = 200;

// The squares stepped on after `from`, forwards or backwards, up to and including `to`.
void extend(std::vector<Square>& path, Square from, Square to) {
  for (int at = number(from); at != number(to);) {
    at += to > from ? 1 : -1;
    path.push_back(Square{at});
  }
}

}  // namespace

void Stage::set(const Position& position, const std::optional<Move>& last) {
  while (!idle()) end_beat();
  rest_ = {.position = position};
  settled_ = position;
  if (last && index(last->seat) < position.pieces.size()) {
    rest_.roller = last->seat;
    rest_.faces = last->dice;
  }
}

void Stage::act(const Move& move, const Variant& variant) {
  const Square last = variant.board.last();
  auto& pieces = rest_.position.pieces;
  rest_.position.next = move.seat;
  rest_.roller = move.seat;
  rest_.origin = mover();
  rest_.moving = true;
  rest_.faces = move.dice;
  for (int tumble = 0; tumble < tumbles; ++tumble) {
    for (int& face : rest_.faces) face = (face % 100 + tumble) % variant.rules.dice.sides + 1;
    hold(tumble_time);
  }
  rest_.faces = move.dice;
  hold(pause_time);

  for (const Step& step : move.steps) {
    const Square from = std::clamp(mover(), start_square, last);
    const Square to = std::clamp(step.square, start_square, last);
    std::vector<Square> path;
    switch (step.kind) {
      case Step::Kind::walk: extend(path, from, to); break;
      case Step::Kind::bounce:
        extend(path, from, last);
        extend(path, last, to);
        break;
      case Step::Kind::ladder:
      case Step::Kind::snake: slide(to); break;
      case Step::Kind::miss: pieces[index(move.seat)].owes_turn = true; break;
      case Step::Kind::bump:
        hold(pause_time);
        pieces[index(step.bumped)].square = start_square;
        break;
      case Step::Kind::stay: hold(pause_time); break;
    }
    walk(path);
  }

  for (const Seat seat : move.skipped) pieces[index(seat)].owes_turn = false;
  rest_.position.next = move.next.value_or(move.seat);
  ++rest_.position.rolls;
  rest_.moving = false;
  hold({});
}

void Stage::say(std::string line) {
  if (idle()) {
    narration_.push_back(std::move(line));
    if (narration_.size() > lines_kept) narration_.pop_front();
  } else {
    beats_.back().lines.push_back(std::move(line));
  }
}

void Stage::advance(Duration elapsed) {
  Duration backlog{};
  for (const Beat& beat : beats_) backlog += beat.left;
  const double haste = std::max(1.0, backlog / easy_backlog);
  elapsed = std::max(elapsed * haste * haste, backlog - longest_backlog);
  while (!idle() && elapsed >= beats_.front().left) {
    elapsed -= beats_.front().left;
    end_beat();
  }
  if (!idle()) beats_.front().left -= elapsed;
}

void Stage::hold(Duration time) { beats_.push_back({rest_, time, {}}); }

void Stage::walk(const std::vector<Square>& path) {
  for (const Square square : path) {
    mover() = square;
    hold(std::min(square_time, longest_walk / static_cast<double>(path.size())));
  }
}

void Stage::slide(Square to) {
  hold(pause_time);
  for (int beat = 1; beat <= slide_beats; ++beat) {
    rest_.slide = {to, static_cast<double>(beat) / slide_beats};
    hold(slide_time / slide_beats);
  }
  rest_.slide.reset();
  mover() = to;
}

void Stage::end_beat() {
  Beat& beat = beats_.front();
  if (!beat.pose.moving) settled_ = beat.pose.position;
  std::ranges::move(beat.lines, std::back_inserter(narration_));
  while (narration_.size() > lines_kept) narration_.pop_front();
  beats_.pop_front();
}

}  // namespace ladders
