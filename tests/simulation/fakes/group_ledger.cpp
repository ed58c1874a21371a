// The ledger's checks of groups and their tables.
#include "core/room/state.hpp"
#include "core/room/table.hpp"
#include "tests/simulation/fakes/ledger.hpp"

namespace ladders::simulation {
namespace {

std::uint32_t games_of(const v1::State& state, const v1::Standing& same) {
  for (const v1::Standing& each : state.table().standings()) {
    if (each.member() == same.member() && each.seat() == same.seat()) return each.games();
  }
  return 0;
}

}  // namespace

void Ledger::check_table(const History& history, const v1::State& before,
                         const v1::Entry& entry) const {
  const Room& table = history.room;
  const v1::State& state = table.state();
  const History& group = histories_.at(state.table().group());
  const bool is_whole = !is_damaged(state.table().group());
  if (table.has_ended()) {
    expect(group.room.hidden().group().ending() || !is_whole, "a table ends only with its group");
    return;
  }
  expect(state.host() == 0 && !state.host_away(), "nobody at a table is its host");

  const v1::Round& round = state.table().round();
  const Seq followed{table.hidden().table().followed_seq()};
  expect(round.SerializeAsString() == group.rounds.at(followed).SerializeAsString() &&
             round.number() >= before.table().round().number(),
         "a table's round is its group's, and never goes back");
  expect(round.phase() == v1::PHASE_PLAYING || !is_under_way(state), "games are within rounds");
  expect(state.phase() != v1::PHASE_PLAYING || state.paused() == round.paused(),
         "a game is paused exactly when its round is");

  const auto is_ranked = [](const v1::Delta& delta) { return !delta.finished().ranks().empty(); };
  const auto counted = static_cast<std::uint32_t>(std::ranges::count_if(entry.deltas(), is_ranked));
  for (const v1::Standing& standing : before.table().standings()) {
    const std::uint32_t games = games_of(state, standing);
    const bool stays = standing.seat() != 0 &&
                       seat_at(state, to_seat(standing.seat())).member() == standing.member();
    expect(!stays || games == standing.games() + counted, "a game is counted once for each person");
  }
  if (std::ranges::any_of(entry.deltas(), [](auto& each) { return each.finished().time_up(); })) {
    timeline_.count("game ended by its round");
  }

  if (!is_whole || !entry.has_hidden()) return;
  std::set<std::string> tokens;
  for (const auto& [code, other] : histories_) {
    if (other.room.state().table().group() != state.table().group()) continue;
    for (const v1::Member& member : other.room.hidden().members()) {
      expect(tokens.insert(member.token_hash()).second, "nobody is seated twice in a group");
    }
  }
}

bool Ledger::has_followed(const std::string& code) const {
  const Room& table = room(code);
  const v1::ListedTable* listed = find_listed(room(table.state().table().group()), table);
  return listed != nullptr && ladders::has_followed(table, *listed);
}

void Ledger::answered(const std::string& code, const v1::ClientMessage& order, Seq asked_at) const {
  const auto& rounds = histories_.at(code).rounds;
  const auto obeys = [&](const auto& at) {
    const v1::Round& round = at.second;
    if (order.has_start()) return round.phase() == v1::PHASE_PLAYING;
    if (order.has_pause()) return round.paused() == order.pause().paused();
    return !order.has_restart() || round.phase() == v1::PHASE_LOBBY ||
           round.number() != order.restart().round();
  };
  expect(std::any_of(rounds.find(asked_at), rounds.end(), obeys),
         "an order is stored before it is answered");
}

}  // namespace ladders::simulation
