// Real hubs, each in a fake process, around one fake database.
#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <vector>

#include "server/hub/hub.hpp"
#include "tests/simulation/fakes/connection.hpp"
#include "tests/simulation/fakes/fake_journal.hpp"

namespace ladders::simulation {

// To destroy one is to kill it.
class Process final : public Environment {
  Timeline& timeline_;
  Ledger& ledger_;
  // As on a real machine, setting the clock moves this one's only when it is started again.
  Duration skew_;
  Random entropy_;
  Time alarm_ = Time::min();
  std::vector<std::shared_ptr<Connection>> connections_;
  // It remembers one board.
  Variant solved_variant_;
  std::shared_ptr<const Odds> solved_;

  // Solving is slow, so all processes share the latest results.
  void remember(const Variant& variant) {
    constexpr std::size_t most_kept = 64;
    static std::deque<std::pair<Variant, std::shared_ptr<const Odds>>> kept;
    auto known =
        std::ranges::find(kept, variant, [](const auto& each) -> auto& { return each.first; });
    if (known == kept.end()) {
      if (kept.size() == most_kept) kept.pop_front();
      known = kept.emplace(kept.end(), variant, std::make_shared<Odds>(variant));
    }
    std::tie(solved_variant_, solved_) = *known;
  }

public:
  Process(Timeline& timeline, Ledger& ledger, Database& database, const HubSettings& settings,
          std::uint64_t entropy)
      : timeline_(timeline),
        ledger_(ledger),
        skew_(timeline.clock_error + (timeline.stormy ? timeline.up_to(max_skew) : 0ms)),
        entropy_(entropy),
        journal(timeline, loop, database),
        hub(settings, *this, journal, metrics) {}

  ~Process() override {
    loop.kill();
    for (const auto& connection : connections_) connection->break_off();
  }

  std::shared_ptr<Connection> accept(Connection::Hear hear) {
    connections_.push_back(
        std::make_shared<Connection>(timeline_, ledger_, loop, hub, std::move(hear)));
    connections_.back()->start(address_limits);
    return connections_.back();
  }

  Time now() const override { return timeline_.now() + skew_; }

  std::string random(std::size_t bytes) override {
    std::string drawn(bytes, '\0');
    for (char& byte : drawn) byte = static_cast<char>(entropy_.bits());
    return drawn;
  }

  void wake_at(Time time) override {
    if (std::exchange(alarm_, time) == time || time == never) return;
    timeline_.at(time - skew_, loop.bind([this, time] {
      if (alarm_ != time) return;
      alarm_ = Time::min();
      hub.wake();
    }));
  }

  void check(Variant variant, Asker /*asker*/, std::function<void(Checked)> answer) override {
    const bool sheds = timeline_.mishap("board check shed", 30);
    timeline_.after(timeline_.lag(), loop.bind([=] {
      sheds ? answer(tl::unexpected(Shed::busy)) : answer(ladders::check(variant));
    }));
  }

  std::shared_ptr<const Odds> known_odds(const Variant& variant) override {
    if (timeline_.mishap("solved board forgotten", 20)) solved_.reset();
    return variant == solved_variant_ ? solved_ : nullptr;
  }

  void solve(Variant variant, Asker /*asker*/, std::function<void(bool)> answer) override {
    timeline_.after(timeline_.lag(), loop.bind([=, this] {
      const bool sheds = timeline_.mishap("solving shed", 10);
      if (!sheds) remember(variant);
      answer(!sheds);
    }));
  }

  // An estimate is of a few games, since only its place among the messages is checked.
  void forecast(Variant variant, Position position, Asker asker,
                std::function<void(std::optional<Outlook>)> answer) override {
    timeline_.after(timeline_.lag(), loop.bind([=, this] {
      if (timeline_.mishap("forecast shed", 30) || asker.has_gone()) return answer(std::nullopt);
      remember(variant);
      Effort effort{.standard_error = 1, .rolls = limits::live_odds_rolls};
      const auto wins = solved_->win(position, effort);
      answer(wins ? std::optional(Outlook{*wins}) : std::nullopt);
    }));
  }

  const Loop loop;
  FakeJournal journal;
  Metrics metrics;
  // All its clients share one address. Null lifts the limits.
  std::shared_ptr<AddressLimits> address_limits;
  Hub hub;
};

struct Cluster {
  // With one node, the database is embedded.
  Cluster(std::uint64_t seed, std::size_t count, HubSettings chosen, bool limited = false)
      : timeline(seed),
        settings(std::move(chosen)),
        database(timeline, ledger, count == 1),
        nodes(count),
        limited_(limited),
        entropy_(~seed) {
    for (std::size_t node = 0; node < count; ++node) start(node);
  }

  // Kills the node first, if it is running.
  void start(std::size_t node) {
    nodes[node].reset();
    nodes[node] = std::make_unique<Process>(timeline, ledger, database, settings, entropy_.bits());
    if (limited_) nodes[node]->address_limits = std::make_shared<AddressLimits>();
  }

  Timeline timeline;
  const HubSettings settings;
  Ledger ledger{timeline, settings.timings};
  Database database;
  // Null while it is down.
  std::vector<std::unique_ptr<Process>> nodes;

private:
  bool limited_;
  // Apart from the timeline's luck, so that codes and dice do not depend on the order of tasks.
  Random entropy_;
};

}  // namespace ladders::simulation
