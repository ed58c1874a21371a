#include "server/system_environment.hpp"

#include <openssl/rand.h>

#include <algorithm>
#include <utility>

#include "core/invariant.hpp"

namespace ladders {

SystemEnvironment::SystemEnvironment(boost::asio::io_context& loop, Metrics& metrics,
                                     OddsCache& odds)
    : metrics_(metrics),
      odds_(odds),
      offset_(std::chrono::system_clock::now().time_since_epoch() -
              Clock::now().time_since_epoch()),
      alarm_(loop.get_executor()),
      checker_(loop, [this] { return now(); }),
      forecaster_(loop, [this] { return now(); }) {}

Time SystemEnvironment::now() const {
  return Time{std::chrono::floor<Time::duration>(Clock::now().time_since_epoch() + offset_)};
}

std::string SystemEnvironment::random(std::size_t bytes) {
  std::string drawn(bytes, '\0');
  const int status =
      ::RAND_bytes(reinterpret_cast<unsigned char*>(drawn.data()), static_cast<int>(bytes));
  invariant(status == 1, "the system has randomness to give");
  return drawn;
}

void SystemEnvironment::wake_at(Time time) {
  if (std::exchange(alarm_at_, time) == time) return;
  if (time == never) {
    alarm_.cancel();
    return;
  }
  const Time due = std::max(time, now());
  alarm_.expires_at(Clock::time_point{due.time_since_epoch() - offset_});
  alarm_.async_wait([this, due](boost::system::error_code cancelled) {
    if (cancelled) return;
    metrics_.loop_lag_seconds.Observe(std::chrono::duration<double>(now() - due).count());
    alarm_at_ = Time::min();
    wake_();
  });
}

void SystemEnvironment::check(Variant variant, Asker asker, std::function<void(Checked)> answer) {
  checker_.post(
      std::move(asker), [variant = std::move(variant)] { return ladders::check(variant); }, answer,
      [answer](Shed why) { answer(tl::unexpected(why)); });
}

std::shared_ptr<const Odds> SystemEnvironment::known_odds(const Variant& variant) {
  return odds_.known(variant);
}

void SystemEnvironment::solve(Variant variant, Asker asker, std::function<void(bool)> answer) {
  forecaster_.post(
      std::move(asker), [this, variant = std::move(variant)] { return odds_.solve(variant); },
      answer, [answer](Shed /*why*/) { answer(false); });
}

void SystemEnvironment::forecast(Variant variant, Position position, Asker asker,
                                 std::function<void(std::optional<Outlook>)> answer) {
  forecaster_.post(
      std::move(asker),
      [this, variant = std::move(variant), position] { return odds_.forecast(variant, position); },
      answer, [answer](Shed /*why*/) { answer(std::nullopt); });
}

}  // namespace ladders
