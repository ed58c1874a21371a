// This node's live rooms: by code, by id, and by when each must next run.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/hub/live_room.hpp"

namespace ladders {

class RoomDirectory {
public:
  explicit RoomDirectory(Metrics& metrics) : metrics_(metrics) {}

  // Null if there is none.
  LiveRoom* find(const std::string& code) const;
  LiveRoom* find(RoomId id) const;
  std::vector<LiveRoom*> all() const;

  LiveRoom& add(std::shared_ptr<LiveRoom> room);
  // Takes note of a room that has just run. One that has retired is destroyed.
  void update(LiveRoom& room);

  Time next_alarm() const { return alarms_.empty() ? never : alarms_.begin()->first; }
  // Clears the next alarm, and gives its room.
  LiveRoom& pop_alarm();

private:
  struct Slot {
    std::shared_ptr<LiveRoom> room;
    // Its key in `by_id_`, once it is known.
    std::optional<RoomId> id{};
    // Its time in `alarms_`. It is no later than the room's `wake_at`.
    Time alarm = never;
  };

  Metrics& metrics_;
  // The owner of every live room.
  std::unordered_map<std::string, Slot> by_code_;
  // For the journal's news, which names a room by its id.
  std::unordered_map<RoomId, LiveRoom*> by_id_;
  // Ties go by code rather than by address, so that a simulation repeats exactly.
  std::set<std::pair<Time, std::string>> alarms_;
};

}  // namespace ladders
