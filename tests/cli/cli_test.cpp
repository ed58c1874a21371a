#include <algorithm>

#include "client-cli/address.hpp"
#include "client-cli/online/game_auditor.hpp"
#include "client-cli/screen/animator.hpp"
#include "client-cli/screen/canvas.hpp"
#include "core/game/snakes_and_ladders.hpp"
#include "tests/support/catch.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

TEST_CASE("Every spelling of an address names the same server") {
  for (const char* text : {"example.org", " HTTP://Example.org:8080/ ", "ws://example.org:8080/ws",
                           "example.org:8080/r/KQZM7P?from=chat#top"}) {
    CHECK(parse_address(text).value().url() == "http://example.org:8080");
  }
  CHECK(parse_address("wss://[::1]:443/games/ws").value().url() == "https://[::1]/games");
  CHECK(parse_link("https://example.org/games/r/KQZM7P/").value().room == "KQZM7P");
  CHECK(parse_link("https://example.org/api/games/0a1b").value().game == "0a1b");
}

TEST_CASE("An invite is found among the words that it was pasted with") {
  for (const char* text :
       {"http://host/r/KQZM7P come and play", "Play! (http://host/r/KQZM7P).",
        "http://host/r/KQZM7P%20now", "“http://host/r/KQZM7P”", "*http://host/r/KQZM7P*",
        "Come:http://host/r/KQZM7P", "来玩：http://host/r/KQZM7P。",
        "http://host/r/KQZM7P or see other.example/r/games"}) {
    CHECK(invite_in(text) == "http://host/r/KQZM7P");
  }
  CHECK(invite_in("at [::1]:80/r/x/r/KQZM7P.") == "[::1]:80/r/x/r/KQZM7P");
}

TEST_CASE("What cannot go into a request is no address") {
  for (const char* text : {"", "http://", "host:0", "host:65536", "host:80x", "ftp://host",
                           "user@host", "host/a\r\nb"}) {
    CHECK_FALSE(parse_address(text).has_value());
  }
}

TEST_CASE("Text is cut by columns, and never through a wide character") {
  use_utf8();
  CHECK(width_of("e\u0301蛇🐍") == 5);
  CHECK(clip("蛇蛇蛇", 4) == "蛇…");
  CHECK(wrap("a 蛇蛇蛇 b", 5) == std::vector<std::string>{"a", "蛇蛇", "蛇 b"});
}

TEST_CASE("A piece bounces square by square, and is narrated when it has arrived") {
  const Variant variant{.rules = {.overshoot = Overshoot::bounce}};
  Position position = opening(2);
  position.pieces[0].square = Square{98};
  Animator animator;
  animator.set(position);
  animator.animate(SnakesAndLadders{variant}.move(position, {5}), variant);
  animator.say("Bounced.");

  std::vector<int> path;
  for (; !animator.idle(); animator.advance(10ms)) {
    REQUIRE(animator.narration().empty());
    path.push_back(number(animator.pose().position.pieces[0].square));
  }
  path.erase(std::unique(path.begin(), path.end()), path.end());
  CHECK(path == std::vector{98, 99, 100, 99, 98, 97});
  CHECK(animator.settled() == position);
  CHECK(animator.narration().back() == "Bounced.");
}

TEST_CASE("The animator catches up with a flood of moves within seconds") {
  const Variant variant{.board = {.columns = 20, .rows = 20}};
  const SnakesAndLadders game{variant};
  Position position = opening(4);
  Animator animator;
  animator.set(position);
  for (int roll = 0; roll < 400; ++roll) animator.animate(game.move(position, {3}), variant);
  for (int frame = 0; frame < 200; ++frame) animator.advance(25ms);
  CHECK(animator.idle());
  CHECK(animator.pose().position == position);
}

TEST_CASE("A spectator keeps the first commitment when the server swaps it in mid-game") {
  v1::State state;
  state.set_phase(v1::PHASE_PLAYING);
  state.set_commitment("first");
  state.set_first(1);
  state.set_turn(8);
  state.set_rolls(1);
  state.mutable_last_move()->set_seat(1);
  GameAuditor auditor;
  CHECK_FALSE(auditor.see(state, true));

  state.set_commitment("swapped");
  state.set_turn(9);
  state.set_rolls(2);
  CHECK_FALSE(auditor.see(state, true));
  state.mutable_finished();
  CHECK(auditor.see(state, false).value().witness.commitment == "first");
}

TEST_CASE("The start of a game is remembered across a restart of the program") {
  v1::State state;
  state.set_phase(v1::PHASE_PLAYING);
  state.set_commitment("sealed");
  state.set_first(2);
  state.add_stirs()->set_entropy("seen");
  GameAuditor earlier;
  earlier.see(state, true);

  state.set_first(1);
  state.mutable_stirs(0)->set_entropy("swapped");
  state.mutable_finished();
  const Witness witness =
      GameAuditor::from_text(earlier.to_text()).see(state, true).value().witness;
  CHECK(witness.first == 2);
  CHECK(witness.stirs == "seen");
}

}  // namespace
}  // namespace ladders
