#include "core/record/verify.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/boards/rule_specs.hpp"
#include "core/game/fair_dice.hpp"
#include "core/game/narration.hpp"
#include "core/game/snakes_and_ladders.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

using Fault = std::optional<std::string>;

constexpr const char* wrong_secret = "The secret does not match the commitment.";

Fault check_secret(const v1::Record& record) {
  if (record.secret().size() != secret_bytes) {
    return fmt::format("The secret has {} bytes, not {}.", record.secret().size(), secret_bytes);
  }
  if (sha256(record.secret()) != record.commitment()) return wrong_secret;
  return std::nullopt;
}

Fault check_seats_and_stirs(const v1::Record& record) {
  if (record.seats_size() < min_seats || record.seats_size() > max_seats) {
    return fmt::format("The record has {} seats, and a game has {} to {}.", record.seats_size(),
                       min_seats, max_seats);
  }
  std::uint32_t previous = 0;
  for (const v1::Stir& stir : record.stirs()) {
    if (stir.seat() <= previous || std::cmp_greater(stir.seat(), record.seats_size())) {
      return fmt::format("The contribution of seat {} is repeated, out of order or from no seat.",
                         stir.seat());
    }
    if (stir.entropy().size() != stir_bytes) {
      return fmt::format("The contribution of seat {} has {} bytes, not {}.", stir.seat(),
                         stir.entropy().size(), stir_bytes);
    }
    previous = stir.seat();
  }
  return std::nullopt;
}

bool cut_short(const v1::Record& record) {
  return record.ending() == v1::ENDING_RESTARTED || record.ending() == v1::ENDING_ABANDONED ||
         record.ending() == v1::ENDING_EXPIRED;
}

std::string seat_or_nobody(std::uint32_t seat) {
  return seat == 0 ? "nobody" : fmt::format("seat {}", seat);
}

Fault check_throw(const v1::Move& recorded, Seat seat, const Faces& faces,
                  const Distances& options) {
  if (std::cmp_not_equal(recorded.seat(), number(seat))) {
    return fmt::format("it is made by seat {}, but the turn was seat {}'s.", recorded.seat(),
                       number(seat));
  }
  if (!std::ranges::equal(recorded.dice(), faces,
                          [](std::uint32_t a, int b) { return std::cmp_equal(a, b); })) {
    return fmt::format("the dice show {}, but the secret gives {}.",
                       excerpt(fmt::format("[{}]", fmt::join(recorded.dice(), ", "))),
                       fmt::format("[{}]", fmt::join(faces, ", ")));
  }
  const int distance = narrow(recorded.distance());
  if (options.empty() ? distance == 0 : std::ranges::count(options, distance) > 0) return {};
  return fmt::format("it takes {}, but the throw offers {}.", distance,
                     options.empty() ? "no choice" : list_options(options));
}

// How a recorded move differs from the one that the rules give.
Fault difference(const v1::Move& recorded, const Variant& variant, const Move& due, Square from) {
  const std::optional<Move> move = from_proto(recorded);
  if (!move || move->steps != due.steps) {
    return fmt::format("its steps are not those of the rules, which give \"{}\"",
                       narrate(variant, due, from, {}).front());
  }
  if (move->skipped != due.skipped) return "the wrong seats are skipped.";
  if (move->next != due.next) {
    return fmt::format("the dice pass to {}, but should pass to {}.",
                       seat_or_nobody(recorded.next()), seat_or_nobody(to_proto(due).next()));
  }
  return std::nullopt;
}

Fault check_ending(const v1::Record& record, const SnakesAndLadders& game, const Position& end) {
  if (!game.over(end) && !cut_short(record)) {
    return fmt::format("The game is not whole: {} after its {} moves.",
                       end.places.empty() ? "nobody has finished" : "places are still open",
                       end.rolls);
  }
  const std::uint32_t winner = number(game.winner(end).value_or(Seat{0}));
  if (record.winner() != winner) {
    return fmt::format("The winner is given as {}, but the moves make it {}.",
                       seat_or_nobody(record.winner()), seat_or_nobody(winner));
  }
  if (!std::ranges::equal(record.places(), end.places, {}, narrow,
                          [](Seat seat) { return number(seat); })) {
    return "The places are not the ones that the moves give.";
  }
  const v1::Ending due = game.decided(end) ? v1::ENDING_WON : v1::ENDING_ROLL_LIMIT;
  if (game.over(end) && record.ending() != due && record.ending() != v1::ENDING_UNSPECIFIED) {
    return "The ending is not the one that the moves give.";
  }
  for (int seat = 0; seat < record.seats_size(); ++seat) {
    const int square = number(end.pieces[seat].square);
    if (std::cmp_equal(record.seats(seat).square(), square)) continue;
    return fmt::format("Seat {} is shown ending on square {}, but the moves leave it on {}.",
                       seat + 1, record.seats(seat).square(), square);
  }
  return std::nullopt;
}

Fault replay(const v1::Record& record, const Variant& variant) {
  const SnakesAndLadders game(variant, from_proto(record.asked()));
  const std::string stirs = joined(record.stirs());
  const bool roulette = game.rules().first_player == FirstPlayer::roulette;
  const int first = roulette ? draw(record.secret(), stirs, roulette_draw, record.seats_size()) : 1;
  const bool never_started = record.first() == 0 && record.moves().empty();
  if (!never_started && std::cmp_not_equal(record.first(), first)) {
    return fmt::format("The first to roll is given as {}, but {} seat {}.",
                       seat_or_nobody(record.first()),
                       roulette ? "the roulette chose" : "the rules say", first);
  }

  Position position = opening(record.seats_size(), Seat{first});
  std::uint32_t draws = roulette_draw;
  const Die die = [&](int sides) { return draw(record.secret(), stirs, ++draws, sides); };
  for (const v1::Move& recorded : record.moves()) {
    if (game.over(position)) {
      return fmt::format("Move {} comes after the end of the game.", position.rolls + 1);
    }
    const int place = position.rolls + 1;
    const Square from = position.mover().square;
    const Faces faces = game.roll(position, die);
    Fault fault = check_throw(recorded, position.next, faces, game.options(position, faces));
    const int distance = narrow(recorded.distance());
    const Mark mark = from_proto(recorded).value_or(Move{}).mark;
    if (!fault && game.asks(position, faces, distance) != (mark != Mark::none)) {
      fault = mark == Mark::none ? "it has no answer, but the throw asks a question."
                                 : "it has an answer, but the throw asks no question.";
    }
    if (!fault) {
      const Move due = game.move(position, faces, distance, mark);
      fault = difference(recorded, variant, due, from);
    }
    if (fault) return fmt::format("Move {} is wrong: {}", place, *fault);
  }
  return check_ending(record, game, position);
}

// Only a member may contribute, and only under its first seat. Any other contribution would be the
// server's, which it could have chosen after seeing the rest.
Fault check_contributors(const v1::Record& record, const std::vector<v1::Seat>& seats) {
  for (const v1::Stir& stir : record.stirs()) {
    const auto seat = seats.begin() + std::min<std::ptrdiff_t>(stir.seat() - 1, std::ssize(seats));
    if (seat == seats.end() || seat->member() == 0 ||
        std::ranges::find(seats, seat->member(), &v1::Seat::member) != seat) {
      return fmt::format("Seat {} had no right to contribute to the dice.", stir.seat());
    }
  }
  return std::nullopt;
}

// This and `check_play` compare a genuine record with what was seen of the game.
Fault check_terms(const v1::Record& record, const Witness& witness) {
  if (!witness.commitment.empty() && witness.commitment != record.commitment()) {
    return "The commitment is not the one that was shown before the game.";
  }
  const auto seen =
      from_proto(witness.board.value_or(record.board()), witness.rules.value_or(record.rules()));
  const Variant recorded = *from_proto(record.board(), record.rules());
  if (!seen || seen->board != recorded.board) return "The board is not the one that was played on.";
  if (seen->rules != recorded.rules) return "The rules are not the ones that were agreed.";
  if (witness.seat_count != 0 && witness.seat_count != record.seats_size()) {
    return fmt::format("The record has {} seats, but the game had {}.", record.seats_size(),
                       witness.seat_count);
  }
  return witness.seats.empty() ? std::nullopt : check_contributors(record, witness.seats);
}

Fault check_play(const v1::Record& record, const Witness& witness) {
  if (witness.first != 0 && witness.first != record.first()) {
    return "The first to roll is not the one that was announced.";
  }
  if (witness.first != 0 && witness.stirs != joined(record.stirs())) {
    return "The contributions are not the ones that were shown at the start.";
  }
  for (const auto& [place, move] : witness.moves) {
    if (place == 0 || std::cmp_greater(place, record.moves_size())) {
      return fmt::format("Move {} was played, but is not in the record.", place);
    }
    if (from_proto(move) != from_proto(record.moves(static_cast<int>(place) - 1))) {
      return fmt::format("Move {} is not the one that was shown during the game.", place);
    }
  }
  for (const auto& [place, dice] : witness.throws) {
    // A game that is cut short may end on a throw that was never played.
    if (place == 0 || std::cmp_greater(place, record.moves_size())) continue;
    if (!std::ranges::equal(dice, record.moves(static_cast<int>(place) - 1).dice())) {
      return fmt::format("Move {} does not have the dice that were shown for it.", place);
    }
  }
  if (!witness.end) return std::nullopt;
  if (witness.end->winner != record.winner()) {
    return "The winner is not the one that was announced.";
  }
  if (std::cmp_not_equal(witness.end->rolls, record.moves_size())) {
    return fmt::format("The record has {} moves, but the game ended after {}.", record.moves_size(),
                       witness.end->rolls);
  }
  return fault_in_secret(witness);
}

}  // namespace

std::optional<Sentence> why_unsupported(const v1::Record& record) {
  if (record.version() <= known_revision) return std::nullopt;
  return Sentence{"record_too_new", record.version(), known_revision};
}

std::optional<std::string> first_fault(const v1::Record& record, std::string_view id) {
  if (Fault fault = check_secret(record)) return fault;
  if (Fault fault = check_seats_and_stirs(record)) return fault;
  if (!record.has_board() || !record.has_rules()) return "The record lacks its board or its rules.";
  const auto variant = from_proto(record.board(), record.rules());
  if (const auto problem = variant ? check(*variant) : variant.error()) {
    return "The board cannot be played. " + problem->why.message;
  }
  const std::uint32_t needed = revision_of(variant->rules, from_proto(record.asked()));
  if (record.version() < needed) {
    return fmt::format("The record's version is {}, but its rules need {}.", record.version(),
                       needed);
  }
  if (Fault fault = replay(record, *variant)) return fault;
  if (!id.empty() && game_id(record.commitment()) != lower_case(id)) {
    return "The commitment is not the one that the link names: this is another game's record.";
  }
  return std::nullopt;
}

std::optional<std::string> fault_in_secret(const Witness& witness) {
  if (witness.end && sha256(witness.end->secret) != witness.commitment) return wrong_secret;
  return std::nullopt;
}

std::string_view word(Verdict verdict) {
  switch (verdict) {
    case Verdict::verified: return "verified";
    case Verdict::consistent: return "consistent";
    case Verdict::unsupported: return "unsupported";
    case Verdict::forged: break;
  }
  return "forged";
}

Judgement judge(const v1::Record& record, const Witness& witness, std::string_view id) {
  if (auto why = why_unsupported(record)) {
    if (Fault fault = fault_in_secret(witness)) return {Verdict::forged, std::move(*fault)};
    return {Verdict::unsupported, std::move(why->message)};
  }
  Fault fault = first_fault(record, id);
  if (!fault) fault = check_terms(record, witness);
  if (!fault) fault = check_play(record, witness);
  if (fault) return {Verdict::forged, std::move(*fault)};

  const auto consistent = [](std::string_view but) {
    return Judgement{Verdict::consistent,
                     fmt::format("Every roll follows from the server's secret, but {}.", but)};
  };
  if (witness.contribution.empty()) return consistent("you did not contribute to the dice");
  if (std::ranges::count(record.stirs(), witness.contribution, &v1::Stir::entropy) == 0) {
    return consistent("the contribution that you sent was left out");
  }
  if (witness.commitment.empty()) return consistent("you did not see its commitment beforehand");
  return {
      Verdict::verified,
      "Every roll follows from your contribution and a secret that the server fixed before it."};
}

}  // namespace ladders
