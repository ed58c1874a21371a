#include "core/wire/convert.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/text.hpp"

namespace ladders {
namespace {

using Jumps = google::protobuf::RepeatedPtrField<v1::Jump>;

// The schema lists each enum's values in the game's order, after its zero.
template <class Proto, class Own>
Proto enum_to_proto(Own value) {
  return static_cast<Proto>(static_cast<int>(value) + 1);
}

template <class Own>
Own enum_from_proto(int value) {
  return static_cast<Own>(std::max(value - 1, 0));
}

int narrow_or(std::uint32_t value, int otherwise) { return value == 0 ? otherwise : narrow(value); }

void write_jumps(const std::map<Square, Square>& jumps, Jumps& into) {
  for (const auto& [from, to] : jumps) {
    v1::Jump& jump = *into.Add();
    jump.set_from(number(from));
    jump.set_to(number(to));
  }
}

std::optional<Problem> read_jumps(const Jumps& jumps, std::map<Square, Square>& into) {
  for (const v1::Jump& jump : jumps) {
    const Square from{narrow(jump.from())};
    const Square to{narrow(jump.to())};
    if (into.emplace(from, to).first->second != to) return two_jumps_from(from);
  }
  return std::nullopt;
}

const char* unknown_choice(const v1::Board& board, const v1::Rules& rules) {
  if (!v1::FirstRow_IsValid(board.first_row())) return "first_row";
  if (!v1::Overshoot_IsValid(rules.overshoot())) return "overshoot";
  if (!v1::Trigger_IsValid(rules.extra_turn())) return "extra_turn";
  if (!v1::Trigger_IsValid(rules.double_move())) return "double_move";
  if (!v1::FirstPlayer_IsValid(rules.first_player())) return "first_player";
  return nullptr;
}

void write_step(const Step& step, v1::Step& into) {
  const int square = number(step.square);
  switch (step.kind) {
    case Step::Kind::walk: return into.set_walk(square);
    case Step::Kind::bounce: return into.set_bounce(square);
    case Step::Kind::stay: return into.set_stay(square);
    case Step::Kind::ladder: return into.set_ladder(square);
    case Step::Kind::snake: return into.set_snake(square);
    case Step::Kind::miss: return into.set_miss(square);
    case Step::Kind::bump: return into.set_bump(number(step.bumped));
  }
}

std::optional<Step> read_step(const v1::Step& step) {
  switch (step.kind_case()) {
    case v1::Step::kWalk: return Step{Step::Kind::walk, Square{narrow(step.walk())}};
    case v1::Step::kBounce: return Step{Step::Kind::bounce, Square{narrow(step.bounce())}};
    case v1::Step::kStay: return Step{Step::Kind::stay, Square{narrow(step.stay())}};
    case v1::Step::kLadder: return Step{Step::Kind::ladder, Square{narrow(step.ladder())}};
    case v1::Step::kSnake: return Step{Step::Kind::snake, Square{narrow(step.snake())}};
    case v1::Step::kMiss: return Step{Step::Kind::miss, Square{narrow(step.miss())}};
    case v1::Step::kBump: return Step{Step::Kind::bump, start_square, Seat{narrow(step.bump())}};
    case v1::Step::KIND_NOT_SET: break;
  }
  return std::nullopt;
}

}  // namespace

int narrow(std::uint32_t value) {
  return static_cast<int>(std::min<std::uint32_t>(value, std::numeric_limits<int>::max()));
}

v1::Board to_proto(const Board& board) {
  v1::Board proto;
  proto.set_name(board.name);
  proto.set_description(board.description);
  proto.set_columns(board.columns);
  proto.set_rows(board.rows);
  proto.set_first_row(enum_to_proto<v1::FirstRow>(board.first_row));
  write_jumps(board.snakes, *proto.mutable_snakes());
  write_jumps(board.ladders, *proto.mutable_ladders());
  for (const Square square : board.extra_turn_squares) proto.add_extra_turn_squares(number(square));
  for (const Square square : board.missed_turn_squares) {
    proto.add_missed_turn_squares(number(square));
  }
  return proto;
}

v1::Rules to_proto(const Rules& rules) {
  v1::Rules proto;
  proto.set_dice(rules.dice.count);
  proto.set_sides(rules.dice.sides);
  proto.set_overshoot(enum_to_proto<v1::Overshoot>(rules.overshoot));
  proto.set_extra_turn(enum_to_proto<v1::Trigger>(rules.extra_turn));
  proto.set_double_move(enum_to_proto<v1::Trigger>(rules.double_move));
  proto.set_collisions(rules.collisions);
  proto.set_first_player(enum_to_proto<v1::FirstPlayer>(rules.first_player));
  return proto;
}

v1::Move to_proto(const Move& move) {
  v1::Move proto;
  proto.set_seat(number(move.seat));
  for (const int face : move.dice) proto.add_dice(face);
  for (const Step& step : move.steps) write_step(step, *proto.add_steps());
  for (const Seat seat : move.skipped) proto.add_skipped(number(seat));
  if (move.next) proto.set_next(number(*move.next));
  return proto;
}

tl::expected<Variant, Problem> from_proto(const v1::Board& board, const v1::Rules& rules) {
  if (const char* key = unknown_choice(board, rules)) {
    return tl::unexpected(Problem{
        .message = fmt::format("This release does not know that value of {}.", key), .key = key});
  }
  Variant variant{.board = {.name = printable(board.name()),
                            .description = printable(board.description()),
                            .columns = narrow_or(board.columns(), Board{}.columns),
                            .rows = narrow_or(board.rows(), Board{}.rows),
                            .first_row = enum_from_proto<FirstRow>(board.first_row())},
                  .rules = {.dice = {.count = narrow_or(rules.dice(), Dice{}.count),
                                     .sides = narrow_or(rules.sides(), Dice{}.sides)},
                            .overshoot = enum_from_proto<Overshoot>(rules.overshoot()),
                            .extra_turn = enum_from_proto<Trigger>(rules.extra_turn()),
                            .double_move = enum_from_proto<Trigger>(rules.double_move()),
                            .collisions = rules.collisions(),
                            .first_player = enum_from_proto<FirstPlayer>(rules.first_player())}};
  Board& own = variant.board;
  if (auto problem = read_jumps(board.snakes(), own.snakes)) return tl::unexpected(*problem);
  if (auto problem = read_jumps(board.ladders(), own.ladders)) return tl::unexpected(*problem);
  for (const auto square : board.extra_turn_squares()) {
    own.extra_turn_squares.insert(Square{narrow(square)});
  }
  for (const auto square : board.missed_turn_squares()) {
    own.missed_turn_squares.insert(Square{narrow(square)});
  }
  return variant;
}

std::optional<Move> from_proto(const v1::Move& move) {
  if (move.dice_size() > max_dice || move.skipped_size() > max_seats) return std::nullopt;
  Move own{.seat = Seat{narrow(move.seat())}};
  for (const auto face : move.dice()) own.dice.push_back(narrow(face));
  for (const v1::Step& step : move.steps()) {
    const std::optional<Step> known = read_step(step);
    if (!known) return std::nullopt;
    own.steps.push_back(*known);
  }
  for (const auto seat : move.skipped()) own.skipped.push_back(Seat{narrow(seat)});
  if (move.next() != 0) own.next = Seat{narrow(move.next())};
  return own;
}

std::string joined(const google::protobuf::RepeatedPtrField<v1::Stir>& stirs) {
  std::string bytes;
  for (const v1::Stir& each : stirs) bytes += each.entropy();
  return bytes;
}

}  // namespace ladders
