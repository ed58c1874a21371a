#include "core/game/snakes_and_ladders.hpp"

#include <algorithm>
#include <numeric>

#include "core/invariant.hpp"

namespace ladders {
namespace {

void bump_others(Position& position, Move& move) {
  const Square square = position.pieces[index(move.seat)].square;
  for (int other = 1; other <= std::ssize(position.pieces); ++other) {
    Piece& piece = position.pieces[index(Seat{other})];
    if (Seat{other} == move.seat || piece.square != square) continue;
    piece.square = start_square;
    move.steps.push_back({.kind = Step::Kind::bump, .bumped = Seat{other}});
  }
}

bool is_placed(const Position& position, Seat seat) {
  return std::ranges::count(position.places, seat) > 0;
}

void take_place(Position& position) {
  position.places.push_back(position.next);
  if (position.places.size() + 1 != position.pieces.size()) return;
  Seat last{1};
  while (is_placed(position, last)) last = Seat{number(last) + 1};
  position.places.push_back(last);
}

void pass_dice(Position& position, Move& move) {
  for (;;) {
    position.next = Seat{number(position.next) % static_cast<int>(position.pieces.size()) + 1};
    if (is_placed(position, position.next)) continue;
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

Distances distances_of(const Faces& faces) {
  invariant(faces.size() == 2, "a choice is of two dice");
  const auto [low, high] = std::minmax(faces[0], faces[1]);
  Distances distances;
  distances.push_back(low);
  if (high != low) distances.push_back(high);
  distances.push_back(low + high);
  return distances;
}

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

int run_after(const Rules& rules, int run, const Move& move) {
  const bool counted = rules.third_in_a_row != ThirdInARow::counts && move.rolls_again() &&
                       meets(rules.extra_turn, move.dice, rules.dice.sides);
  return counted ? std::min(run + 1, longest_run) : 0;
}

SnakesAndLadders::SnakesAndLadders(const Variant& variant, Asked asked)
    : rules_(variant.rules),
      asked_(asked),
      squares_(static_cast<std::size_t>(variant.board.size()) + 1) {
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
  return rules_.overshoot == Overshoot::stay && near_the_end && !rules_.choice ? 1
                                                                               : rules_.dice.count;
}

Faces SnakesAndLadders::roll(const Position& position, const Die& die) const {
  Faces faces;
  const int count = dice_from(position.mover().square);
  for (int thrown = 0; thrown < count; ++thrown) faces.push_back(die(rules_.dice.sides));
  return faces;
}

bool SnakesAndLadders::is_third_in_a_row(const Position& position, const Faces& faces) const {
  return rules_.third_in_a_row != ThirdInARow::counts && position.run >= longest_run &&
         meets(rules_.extra_turn, faces, rules_.dice.sides);
}

bool SnakesAndLadders::is_kept_out(const Position& position, const Faces& faces) const {
  return rules_.enter == Enter::top && position.mover().square == start_square &&
         std::ranges::count(faces, rules_.dice.sides) == 0;
}

Distances SnakesAndLadders::options(const Position& position, const Faces& faces) const {
  if (!rules_.choice || is_third_in_a_row(position, faces) || is_kept_out(position, faces))
    return {};
  return distances_of(faces);
}

bool SnakesAndLadders::asks(const Position& position, const Faces& faces, int distance) const {
  if (asked_ == Asked::never || is_third_in_a_row(position, faces) ||
      is_kept_out(position, faces)) {
    return false;
  }
  if (asked_ == Asked::every_roll) return true;
  Position after = position;
  return std::ranges::any_of(move(after, faces, distance).steps, [](const Step& step) {
    return step.kind == Step::Kind::ladder || step.kind == Step::Kind::snake;
  });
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
    if (asked_ == Asked::at_jumps && move.mark == (end > square ? Mark::wrong : Mark::right)) break;
    step(end > square ? Step::Kind::ladder : Step::Kind::snake, end);
  }
  if (rules_.collisions && square != last()) bump_others(position, move);
  return true;
}

// False, and nothing changes, unless the throw is the third in a row.
bool SnakesAndLadders::forfeit(Position& position, Move& move) const {
  if (!is_third_in_a_row(position, move.dice)) return false;
  Square& square = position.pieces[index(move.seat)].square;
  if (rules_.third_in_a_row == ThirdInARow::lose_turn) {
    move.steps.push_back({.kind = Step::Kind::stay, .square = square});
  } else {
    square = start_square;
    move.steps.push_back({.kind = Step::Kind::bump, .bumped = move.seat});
  }
  return true;
}

// Steps 2 to 7. True if the seat rolls again.
bool SnakesAndLadders::play_throw(Position& position, Move& move) const {
  Piece& piece = position.pieces[index(move.seat)];
  const auto earns = [&](Trigger rule) { return meets(rule, move.dice, rules_.dice.sides); };
  if (is_kept_out(position, move.dice)) {
    move.steps.push_back({.kind = Step::Kind::stay, .square = start_square});
    return earns(rules_.extra_turn);
  }
  if (asked_ == Asked::every_roll && move.mark == Mark::wrong) {
    move.steps.push_back({.kind = Step::Kind::stay, .square = piece.square});
    return false;
  }
  const int total =
      move.distance != 0 ? move.distance : std::accumulate(move.dice.begin(), move.dice.end(), 0);
  if (!advance(position, total, move)) return earns(rules_.extra_turn);
  if (piece.square != last() && earns(rules_.double_move)) advance(position, total, move);
  if (piece.square == last()) {
    if (rules_.places) take_place(position);
    return false;
  }

  const Features& here = at(piece.square);
  if (!here.missed_turn) return earns(rules_.extra_turn) || here.extra_turn;
  piece.owes_turn = true;
  move.steps.push_back({.kind = Step::Kind::miss, .square = piece.square});
  return false;
}

Move SnakesAndLadders::move(Position& position, const Faces& faces, int distance, Mark mark) const {
  invariant(index(position.next) < position.pieces.size(), "the seat to roll is in the game");
  const Distances offered = options(position, faces);
  invariant(offered.empty() ? distance == 0 : std::ranges::count(offered, distance) > 0,
            "the distance is one that the throw offers");
  Move move{.seat = position.next, .dice = faces, .distance = distance, .mark = mark};
  ++position.rolls;

  const bool again = !forfeit(position, move) && play_throw(position, move);
  if (!over(position)) {
    if (!again) pass_dice(position, move);
    move.next = position.next;
  }
  position.run = run_after(rules_, position.run, move);
  return move;
}

Move SnakesAndLadders::take_turn(Position& position, const Die& die, const Chooser& choose) const {
  const Faces faces = roll(position, die);
  return move(position, faces, options(position, faces).empty() ? 0 : choose(position, faces));
}

std::optional<Seat> SnakesAndLadders::winner(const Position& position) const {
  if (!position.places.empty()) return position.places.front();
  for (int seat = 1; seat <= std::ssize(position.pieces); ++seat) {
    if (position.pieces[index(Seat{seat})].square == last()) return Seat{seat};
  }
  return std::nullopt;
}

bool SnakesAndLadders::decided(const Position& position) const {
  return rules_.places ? position.places.size() == position.pieces.size()
                       : winner(position).has_value();
}

bool SnakesAndLadders::over(const Position& position) const {
  return position.rolls >= max_rolls || decided(position);
}

Position SnakesAndLadders::play(
    Position position, const Die& die, const Chooser& choose,
    const std::function<void(const Position&, const Move&)>& show) const {
  while (!over(position)) {
    const Position before = position;
    show(before, take_turn(position, die, choose));
  }
  return position;
}

}  // namespace ladders
