#include "client-cli/load/load.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <optional>

#include "client-cli/load/room_driver.hpp"

namespace ladders::load {
namespace {

using namespace std::chrono_literals;

constexpr double max_seconds = 24 * 60 * 60;
constexpr double min_rate = 0.01;
constexpr double max_rate = 1'000'000;
// How often the state of the whole run is looked at. Rolls and measurements do not wait for it.
constexpr auto check_interval = 20ms;
constexpr auto progress_interval = 1s;

class OwnDialect final : public Dialect {
public:
  std::string route() const override { return "/ws"; }
  std::string encode(const v1::ClientMessage& request) const override {
    return request.SerializeAsString();
  }
  bool decode(std::string_view payload, v1::ServerMessage& into, std::string&) override {
    return into.ParseFromArray(payload.data(), static_cast<int>(payload.size()));
  }
};

// False for NaN.
bool within(double value, double low, double high) { return low <= value && value <= high; }

std::optional<std::string> validate(const LoadOptions& options) {
  if (options.servers.empty()) return "Name a server with --server.";
  if (std::ranges::any_of(options.servers, &Address::secure)) {
    return "A load cannot go over TLS. Give the server's own http:// address, behind the proxy.";
  }
  if (options.rooms < 1) return "--rooms must be at least 1.";
  if (options.players < 2 || options.players > 4) return "--players must be 2 to 4.";
  if (options.spectators < 0) return "--spectators cannot be negative.";
  if (options.rate != 0 && !within(options.rate, min_rate, max_rate)) {
    return fmt::format("--rate must be {} to {}, or 0 for flat out.", min_rate, max_rate);
  }
  if (options.idle && (options.churn || options.rate != 0)) {
    return "Nobody plays with --idle, so it goes with neither --churn nor --rate.";
  }
  if (!within(options.warm_up_seconds, 0, max_seconds)) {
    return fmt::format("--warm-up must be 0 to {} seconds.", max_seconds);
  }
  if (!within(options.seconds, 0.1, max_seconds)) {
    return fmt::format("--seconds must be 0.1 to {}.", max_seconds);
  }
  if (!within(options.timeout_seconds, 0.1, max_seconds)) {
    return fmt::format("--timeout must be 0.1 to {} seconds.", max_seconds);
  }
  if (const std::size_t most = raise_socket_limit(); connections(options) > most) {
    return fmt::format(
        "That takes {} connections, and the limit on open files (ulimit -Hn) leaves room for {}.",
        connections(options), most);
  }
  return std::nullopt;
}

double seconds_in(Clock::duration duration) {
  return std::chrono::duration<double>(duration).count();
}

// Takes the drivers through a run: setting up, playing, and waiting for the last answers.
class Coordinator {
public:
  explicit Coordinator(Run& run) : run_(run) {
    for (int number = 0; number < run.options.rooms; ++number) drivers_.emplace_back(run, number);
  }

  // When to be called again; none once the run is over.
  std::optional<Time> tick(Time now) {
    if (now >= next_check_) {
      next_check_ = now + check_interval;
      if (!(began() ? check_play(now) : check_setup(now))) return std::nullopt;
      show_progress(now);
    }
    if (!began() || run_.options.rate == 0) return next_check_;
    for (; run_.due(rolls_) <= now; ++rolls_) drivers_[rolls_ % drivers_.size()].roll(now);
    return std::min(next_check_, run_.due(rolls_));
  }

  bool began() const { return run_.begins != Time::max(); }

private:
  // A load that cannot be set up in full is not the one asked for, so any fault ends the run.
  bool check_setup(Time now) {
    if (run_.tally.errors() > 0 || run_.network.interrupted()) return false;

    const auto ready =
        static_cast<std::size_t>(std::ranges::count_if(drivers_, &RoomDriver::ready));
    if (ready == drivers_.size()) {
      begin(now);
    } else if (const std::uint64_t steps = run_.entered + ready; steps > setup_steps_) {
      setup_steps_ = steps;
      last_step_ = now;
    } else if (now - last_step_ > span(run_.options.timeout_seconds)) {
      fmt::print(stderr, "The server has not answered for {} s, with {} of {} rooms ready.\n",
                 run_.options.timeout_seconds, ready, drivers_.size());
      return false;
    }
    return true;
  }

  void begin(Time now) {
    run_.begins = now;
    run_.opens = now + span(run_.options.warm_up_seconds);
    run_.closes = run_.opens + span(run_.options.seconds);
    run_.tally.started_at = std::chrono::time_point_cast<std::chrono::system_clock::duration>(
        std::chrono::system_clock::now() + (run_.opens - Clock::now()));
    for (RoomDriver& driver : drivers_) driver.roll(now);
  }

  bool check_play(Time now) {
    if (run_.network.interrupted() || run_.tally.errors() == drivers_.size()) {
      run_.closes = std::min(run_.closes, now);
    }
    if (now < run_.closes) return true;

    if (!closed_) {
      closed_ = true;
      run_.tally.seconds = std::max(0.0, seconds_in(run_.closes - run_.opens));
      for (RoomDriver& driver : drivers_) run_.options.idle ? driver.probe() : driver.roll(now);
    }
    const auto waiting = [](const RoomDriver& driver) {
      return !driver.failed() && !driver.ready();
    };
    if (now < run_.closes + span(run_.options.timeout_seconds)) {
      return std::ranges::any_of(drivers_, waiting);
    }
    for (RoomDriver& driver : drivers_) {
      if (waiting(driver)) driver.give_up(now);
    }
    return false;
  }

  void show_progress(Time now) {
    if (now - last_progress_ < progress_interval) return;
    const Tally& tally = run_.tally;
    if (!began()) {
      fmt::print(stderr, "Connecting: {} of {}\n", run_.entered, connections(run_.options));
    } else if (now < run_.opens) {
      fmt::print(stderr, "Warming up\n");
    } else if (now < run_.closes) {
      const double since = seconds_in(now - std::max(last_progress_, run_.opens));
      fmt::print(stderr, "Measuring: {:.0f} of {} s, {:.0f} moves a second, errors: {}\n",
                 seconds_in(now - run_.opens), run_.options.seconds,
                 since > 0 ? static_cast<double>(tally.moves - moves_shown_) / since : 0,
                 tally.errors());
    } else {
      fmt::print(stderr, "Waiting for the last answers\n");
    }
    last_progress_ = now;
    moves_shown_ = tally.moves;
  }

  Run& run_;
  std::deque<RoomDriver> drivers_;
  // When to look at the state of the whole run again.
  Time next_check_ = Clock::now();
  // How far setting up has come, and when it last advanced.
  std::uint64_t setup_steps_ = 0;
  Time last_step_ = Clock::now();
  // How many rolls have come due, at a set rate.
  std::uint64_t rolls_ = 0;
  // The measured window has closed, and only the last answers are awaited.
  bool closed_ = false;
  // When progress was last printed, and the count of moves then.
  Time last_progress_ = Clock::now();
  std::uint64_t moves_shown_ = 0;
};

}  // namespace

int run_in_dialect(const LoadOptions& options, const Dialects& dialects) {
  if (const auto reason = validate(options)) {
    fmt::print(stderr, "{}\n", *reason);
    return 2;
  }
  Run run{options, dialects};
  for (const Address& server : options.servers) {
    if (const auto added = run.network.add_server(server); !added) {
      fmt::print(stderr, "{}\n", added.error());
      return 1;
    }
  }

  Coordinator coordinator(run);
  run.network.run([&coordinator] { return coordinator.tick(Clock::now()); });

  if (run.limited) {
    fmt::print(stderr, "A load soon meets a server's limits: start it with --no-rate-limits.\n");
  }
  if (!coordinator.began()) return 1;
  fmt::print("{}",
             options.json ? json_report(options, run.tally) : text_report(options, run.tally));
  return run.tally.errors() == 0 ? 0 : 1;
}

}  // namespace ladders::load

int ladders::run_load(const LoadOptions& options) {
  return load::run_in_dialect(options,
                              [](int, int) { return std::make_unique<load::OwnDialect>(); });
}
