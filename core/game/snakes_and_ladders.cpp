#include "core/game/snakes_and_ladders.hpp"

#include <algorithm>
#include <numeric>

#include "core/invariant.hpp"

namespace ladders {
namespace {

bool meets(Trigger trigger, const Faces& faces, int sides) {
  const auto all_show = [&](int face) {
    return std::ranges::all_of(faces, [face](int shown) { return shown == face; });
  };
  switch (trigger) {
    case Trigger::never: return false;
    case Trigger::top: return all_show(sides);
    case Trigger::doubles: return faces.size() > 1 && all_show(faces.front());
  }
  broken("every trigger is known");
}

void bump_others(Position& position, Move& move) {
  const Square square = position.pieces[index(move.seat)].square;
  for (int other = 1; other <= std::ssize(position.pieces); ++other) {
    Piece& piece = position.pieces[index(Seat{other})];
    if (Seat{other} == move.seat || piece.square != square) continue;
    piece.square = start_square;
    move.steps.push_back({.kind = Step::Kind::bump, .bumped = Seat{other}});
  }
}

void pass_dice(Position& position, Move& move) {
  for (;;) {
    position.next = Seat{number(position.next) % static_cast<int>(position.pieces.size()) + 1};
    Piece& piece = position.pieces[index(position.next)];
    if (!piece.owes_turn) return;
    piece.owes_turn = false;
    move.skipped.push_back(position.next);
  }
}

}  // namespace

Position opening(int seats, Seat first) {
  Position position{.next = first};
  position.pieces.resize(static_cast<std::size_t>(seats));
  return position;
}

SnakesAndLadders::SnakesAndLadders(const Variant& variant)
    : rules_(variant.rules), squares_(static_cast<std::size_t>(variant.board.size()) + 1) {
  const auto on_board = [this](Square square) {
    invariant(square > start_square && square <= last(), "a variant's squares are on its board");
    return static_cast<std::uint16_t>(square);
  };
  const Board& board = variant.board;
  for (const auto& [from, to] : board.snakes) squares_[on_board(from)].jump = on_board(to);
  for (const auto& [from, to] : board.ladders) squares_[on_board(from)].jump = on_board(to);
  for (const Square square : board.extra_turn_squares) squares_[on_board(square)].extra_turn = true;
  for (const Square square : board.missed_turn_squares) {
    squares_[on_board(square)].missed_turn = true;
  }
}

const SnakesAndLadders::Features& SnakesAndLadders::at(Square square) const {
  invariant(square >= start_square && square <= last(), "pieces stay on the board");
  return squares_[static_cast<std::size_t>(square)];
}

std::optional<Square> SnakesAndLadders::snake_at(Square square) const {
  const Square end{at(square).jump};
  if (end == start_square || end > square) return std::nullopt;
  return end;
}

std::optional<Square> SnakesAndLadders::ladder_at(Square square) const {
  const Square end{at(square).jump};
  if (end <= square) return std::nullopt;
  return end;
}

int SnakesAndLadders::dice_from(Square square) const {
  const bool near_the_end = number(last()) - number(square) < rules_.dice.count;
  return rules_.overshoot == Overshoot::stay && near_the_end ? 1 : rules_.dice.count;
}

Faces SnakesAndLadders::roll(const Position& position, const Die& die) const {
  Faces faces;
  const int count = dice_from(position.pieces[index(position.next)].square);
  for (int thrown = 0; thrown < count; ++thrown) faces.push_back(die(rules_.dice.sides));
  return faces;
}

// Steps 2 to 5. False if the piece had to stay.
bool SnakesAndLadders::advance(Position& position, int total, Move& move) const {
  Square& square = position.pieces[index(move.seat)].square;
  const auto step = [&](Step::Kind kind, Square to) {
    square = to;
    move.steps.push_back({.kind = kind, .square = to});
  };

  const int excess = number(square) + total - number(last());
  if (excess <= 0) {
    step(Step::Kind::walk, Square{number(square) + total});
  } else if (rules_.overshoot == Overshoot::win) {
    step(Step::Kind::walk, last());
  } else if (rules_.overshoot == Overshoot::bounce) {
    step(Step::Kind::bounce, Square{number(last()) - excess});
  } else {
    step(Step::Kind::stay, square);
    return false;
  }

  while (at(square).jump != 0) {
    const Square end{at(square).jump};
    step(end > square ? Step::Kind::ladder : Step::Kind::snake, end);
  }
  if (rules_.collisions && square != last()) bump_others(position, move);
  return true;
}

Move SnakesAndLadders::move(Position& position, const Faces& faces) const {
  invariant(index(position.next) < position.pieces.size(), "the seat to roll is in the game");
  Move move{.seat = position.next, .dice = faces};
  Piece& piece = position.pieces[index(move.seat)];
  const int total = std::accumulate(faces.begin(), faces.end(), 0);
  const int sides = rules_.dice.sides;
  ++position.rolls;

  const bool moved = advance(position, total, move);
  if (moved && piece.square != last() && meets(rules_.double_move, faces, sides)) {
    advance(position, total, move);
  }
  if (piece.square == last()) return move;

  const Features& here = at(piece.square);
  const bool misses = moved && here.missed_turn;
  if (misses) {
    piece.owes_turn = true;
    move.steps.push_back({.kind = Step::Kind::miss, .square = piece.square});
  }
  if (position.rolls >= max_rolls) return move;

  const bool again = meets(rules_.extra_turn, faces, sides) || (moved && here.extra_turn);
  if (misses || !again) pass_dice(position, move);
  move.next = position.next;
  return move;
}

std::optional<Seat> SnakesAndLadders::winner(const Position& position) const {
  for (int seat = 1; seat <= std::ssize(position.pieces); ++seat) {
    if (position.pieces[index(Seat{seat})].square == last()) return Seat{seat};
  }
  return std::nullopt;
}

bool SnakesAndLadders::over(const Position& position) const {
  return position.rolls >= max_rolls || winner(position).has_value();
}

std::optional<Seat> SnakesAndLadders::play(
    Position position, const Die& die,
    const std::function<void(const Position&, const Move&)>& show) const {
  while (!over(position)) {
    const Position before = position;
    show(before, move(position, roll(position, die)));
  }
  return winner(position);
}

}  // namespace ladders
