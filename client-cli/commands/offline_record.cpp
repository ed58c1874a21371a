#include "client-cli/commands/offline_record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/commands/commentary.hpp"
#include "core/boards/rule_specs.hpp"

namespace ladders {
namespace {

void set_result(v1::Record& record, const SnakesAndLadders& game, const Position& end) {
  record.set_winner(number(game.winner(end).value_or(Seat{0})));
  for (const Seat seat : end.places) record.add_places(number(seat));
  record.set_ending(game.decided(end) ? v1::ENDING_WON
                    : game.over(end)  ? v1::ENDING_ROLL_LIMIT
                                      : v1::ENDING_ABANDONED);
}

// Makes the move if the rules allow it. Otherwise the position is of no further use.
bool play_again(const SnakesAndLadders& game, Position& position, const Move& move) {
  if (game.over(position)) return false;
  std::size_t thrown = 0;
  const Faces faces = game.roll(position, [&](int sides) {
    return thrown < move.dice.size() ? std::clamp<int>(move.dice[thrown++], 1, sides) : 1;
  });
  const Distances offered = game.options(position, faces);
  if (offered.empty() ? move.distance != 0 : std::ranges::count(offered, move.distance) == 0) {
    return false;
  }
  return game.asks(position, faces, move.distance) == (move.mark != Mark::none) &&
         game.move(position, faces, move.distance, move.mark) == move;
}

}  // namespace

v1::Record offline_record(const OfflineTable& table) {
  const History& history = table.last_game;
  const Position& end = history.positions.back();
  v1::Record record;
  if (!table.deck.items().empty()) {
    record.set_asked(std::max(table.deck.asked(), v1::ASKED_EVERY_ROLL));
  }
  record.set_version(revision_of(table.variant.rules, from_proto(record.asked())));
  *record.mutable_board() = to_proto(table.variant.board);
  *record.mutable_rules() = to_proto(table.variant.rules);
  for (std::size_t at = 0; at < table.names.size(); ++at) {
    v1::Seat& seat = *record.add_seats();
    seat.set_name(table.names[at]);
    seat.set_square(number(end.pieces[at].square));
    seat.set_bot(table.bots[at]);
    if (seat.bot()) seat.set_level(to_proto(table.level));
    // Everyone at one keyboard is one member.
    if (!seat.bot()) seat.set_member(1);
  }
  record.set_first(number(history.positions.front().next));
  for (const Move& move : history.moves) *record.add_moves() = to_proto(move);
  set_result(record, table.game, end);
  return record;
}

bool is_offline(const v1::Record& record) {
  return record.commitment().empty() && record.secret().empty() && record.stirs().empty();
}

std::optional<std::string> offline_fault(const v1::Record& record) {
  const auto variant = from_proto(record.board(), record.rules());
  if (const auto problem = variant ? check(*variant) : variant.error()) {
    return "The board cannot be played. " + problem->why.message;
  }
  const int seats = record.seats_size();
  const int first = narrow(record.first());
  if (seats < min_seats || seats > max_seats || first < 1 || first > seats) {
    return fmt::format("A game cannot have {} seats and begin with seat {}.", seats, first);
  }
  const SnakesAndLadders game{*variant, from_proto(record.asked())};
  Position position = opening(seats, Seat{first});
  for (int at = 0; at < record.moves_size(); ++at) {
    const std::optional<Move> move = from_proto(record.moves(at));
    if (!move || !play_again(game, position, *move)) {
      return fmt::format("Move {} does not follow from its dice and the rules.", at + 1);
    }
  }
  v1::Record due;
  set_result(due, game, position);
  const std::vector<std::string> names = names_of(record.seats());
  if (record.winner() != due.winner() || tell_ending(record, names) != tell_ending(due, names)) {
    return "The result is not the one that the moves give.";
  }
  return std::nullopt;
}

}  // namespace ladders
