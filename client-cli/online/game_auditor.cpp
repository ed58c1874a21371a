#include "client-cli/online/game_auditor.hpp"

#include <algorithm>
#include <thread>

#include "client-cli/online/api.hpp"
#include "client-cli/online/entropy.hpp"
#include "core/room/state.hpp"
#include "core/room/views.hpp"
#include "core/wire/json.hpp"

namespace ladders {
namespace {

constexpr int fetch_attempts = 3;
constexpr std::chrono::seconds fetch_delay{1};

std::uint32_t first_turn(const v1::State& state) { return state.turn() - state.rolls(); }

v1::Record record_seen(const SeenGame& game) {
  v1::Record record = record_of(game.state);
  for (const auto& [place, move] : game.witness.moves) *record.add_moves() = move;
  return record;
}

tl::expected<v1::Record, std::string> fetch_record(const SeenGame& game, const Address& server) {
  v1::Record record;
  for (int attempt = 1;; ++attempt) {
    const auto fetched = fetch(server, record_path(game_id(game.witness.commitment)), record);
    if (fetched) return record;
    if (attempt == fetch_attempts) return tl::unexpected{fetched.error()};
    std::this_thread::sleep_for(fetch_delay);
  }
}

}  // namespace

std::optional<SeenGame> GameAuditor::see(const v1::State& state, bool from_snapshot) {
  std::optional<SeenGame> passed;
  if (!is_same_game(state)) {
    if (!ended_ && game_.state.first() != 0) passed = std::move(game_);
    *this = {};
  }
  if (ended_) return std::nullopt;

  game_.state = state;
  observe(game_.witness, state);
  if (!state.has_finished()) return passed;

  ended_ = true;
  game_.whole = !from_snapshot && game_.witness.moves.size() == state.rolls();
  return passed ? passed : game_;
}

// A server that swaps the commitment in mid-game must not be taken to have opened a new game. It is
// still the same one if it holds this client's contribution, or began on the same turn.
bool GameAuditor::is_same_game(const v1::State& state) const {
  if (ended_ && !state.has_finished()) return false;
  const std::string& mine = game_.witness.contribution;
  const auto is_mine = [&](const v1::Stir& stir) { return stir.entropy() == mine; };
  return state.commitment() == game_.witness.commitment ||
         (!mine.empty() && std::ranges::any_of(state.stirs(), is_mine)) ||
         (!game_.witness.moves.empty() && first_turn(state) == first_turn(game_.state));
}

const std::string& GameAuditor::contribution() {
  if (game_.witness.contribution.empty()) game_.witness.contribution = random_bytes(stir_bytes);
  return game_.witness.contribution;
}

// A record serves as the container. Its first stir is this client's, and its second is all of them.
std::string GameAuditor::to_text() const {
  const Witness& witness = game_.witness;
  v1::Record kept;
  kept.set_commitment(witness.commitment);
  kept.add_stirs()->set_entropy(witness.contribution);
  kept.add_stirs()->set_entropy(witness.stirs);
  kept.set_first(witness.first);
  kept.mutable_seats()->Add(witness.seats.begin(), witness.seats.end());
  if (witness.board) *kept.mutable_board() = *witness.board;
  if (witness.rules) *kept.mutable_rules() = *witness.rules;
  return to_json(kept);
}

GameAuditor GameAuditor::from_text(const std::string& text) {
  v1::Record kept;
  if (!from_json(text, kept) || kept.stirs().empty()) return {};
  GameAuditor auditor;
  Witness& witness = auditor.game_.witness;
  witness.commitment = kept.commitment();
  witness.contribution = kept.stirs(0).entropy();
  if (kept.stirs_size() > 1) witness.stirs = kept.stirs(1).entropy();
  witness.first = kept.first();
  witness.seats.assign(kept.seats().begin(), kept.seats().end());
  if (kept.has_board()) witness.board = kept.board();
  if (kept.has_rules()) witness.rules = kept.rules();
  return auditor;
}

Audit audit(const SeenGame& game, const Address& server) {
  auto record = game.whole ? record_seen(game) : fetch_record(game, server);
  if (!record) {
    if (auto fault = fault_in_secret(game.witness)) {
      return {std::string{word(Verdict::forged)}, std::move(*fault), std::nullopt};
    }
    return {
        "not checked",
        "Part of the game was missed, and the server did not give its record. " + record.error(),
        std::nullopt};
  }
  const Judgement judgement = judge(*record, game.witness);
  return {std::string{word(judgement.verdict)}, judgement.reason, std::move(*record)};
}

}  // namespace ladders
