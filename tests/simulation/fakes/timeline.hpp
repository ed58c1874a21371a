// A fake clock, and the one source of luck. Everything that happens in a simulation is a task on
// the timeline, so a seed repeats it exactly.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <ostream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "core/game/random.hpp"
#include "core/time.hpp"

namespace ladders::simulation {

using namespace std::chrono_literals;
using Duration = std::chrono::microseconds;
using Task = std::function<void()>;

inline void expect(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(std::string("broken promise: ") + promise);
}

class Timeline {
public:
  explicit Timeline(std::uint64_t seed) : random(seed) {}

  Time now() const { return now_; }
  // Tasks for the same time run in the order given.
  void at(Time time, Task task) { tasks_.emplace(std::max(time, now_), std::move(task)); }
  void after(Duration delay, Task task) { at(now_ + delay, std::move(task)); }

  void run_for(Duration duration) {
    const Time end = now_ + duration;
    for (int run = 0; !tasks_.empty() && tasks_.begin()->first <= end; ++run) {
      expect(run < 1'000'000, "nothing spins");
      const auto next = tasks_.extract(tasks_.begin());
      now_ = next.key();
      next.mapped()();
    }
    now_ = end;
  }

  bool one_in(int n) { return random(n) == 1; }
  Duration up_to(Duration most) {
    return Duration{random.between(0, static_cast<int>(most.count()))};
  }
  // How long a message or a write takes: outside a storm, no time at all.
  Duration lag() { return stormy ? up_to(one_in(60) ? 1'500ms : 30ms) : 0ms; }

  // Whether this goes wrong now, as it does one time in `n` during a storm.
  bool mishap(const char* what, int n) {
    const bool happens = stormy && one_in(n);
    if (happens) count(what);
    return happens;
  }
  void count(const std::string& what) {
    ++tally[what];
    trace(what);
  }
  void trace(std::string_view line) const {
    if (tracing())
      *trace_to << fmt::format("{:9.3f} {}\n", (now_ - dawn) / 1.0s, line) << std::flush;
  }
  bool tracing() const { return trace_to != nullptr; }

  static constexpr Time dawn{std::chrono::days{20'000}};
  Random random;
  bool stormy = false;
  // How far the machines' clocks are from the true time, which is `now`.
  Duration clock_error{};
  std::ostream* trace_to = nullptr;
  std::map<std::string, int> tally;

private:
  Time now_ = dawn;
  std::multimap<Time, Task> tasks_;
};

// One direction of a stream: what is sent may be late, but never overtakes.
class Lane {
public:
  explicit Lane(Timeline& timeline) : timeline_(timeline) {}

  // Gives the time of arrival.
  Time carry(Task task, Time leaving = {}) {
    last_ = std::max(last_, std::max(leaving, timeline_.now()) + timeline_.lag());
    timeline_.at(last_, std::move(task));
    return last_;
  }

private:
  Timeline& timeline_;
  Time last_{};
};

// A handle on a process's event loop, which may outlast the process.
class Loop {
public:
  // The task as this loop would run it: late if the process is frozen, and never if it is dead.
  Task bind(Task task) const {
    return [state = state_, task = std::move(task)] {
      if (state->dead) return;
      state->frozen ? state->backlog.push_back(task) : task();
    };
  }

  bool frozen() const { return state_->frozen; }
  void freeze() const { state_->frozen = true; }
  void thaw() const {
    state_->frozen = false;
    for (const Task& task : std::exchange(state_->backlog, {})) task();
  }
  void kill() const { *state_ = {.dead = true}; }

private:
  struct State {
    bool dead = false;
    bool frozen = false;
    std::vector<Task> backlog{};
  };
  std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace ladders::simulation
