// The hub's surroundings outside a simulation: the system's clock and randomness, and the loop.
#pragma once

#include <functional>

#include "server/hub/world.hpp"
#include "server/net/socket.hpp"
#include "server/net/worker.hpp"

namespace ladders {

class RealWorld final : public World {
public:
  RealWorld(boost::asio::io_context& loop, Metrics& metrics);

  void on_wake(std::function<void()> wake) { wake_ = std::move(wake); }
  void stop() { wake_at(Time::max()); }

  Time now() const override;
  std::string random(std::size_t bytes) override;
  void wake_at(Time time) override;
  bool check(Variant variant, std::function<void(std::optional<Problem>)> answer) override;

private:
  Metrics& metrics_;
  // Unix time less the steady clock's, fixed at the start so that setting the clock moves no turn.
  const Clock::duration offset_;
  Timer alarm_;
  Time alarm_at_ = Time::max();
  std::function<void()> wake_;
  Worker checker_;
};

}  // namespace ladders
