// What every part of the hub shares.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

#include "core/limits.hpp"
#include "core/room/code.hpp"
#include "core/room/decide.hpp"
#include "server/hub/environment.hpp"
#include "server/journal/journal.hpp"
#include "server/metrics/metrics.hpp"

namespace ladders {

struct HubSettings {
  // Invite links are this, then /r/CODE.
  std::string base_url;
  Timings timings;
  std::chrono::milliseconds heartbeat = std::chrono::seconds{15};
  Retention retention{std::chrono::days{1}, std::chrono::days{30}};
  std::size_t max_rooms = limits::rooms;
};

struct HubContext {
  const HubSettings& settings;
  Environment& environment;
  // It alone knows this node's id, and whether there is an outage.
  Journal& journal;
  Metrics& metrics;
  // The environment's randomness, as `decide` takes it.
  Entropy entropy;
  // It begins at random, so that no two nodes give the same id to an entry.
  std::uint64_t next_entry_id = new_id(entropy);
  // When this node started, or the journal last came back from an outage.
  Time recovered_at = environment.now();

  Time now() const { return environment.now(); }
};

}  // namespace ladders
