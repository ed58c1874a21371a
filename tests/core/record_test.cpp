#include <google/protobuf/struct.pb.h>

#include <boost/algorithm/hex.hpp>
#include <sstream>

#include "core/boards/rule_specs.hpp"
#include "core/game/fair_dice.hpp"
#include "core/game/snakes_and_ladders.hpp"
#include "core/record/verify.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"
#include "core/wire/json.hpp"
#include "tests/core/random_variant.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace ladders {
namespace {

std::string entropy(char filler) { return std::string(stir_bytes, filler); }

// Seats 1 and 3 are members who contribute, and seat 2 is the server's bot.
v1::Record honest_record(const Variant& variant) {
  v1::Record record;
  record.set_version(revision_of(variant.rules));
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
  while (!game.over(position)) {
    *record.add_moves() = to_proto(game.take_turn(position, die, bot(BotLevel::normal, game)));
  }
  for (int seat = 0; seat < 3; ++seat) {
    record.mutable_seats(seat)->set_square(number(position.pieces[seat].square));
  }
  record.set_winner(number(game.winner(position).value_or(Seat{0})));
  for (const Seat seat : position.places) record.add_places(number(seat));
  record.set_ending(game.decided(position) ? v1::ENDING_WON : v1::ENDING_ROLL_LIMIT);
  return record;
}

// One line of tests/vectors/forgeries.jsonl.
class Forgery {
public:
  explicit Forgery(const std::string& line) { REQUIRE(from_json(line, fields_)); }

  std::string text(const std::string& key) const { return field(key).string_value(); }

  v1::Record record() const { return read<v1::Record>(field("record")); }

  Witness witness() const {
    Witness witness;
    boost::algorithm::unhex(text("contribution"), std::back_inserter(witness.contribution));
    const google::protobuf::Value seen = field("seen");
    for (const auto& state : seen.list_value().values()) observe(witness, read<v1::State>(state));
    return witness;
  }

private:
  google::protobuf::Value field(const std::string& key) const {
    return fields_.fields().contains(key) ? fields_.fields().at(key) : google::protobuf::Value{};
  }

  template <class Message>
  static Message read(const google::protobuf::Value& value) {
    Message message;
    REQUIRE(from_json(to_json(value), message));
    return message;
  }

  google::protobuf::Struct fields_;
};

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

TEST_CASE("Each shared case of forgery gets its verdict, and the reason for it", "[record]") {
  std::istringstream lines(testing::contents(testing::fixture("vectors/forgeries.jsonl")));
  int cases = 0;
  for (std::string line; std::getline(lines, line); ++cases) {
    const Forgery forgery(line);
    const Judgement judgement = judge(forgery.record(), forgery.witness(), forgery.text("id"));
    INFO(forgery.text("name") << ": " << judgement.reason);
    CHECK(word(judgement.verdict) == forgery.text("verdict"));
    CHECK(judgement.reason.find(forgery.text("reason")) != std::string::npos);
  }
  CHECK(cases > 0);
}

// These files never change. A fix to the rules that fails this needs a new revision, under which
// the old ones are still played as they were.
TEST_CASE("The records of every revision stay genuine", "[record]") {
  for (std::uint32_t revision = 1; revision <= known_revision; ++revision) {
    std::istringstream lines(testing::contents(
        testing::fixture("vectors/records-" + std::to_string(revision) + ".jsonl")));
    int records = 0;
    for (std::string line; std::getline(lines, line); ++records) {
      v1::Record record;
      REQUIRE(from_json(line, record));
      CHECK(record.version() == revision);
      CHECK(first_fault(record).value_or("") == "");
    }
    CHECK(records > 0);
  }
}

TEST_CASE("Only a contribution made after seeing the commitment verifies a game", "[record]") {
  const Judgement judgement = judge(honest_record(Variant{}), {.contribution = entropy('b')});
  CHECK(word(judgement.verdict) == "consistent");
  CHECK(judgement.reason.find("did not see its commitment") != std::string::npos);
}

TEST_CASE("A wrong secret shows without the record", "[record]") {
  CHECK_FALSE(fault_in_secret({.commitment = sha256("a")}));
  CHECK_FALSE(fault_in_secret({.commitment = sha256("a"), .end = {{.secret = "a"}}}));
  CHECK(fault_in_secret({.commitment = sha256("a"), .end = {{.secret = "b"}}}));
}

TEST_CASE("Zero values on the wire mean the defaults", "[wire]") {
  CHECK(from_proto(v1::Board{}, v1::Rules{}).value() == Variant{});
}

TEST_CASE("The list of rules and the schema have the same rules and values", "[wire]") {
  const google::protobuf::Descriptor& schema = *v1::Rules::descriptor();
  const int fields_for_dice = 2;
  CHECK(schema.field_count() == fields_for_dice + std::ssize(rule_specs()));
  for (const RuleSpec& rule : rule_specs()) {
    INFO(rule.key);
    const auto* field = schema.FindFieldByName(std::string(rule.key));
    REQUIRE(field != nullptr);
    const auto* values = field->enum_type();
    REQUIRE((values == nullptr) == rule.field.is_flag);
    REQUIRE(std::ssize(rule.values) == (values ? values->value_count() - 1 : 2));
    for (int value = 0; value < std::ssize(rule.values); ++value) {
      Rules rules;
      rule.field.set(rules, value);
      const v1::Rules sent = to_proto(rules);
      CHECK(from_proto(v1::Board{}, sent).value().rules == rules);
      if (!values) continue;
      std::string name = lower_case(v1::Rules::GetReflection()->GetEnum(sent, field)->name());
      std::ranges::replace(name, '_', '-');
      const bool is_left_out = value == 0 && rule.revision > 1;
      CHECK(name.ends_with(is_left_out ? "unspecified" : rule.values[value].word));
    }
  }
}

TEST_CASE("Bad JSON gets a short, printable error", "[wire]") {
  const auto error = [](const std::string& json) {
    v1::Record record;
    const auto read = from_json(json, record);
    return read ? "none" : read.error().message;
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
