#include "server/hub/odds_feed.hpp"

#include <utility>

namespace ladders {

void OddsFeed::want(const Client& payer) {
  const v1::State& state = room_.state();
  const bool is_won = state.finished().winner() != 0 || !state.places().empty();
  if (state.has_finished() && !is_won) return;
  wanted_turn_ = state.turn();
  if (waiting_.size() == limits::live_odds_waiting) {
    waiting_.pop_front();
    drop();
  }
  waiting_.push_back(
      {wanted_turn_, room_.position(), is_won, context_.now(), payer.limits.address});
  work();
}

void OddsFeed::catch_up(Client& client) {
  if (latest_.odds().turn() == room_.state().turn()) return client.send(latest_);
  const bool is_under_way = working_ && wanted_turn_ == room_.state().turn();
  if (!is_under_way) want(client);
}

bool OddsFeed::send_if_quick(const Wanted& wanted) {
  std::shared_ptr<const Odds> odds = odds_.lock();
  if (!odds) odds_ = odds = context_.environment.known_odds(room_.variant());
  const std::size_t seats = wanted.position.pieces.size();
  if (!odds || !(odds->is_quick(seats) || wanted.is_won)) return false;
  auto wins = odds->win(wanted.position);
  wins ? send(wanted.turn, Outlook{std::move(*wins), odds->exact(seats)}) : drop();
  return true;
}

void OddsFeed::work() {
  while (!working_ && !waiting_.empty()) {
    const Wanted wanted = waiting_.front();
    waiting_.pop_front();
    if (!subscribers_.any_with_odds() || send_if_quick(wanted)) continue;

    working_ = true;
    const auto is_stale = [weak = weak_from_this(), since = wanted.since] {
      const auto self = weak.lock();
      return !self || self->context_.now() - since > limits::live_odds_wait;
    };
    const auto done = [weak = weak_from_this(), turn = wanted.turn](const auto& outlook) {
      if (const auto self = weak.lock()) {
        self->working_ = false;
        self->send(turn, outlook);
        self->work();
      }
    };
    context_.environment.forecast(room_.variant(), wanted.position, {wanted.payer, is_stale}, done);
  }
}

void OddsFeed::send(std::uint32_t turn, const std::optional<Outlook>& outlook) {
  if (!outlook) return drop();
  v1::LiveOdds& odds = *latest_.mutable_odds();
  odds.set_turn(turn);
  odds.mutable_win()->Assign(outlook->win.begin(), outlook->win.end());
  odds.set_exact(outlook->exact);
  subscribers_.broadcast_odds(latest_);
  context_.metrics.odds_sent.Increment();
}

}  // namespace ladders
