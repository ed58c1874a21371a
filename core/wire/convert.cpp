#include "core/wire/convert.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

#include "core/boards/rule_specs.hpp"
#include "core/invariant.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

using Jumps = google::protobuf::RepeatedPtrField<v1::Jump>;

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

const google::protobuf::FieldDescriptor* field_of(const RuleSpec& rule) {
  const auto* field = v1::Rules::descriptor()->FindFieldByName(std::string(rule.key));
  invariant(field != nullptr, "the schema has a field for every rule");
  return field;
}

void write_rule(const RuleSpec& rule, int value, v1::Rules& into) {
  if (value == 0 && rule.revision > 1) return;
  const auto* reflection = v1::Rules::GetReflection();
  if (rule.field.is_flag) return reflection->SetBool(&into, field_of(rule), value != 0);
  reflection->SetEnumValue(&into, field_of(rule), value + 1);
}

// False if this release does not know the value. An enum's zero leaves the default.
bool read_rule(const RuleSpec& rule, const v1::Rules& rules, Rules& into) {
  const auto* reflection = v1::Rules::GetReflection();
  if (rule.field.is_flag) {
    rule.field.set(into, reflection->GetBool(rules, field_of(rule)) ? 1 : 0);
    return true;
  }
  const int value = reflection->GetEnumValue(rules, field_of(rule));
  if (value < 0 || value > std::ssize(rule.values)) return false;
  if (value > 0) rule.field.set(into, value - 1);
  return true;
}

tl::unexpected<Problem> unknown_value(std::string_view key) {
  return tl::unexpected(Problem{.why = {"unknown_rule_value", key}, .key = std::string(key)});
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
  proto.set_first_row(board.first_row == FirstRow::left_to_right ? v1::FIRST_ROW_LEFT_TO_RIGHT
                                                                 : v1::FIRST_ROW_RIGHT_TO_LEFT);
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
  for (const RuleSpec& rule : rule_specs()) write_rule(rule, rule.field.get(rules), proto);
  return proto;
}

v1::Move to_proto(const Move& move) {
  v1::Move proto;
  proto.set_seat(number(move.seat));
  for (const int face : move.dice) proto.add_dice(face);
  for (const Step& step : move.steps) write_step(step, *proto.add_steps());
  for (const Seat seat : move.skipped) proto.add_skipped(number(seat));
  if (move.next) proto.set_next(number(*move.next));
  proto.set_distance(move.distance);
  proto.set_answer(static_cast<v1::Answer>(move.mark));
  return proto;
}

v1::Prospect to_proto(const Prospect& prospect) {
  v1::Prospect proto;
  proto.set_distance(prospect.distance);
  proto.set_lands(number(prospect.lands));
  proto.set_ends(number(prospect.ends));
  for (const Seat seat : prospect.bumps) proto.add_bumps(number(seat));
  proto.set_rolls_again(prospect.rolls_again);
  proto.set_owes_turn(prospect.owes_turn);
  return proto;
}

v1::BotLevel to_proto(BotLevel level) {
  return static_cast<v1::BotLevel>(static_cast<int>(level) + v1::BOT_LEVEL_EASY);
}

Asked from_proto(v1::Asked asked) {
  if (asked == v1::ASKED_EVERY_ROLL) return Asked::every_roll;
  return asked == v1::ASKED_AT_JUMPS ? Asked::at_jumps : Asked::never;
}

BotLevel from_proto(v1::BotLevel level) {
  if (level == v1::BOT_LEVEL_EASY) return BotLevel::easy;
  return level == v1::BOT_LEVEL_HARD ? BotLevel::hard : BotLevel::normal;
}

tl::expected<Variant, Problem> from_proto(const v1::Board& board, const v1::Rules& rules) {
  if (!v1::FirstRow_IsValid(board.first_row())) return unknown_value("first_row");
  const bool leftwards = board.first_row() == v1::FIRST_ROW_RIGHT_TO_LEFT;
  Variant variant{
      .board = {.name = printable(board.name()),
                .description = printable(board.description()),
                .columns = narrow_or(board.columns(), Board{}.columns),
                .rows = narrow_or(board.rows(), Board{}.rows),
                .first_row = leftwards ? FirstRow::right_to_left : FirstRow::left_to_right},
      .rules = {.dice = {.count = narrow_or(rules.dice(), Dice{}.count),
                         .sides = narrow_or(rules.sides(), Dice{}.sides)}}};
  for (const RuleSpec& rule : rule_specs()) {
    if (!read_rule(rule, rules, variant.rules)) return unknown_value(rule.key);
  }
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
  if (move.dice_size() > max_dice || move.skipped_size() > max_seats ||
      !v1::Answer_IsValid(move.answer()))
    return std::nullopt;
  Move own{.seat = Seat{narrow(move.seat())},
           .distance = narrow(move.distance()),
           .mark = static_cast<Mark>(move.answer())};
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

Prospects from_proto(const v1::Rolled& rolled) {
  Prospects prospects;
  for (const v1::Prospect& sent :
       rolled.prospects() | std::views::take(int{Prospects::static_capacity})) {
    Prospect prospect{.distance = narrow(sent.distance()),
                      .lands = Square{narrow(sent.lands())},
                      .ends = Square{narrow(sent.ends())},
                      .rolls_again = sent.rolls_again(),
                      .owes_turn = sent.owes_turn()};
    for (const auto seat : sent.bumps() | std::views::take(max_seats)) {
      prospect.bumps.push_back(Seat{narrow(seat)});
    }
    prospects.push_back(prospect);
  }
  return prospects;
}

std::string joined(const google::protobuf::RepeatedPtrField<v1::Stir>& stirs) {
  std::string bytes;
  for (const v1::Stir& each : stirs) bytes += each.entropy();
  return bytes;
}

}  // namespace ladders
