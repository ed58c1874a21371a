#include "client-cli/screen/animator.hpp"

#include <algorithm>
#include <utility>

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr int tumbles = 5;
constexpr Animator::Duration tumble_time = 60ms;
constexpr Animator::Duration pause_time = 200ms;
constexpr Animator::Duration square_time = 130ms;
constexpr Animator::Duration longest_walk = 900ms;
constexpr int slide_keyframes = 20;
constexpr Animator::Duration slide_time = 650ms;
// With more than this left to animate, the animator hurries; beyond the longest it skips.
constexpr Animator::Duration easy_backlog = 2200ms;
constexpr Animator::Duration longest_backlog = 8s;
constexpr std::size_t lines_kept = 200;

// The squares stepped on after `from`, forwards or backwards, up to and including `to`.
void extend(std::vector<Square>& path, Square from, Square to) {
  for (int at = number(from); at != number(to);) {
    at += to > from ? 1 : -1;
    path.push_back(Square{at});
  }
}

}  // namespace

void Animator::set(const Position& position, const std::optional<Move>& last) {
  while (!idle()) end_keyframe();
  rest_ = {.position = position};
  settled_ = position;
  if (last && index(last->seat) < position.pieces.size()) {
    rest_.roller = last->seat;
    rest_.faces = last->dice;
  }
}

void Animator::tumble(Seat seat, const Faces& faces, const Variant& variant) {
  rest_.position.next = seat;
  rest_.roller = seat;
  rest_.origin = mover();
  rest_.moving = true;
  rest_.faces = faces;
  for (int tumble = 0; tumble < tumbles; ++tumble) {
    for (int& face : rest_.faces) face = (face % 100 + tumble) % variant.rules.dice.sides + 1;
    hold(tumble_time);
  }
  rest_.faces = faces;
  hold(pause_time);
}

void Animator::await_choice(const Faces& faces, Prospects prospects, const Variant& variant) {
  tumble(rest_.position.next, faces, variant);
  rest_.prospects = std::move(prospects);
  rest_.moving = false;
  hold({});
}

void Animator::animate(const Move& move, const Variant& variant) {
  const Square last = variant.board.last();
  auto& pieces = rest_.position.pieces;
  if (std::exchange(rest_.prospects, {}).empty() || rest_.roller != move.seat) {
    tumble(move.seat, move.dice, variant);
  }
  rest_.moving = true;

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
  rest_.position.run = run_after(variant.rules, rest_.position.run, move);
  Places& places = rest_.position.places;
  if (variant.rules.places && mover() == last && places.size() < pieces.size()) {
    places.push_back(move.seat);
  }
  rest_.moving = false;
  hold({});
}

void Animator::say(std::string line) {
  if (idle()) {
    narration_.push_back(std::move(line));
    if (narration_.size() > lines_kept) narration_.pop_front();
  } else {
    keyframes_.back().lines.push_back(std::move(line));
  }
}

void Animator::advance(Duration elapsed) {
  Duration backlog{};
  for (const Keyframe& keyframe : keyframes_) backlog += keyframe.left;
  const double haste = std::max(1.0, backlog / easy_backlog);
  elapsed = std::max(elapsed * haste * haste, backlog - longest_backlog);
  while (!idle() && elapsed >= keyframes_.front().left) {
    elapsed -= keyframes_.front().left;
    end_keyframe();
  }
  if (!idle()) keyframes_.front().left -= elapsed;
}

void Animator::hold(Duration time) { keyframes_.push_back({rest_, time, {}}); }

void Animator::walk(const std::vector<Square>& path) {
  for (const Square square : path) {
    mover() = square;
    hold(std::min(square_time, longest_walk / static_cast<double>(path.size())));
  }
}

void Animator::slide(Square to) {
  hold(pause_time);
  for (int keyframe = 1; keyframe <= slide_keyframes; ++keyframe) {
    rest_.slide = {to, static_cast<double>(keyframe) / slide_keyframes};
    hold(slide_time / slide_keyframes);
  }
  rest_.slide.reset();
  mover() = to;
}

void Animator::end_keyframe() {
  Keyframe& keyframe = keyframes_.front();
  if (!keyframe.pose.moving) settled_ = keyframe.pose.position;
  std::ranges::move(keyframe.lines, std::back_inserter(narration_));
  while (narration_.size() > lines_kept) narration_.pop_front();
  keyframes_.pop_front();
}

}  // namespace ladders
