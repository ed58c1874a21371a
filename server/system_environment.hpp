// The hub's surroundings outside a simulation: the system's clock and randomness, and the loop.
#pragma once

#include <functional>

#include "server/analysis/analysis.hpp"
#include "server/hub/environment.hpp"
#include "server/loop/timer.hpp"
#include "server/metrics/metrics.hpp"
#include "server/work/work_queue.hpp"

namespace ladders {

class SystemEnvironment final : public Environment {
public:
  SystemEnvironment(boost::asio::io_context& loop, Metrics& metrics, OddsCache& odds);

  void on_wake(std::function<void()> wake) { wake_ = std::move(wake); }

  Time now() const override;
  std::string random(std::size_t bytes) override;
  void wake_at(Time time) override;
  void check(Variant variant, Asker asker, std::function<void(Checked)> answer) override;
  std::shared_ptr<const Odds> known_odds(const Variant& variant) override;
  void solve(Variant variant, Asker asker, std::function<void(bool)> answer) override;
  void forecast(Variant variant, Position position, Asker asker,
                std::function<void(std::optional<Outlook>)> answer) override;

private:
  Metrics& metrics_;
  OddsCache& odds_;
  // Unix time less the steady clock's, fixed at the start so that setting the clock moves no turn.
  const Clock::duration offset_;
  Timer alarm_;
  // What `alarm_` is set for. Time::min() once it has rung.
  Time alarm_at_ = never;
  std::function<void()> wake_;
  // For boards, and for live odds and hard bots.
  WorkQueue checker_;
  WorkQueue forecaster_;
};

}  // namespace ladders
