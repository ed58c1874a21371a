#include <functional>

#include "core/boards/presets.hpp"
#include "core/game/fair_dice.hpp"
#include "core/game/snakes_and_ladders.hpp"
#include "core/record/verify.hpp"
#include "core/wire/convert.hpp"
#include "core/wire/json.hpp"
#include "tests/core/random_variant.hpp"
#include "tests/support/catch.hpp"

namespace ladders {
namespace {

std::string entropy(char filler) { return std::string(stir_bytes, filler); }

// Seats 1 and 3 are members who contribute, and seat 2 is the server's bot.
v1::Record honest_record(const Variant& variant = preset("party").value(), int moves = max_rolls) {
  v1::Record record;
  record.set_version(record_version);
  record.set_secret(std::string(secret_bytes, 's'));
  record.set_commitment(sha256(record.secret()));
  *record.mutable_board() = to_proto(variant.board);
  *record.mutable_rules() = to_proto(variant.rules);
  for (const int member : {1, 0, 2}) record.add_seats()->set_member(member);
  for (const int seat : {1, 3}) {
    v1::Stir& stir = *record.add_stirs();
    stir.set_seat(seat);
    stir.set_entropy(entropy(seat == 1 ? 'a' : 'b'));
  }

  std::uint32_t k = roulette_draw;
  const Die die = [&](int n) { return draw(record.secret(), entropy('a') + entropy('b'), k++, n); };
  const int spun = die(3);
  const int first = variant.rules.first_player == FirstPlayer::roulette ? spun : 1;
  record.set_first(first);
  const SnakesAndLadders game(variant);
  Position position = opening(3, Seat{first});
  while (!game.over(position) && position.rolls < moves) {
    *record.add_moves() = to_proto(game.move(position, game.roll(position, die)));
  }
  for (int seat = 0; seat < 3; ++seat) {
    record.mutable_seats(seat)->set_square(number(position.pieces[seat].square));
  }
  record.set_winner(number(game.winner(position).value_or(Seat{0})));
  record.set_ending(game.over(position) ? v1::ENDING_WON : v1::ENDING_RESTARTED);
  return record;
}

Witness witness_of(const v1::Record& record) {
  return {.commitment = record.commitment(),
          .contribution = entropy('b'),
          .seats = {record.seats().begin(), record.seats().end()},
          .board = record.board(),
          .rules = record.rules(),
          .moves = {{2, record.moves(1)}},
          .winner = record.winner()};
}

template <class Thing>
struct Change {
  std::string named;
  std::function<void(Thing&)> make;
};

void check_judgement(const Judgement& judgement, std::string_view verdict, std::string_view named) {
  INFO("Wanted \"" << named << "\" in: " << judgement.reason);
  CHECK(word(judgement.verdict) == verdict);
  CHECK(judgement.reason.find(named) != std::string::npos);
}

}  // namespace

TEST_CASE("An honest record is genuine, under any rules and through JSON", "[record]") {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const Variant variant = random_variant(seed);
    v1::Record record;
    REQUIRE(from_json(to_json(honest_record(variant)), record));
    CHECK(from_proto(record.board(), record.rules()).value() == variant);
    CHECK(first_fault(record).value_or("") == "");
  }
}

TEST_CASE("A game that was cut short is genuine only if it says so", "[record]") {
  v1::Record record = honest_record(Variant{}, 5);
  for (const auto ending : {v1::ENDING_RESTARTED, v1::ENDING_ABANDONED, v1::ENDING_EXPIRED}) {
    record.set_ending(ending);
    CHECK_FALSE(first_fault(record));
  }
  for (const auto ending : {v1::ENDING_UNSPECIFIED, v1::ENDING_WON, v1::ENDING_ROLL_LIMIT}) {
    record.set_ending(ending);
    CHECK(first_fault(record).value().starts_with("The game is not whole"));
  }
  v1::Record never_started = honest_record(Variant{}, 0);
  never_started.clear_first();
  CHECK_FALSE(first_fault(never_started));
}

TEST_CASE("Each forgery of a record is named", "[record]") {
  using R = v1::Record;
  const R honest = honest_record();
  const auto other = [](std::uint32_t seat) { return seat % 3 + 1; };
  const std::vector<Change<R>> forgeries{
      {"version is 2", [](R& r) { r.set_version(2); }},
      {"secret has 31 bytes", [](R& r) { r.mutable_secret()->pop_back(); }},
      {"does not match the commitment", [](R& r) { r.mutable_secret()->front() = 't'; }},
      {"does not match the commitment", [](R& r) { r.clear_commitment(); }},
      {"has 0 seats", [](R& r) { r.clear_seats(); }},
      {"out of order", [](R& r) { r.mutable_stirs()->SwapElements(0, 1); }},
      {"from no seat", [](R& r) { r.mutable_stirs(1)->set_seat(4); }},
      {"has 1 bytes", [](R& r) { r.mutable_stirs(0)->set_entropy("a"); }},
      {"lacks its board", [](R& r) { r.clear_board(); }},
      {"cannot be played", [](R& r) { r.mutable_board()->set_rows(4'000'000'000); }},
      {"cannot be played", [](R& r) { r.mutable_rules()->set_overshoot(v1::Overshoot(9)); }},
      {"the roulette chose", [&](R& r) { r.set_first(other(r.first())); }},
      {"given as nobody", [](R& r) { r.clear_first(); }},
      {"Move 3 is wrong: it is made by",
       [&](R& r) { r.mutable_moves(2)->set_seat(other(r.moves(2).seat())); }},
      {"Move 3 is wrong: the dice show",
       [](R& r) { r.mutable_moves(2)->set_dice(1, r.moves(2).dice(1) % 6 + 1); }},
      {"Move 3 is wrong: the dice show", [](R& r) { r.mutable_moves(2)->add_dice(1); }},
      {"Move 3 is wrong: its steps", [](R& r) { r.mutable_moves(2)->add_steps()->set_ladder(71); }},
      {"Move 3 is wrong: its steps", [](R& r) { r.mutable_moves(2)->add_steps(); }},
      {"Move 3 is wrong: the wrong seats", [](R& r) { r.mutable_moves(2)->add_skipped(1); }},
      {"Move 3 is wrong: the dice pass to nobody", [](R& r) { r.mutable_moves(2)->clear_next(); }},
      {"Move 3 is wrong", [](R& r) { r.mutable_moves()->DeleteSubrange(2, 1); }},
      {"its steps", [](R& r) { r.mutable_board()->clear_ladders(); }},
      {"after the end", [](R& r) { r.add_moves(); }},
      {"not whole", [](R& r) { r.mutable_moves()->RemoveLast(); }},
      {"The winner is given as seat", [&](R& r) { r.set_winner(other(r.winner())); }},
      {"The winner is given as nobody", [](R& r) { r.clear_winner(); }},
      {"The ending", [](R& r) { r.set_ending(v1::ENDING_ABANDONED); }},
      {"Seat 2 is shown ending on square 99", [](R& r) { r.mutable_seats(1)->set_square(99); }}};
  for (const auto& [named, make] : forgeries) {
    R record = honest;
    make(record);
    check_judgement(judge(record, {}), "forged", named);
  }
}

TEST_CASE("A changed or missing contribution changes the dice", "[record]") {
  v1::Record changed = honest_record(Variant{});
  v1::Record missing = changed;
  changed.mutable_stirs(0)->set_entropy(entropy('c'));
  missing.mutable_stirs()->RemoveLast();
  check_judgement(judge(changed, {}), "forged", "but the secret gives");
  check_judgement(judge(missing, {}), "forged", "but the secret gives");
}

TEST_CASE("Only a contribution made after seeing the commitment verifies a game", "[record]") {
  const v1::Record record = honest_record();
  check_judgement(judge(record, witness_of(record)), "verified", "your contribution");
  const std::vector<Change<Witness>> gaps{
      {"did not contribute", [](Witness& w) { w = {}; }},
      {"was left out", [](Witness& w) { w.contribution = entropy('c'); }},
      {"did not see its commitment", [](Witness& w) { w.commitment.clear(); }}};
  for (const auto& [named, make] : gaps) {
    Witness witness = witness_of(record);
    make(witness);
    check_judgement(judge(record, witness), "consistent", named);
  }
}

TEST_CASE("A genuine record of some other game than the one seen is forged", "[record]") {
  using W = Witness;
  const v1::Record record = honest_record();
  const std::vector<Change<W>> differences{
      {"The commitment", [](W& w) { w.commitment = sha256("another"); }},
      {"The board", [](W& w) { w.board->clear_snakes(); }},
      {"The rules", [](W& w) { w.rules->set_collisions(false); }},
      {"the game had 2", [](W& w) { w.seats.pop_back(); }},
      {"Seat 3 had no right", [](W& w) { w.seats[2].set_member(0); }},
      {"Seat 3 had no right", [](W& w) { w.seats[2].set_member(1); }},
      {"Move 2 is not the one", [](W& w) { w.moves[2].add_dice(6); }},
      {"Move 9999 was played", [](W& w) { w.moves[9999]; }},
      {"announced", [](W& w) { w.winner = 0; }}};
  for (const auto& [named, make] : differences) {
    W witness = witness_of(record);
    make(witness);
    check_judgement(judge(record, witness), "forged", named);
  }
}

TEST_CASE("Zero values on the wire mean the defaults", "[wire]") {
  CHECK(from_proto(v1::Board{}, v1::Rules{}).value() == Variant{});
}

TEST_CASE("Bad JSON gets a short, printable error", "[wire]") {
  const auto error = [](const std::string& json) {
    v1::Record record;
    const auto read = from_json(json, record);
    return read ? "none" : read.error();
  };
  const auto nested = [](std::size_t depth) {
    return R"({"later":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + '}';
  };
  CHECK(error(nested(16)) == "none");
  CHECK(error(nested(17)) == "The JSON is nested more than 16 deep.");
  CHECK(error(R"({"later":"\")" + std::string(100, '[') + "\"}") == "none");
  const std::string echo = error(R"({"winner":"\u001b)" + std::string(1000, 'x') + "\"}");
  CHECK(echo.starts_with("The JSON cannot be read"));
  CHECK(echo.size() < 200);
  CHECK(echo.find('\x1b') == std::string::npos);
  CHECK(error("{\xff}").find('\xff') == std::string::npos);
}

}  // namespace ladders
