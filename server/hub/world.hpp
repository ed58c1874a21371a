// What the hub takes from its surroundings, so that a simulation can stand in for them.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "core/boards/check.hpp"
#include "core/room/decide.hpp"
#include "server/hub/metrics.hpp"
#include "server/journal/journal.hpp"
#include "server/limits.hpp"

namespace ladders {

class World {
public:
  virtual ~World() = default;

  // Close to Unix time, and never going back.
  virtual Time now() const = 0;
  virtual std::string random(std::size_t bytes) = 0;
  // Calls `Hub::wake` then, in place of any earlier arrangement.
  virtual void wake_at(Time time) = 0;
  // Runs `check` off the loop, and answers on it later. False if too many are waiting.
  virtual bool check(Variant variant, std::function<void(std::optional<Problem>)> answer) = 0;
};

struct HubSettings {
  // Invite links are this, then /r/CODE.
  std::string base_url;
  Pace pace;
  std::chrono::milliseconds heartbeat = std::chrono::seconds{15};
  Retention retention{std::chrono::days{1}, std::chrono::days{30}};
  std::size_t max_rooms = limits::rooms;
};

// What every part of the hub shares.
struct Node {
  const HubSettings& settings;
  World& world;
  Journal& journal;
  Metrics& metrics;
  Entropy entropy;
  std::uint64_t next_entry_id = 0;
  // When this node started, or the journal last came back from an outage.
  Time recovered_at = world.now();

  std::uint64_t id() const { return static_cast<std::uint64_t>(journal.node()); }
};

}  // namespace ladders
