#include "client-cli/arena/match.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

// A program that has seen the game end may exit before the host hears of it. One that is still
// running then has as long to finish its work.
constexpr Clock::duration parting_time = 2s;

RoomPlan hosting(const Address& server, const Variant& variant, std::size_t seats) {
  RoomPlan plan{.server = server, .unattended = true};
  v1::Create& create = *plan.entry.mutable_create();
  *create.mutable_board() = to_proto(variant.board);
  *create.mutable_rules() = to_proto(variant.rules);
  create.set_seats(seats);
  create.set_spectate(true);
  create.set_turn_seconds(0);
  return plan;
}

RoomCallbacks on_delta(std::function<void()> call = [] {}) {
  return {.on_update =
              [call = std::move(call)](const RoomUpdate& update) {
                // A program that only comes and goes, or renames itself, is not playing.
                if (update.applied && !update.message.delta().has_seated()) call();
              },
          .on_notice = [](const std::string&) {},
          .on_game_ended = [](const SeenGame&) {}};
}

}  // namespace

Match::Match(Network& network, const Address& server, const Variant& variant,
             std::vector<Contestant> by_seat, Clock::duration timeout)
    : network_{network},
      by_seat_{std::move(by_seat)},
      timeout_{timeout},
      host_{network, hosting(server, variant, by_seat_.size()), on_delta([this] {
              changed_at_ = Clock::now();
              ended_at_.reset();
            })} {}

std::optional<MatchResult> Match::advance() {
  host_.advance();
  for (RoomClient& bot : bots_) bot.advance();
  for (const auto& program : programs_) {
    if (program) program->trim_output();
  }
  if (result_) return has_wound_up() ? result_ : std::nullopt;
  result_ = judge();
  if (result_) {
    changed_at_ = Clock::now();
    host_.leave();
    for (RoomClient& bot : bots_) bot.leave();
  } else if (host_.connected()) {
    seat_next();
  }
  return std::nullopt;
}

void Match::seat_next() {
  if (members_.size() < programs_.size()) {
    const v1::Seat& seat = host_.state().seats(static_cast<int>(members_.size()));
    if (seat.member() == 0) return;
    members_.push_back(seat.member());
  }
  if (members_.size() == by_seat_.size()) {
    if (!std::exchange(asked_to_start_, true)) host_.start();
    return;
  }

  const Contestant& next = by_seat_[programs_.size()];
  changed_at_ = Clock::now();
  ended_at_.reset();
  if (!next.autopilot) {
    const std::string invite = fmt::format("{}/r/{}", host_.server().url(), host_.room().code());
    programs_.push_back(std::make_unique<Child>(next.command + R"( "$@")", std::vector{invite}));
    return;
  }
  RoomPlan plan{
      .server = host_.server(), .roll_after = 0ms, .autopilot = next.autopilot, .unattended = true};
  plan.entry.mutable_join()->set_code(host_.room().code());
  plan.entry.mutable_join()->set_bot(true);
  bots_.emplace_back(network_, std::move(plan), on_delta()).advance();
  programs_.emplace_back();
}

// The seat that is yet to be taken, or to play.
std::optional<Seat> Match::awaited() const {
  if (members_.size() < programs_.size()) return Seat{static_cast<int>(programs_.size())};
  if (host_.state().phase() == v1::PHASE_PLAYING) return next_seat(host_.state());
  return std::nullopt;
}

std::optional<MatchResult> Match::judge() {
  const v1::State& state = host_.state();
  if (const std::uint32_t winner = state.finished().winner(); state.has_finished()) {
    return MatchResult{.winner = winner != 0 ? std::optional{to_seat(winner)} : std::nullopt};
  }
  if (host_.failure()) return MatchResult{.trouble = *host_.failure()};
  const auto blame = [&](Seat seat, const std::string& deed) {
    const std::string words = programs_[index(seat)]->last_words();
    return MatchResult{.culprit = seat, .trouble = deed + (words.empty() ? "." : ": " + words)};
  };
  for (int at = 0; at < std::ssize(members_); ++at) {
    if (!programs_[at]) continue;
    if (state.seats(at).member() != members_[at]) return blame(Seat{at + 1}, "left its seat");
    if (std::ranges::count(state.seats(), members_[at], &v1::Seat::member) > 1) {
      return blame(Seat{at + 1}, "took a second seat");
    }
    if (state.seats(at).covered()) return blame(Seat{at + 1}, "lost its connection");
  }
  for (const RoomClient& bot : bots_) {
    if (bot.failure()) return MatchResult{.trouble = *bot.failure()};
  }

  const Clock::time_point now = Clock::now();
  const std::optional<Seat> seat = awaited();
  if (!seat || !programs_[index(*seat)] || !host_.connected() || host_.in_outage()) {
    if (now - changed_at_ < timeout_ + 1min) return std::nullopt;
    return MatchResult{.trouble = "The server has stopped playing the game."};
  }
  if (const std::optional<std::string> fate = programs_[index(*seat)]->fate()) {
    if (!ended_at_) ended_at_ = now;
    const bool is_sure = state.phase() == v1::PHASE_LOBBY || now - *ended_at_ > parting_time;
    return is_sure ? std::optional{blame(*seat, *fate)} : std::nullopt;
  }
  if (now - changed_at_ < timeout_) return std::nullopt;
  return blame(*seat, fmt::format("stalled, and did not {} within {} s",
                                  state.phase() == v1::PHASE_LOBBY ? "take a seat"
                                  : state.has_rolled()             ? "choose"
                                                                   : "roll",
                                  timeout_ / 1s));
}

bool Match::has_wound_up() {
  const auto is_running = [](const auto& program) { return program && !program->fate(); };
  const bool waits = result_->trouble.empty() && std::ranges::any_of(programs_, is_running);
  const bool has_left =
      (host_.over() || !host_.connected()) && std::ranges::all_of(bots_, [](const RoomClient& bot) {
        return bot.over() || !bot.connected();
      });
  return (has_left && !waits) || Clock::now() - changed_at_ > parting_time;
}

}  // namespace ladders
