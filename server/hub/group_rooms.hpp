// The live rooms of one group: its own, and its tables. A node that has any of them open opens them
// all, and this keeps track of what became of each.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/room/room.hpp"

namespace ladders {

class LiveRoom;

class GroupRooms {
public:
  // What is known of a room that is not live.
  enum class Fate : std::uint8_t {
    unknown,
    // It was looked for before any node had made it.
    unmade,
    // The journal could not be asked. It is tried again after `retry`.
    unavailable,
    newer,
    damaged,
    // It has ended, or its code is another room's.
    gone,
  };

  struct Slot {
    LiveRoom* live = nullptr;
    Fate fate = Fate::unknown;
    // It was last looked for while its tickets were the latest, and has not been taken.
    bool may_be_unmade = false;
    // This node tried to make it, and found that it had been made.
    bool was_taken = false;
    // The group's subscribers have its state, and are sent its deltas.
    bool is_shown = false;
    // A sweep found it stale, and nobody has been in the group since.
    bool is_stale = false;
  };

  explicit GroupRooms(std::string code) : code_(std::move(code)) { slots_[code_]; }

  const std::string& code() const { return code_; }
  // By code, the group's own among them.
  std::map<std::string, Slot>& slots() { return slots_; }
  const std::map<std::string, Slot>& slots() const { return slots_; }
  const Slot& own() const { return slots_.at(code_); }

  // Each is null unless it has been read, and has not ended.
  const Room* group() const;
  const Room* table(const v1::ListedTable& listed) const;
  // Those that are not null.
  std::vector<const Room*> tables() const;

  // Every table that still exists is where the group wants it.
  bool is_settled() const;
  // A room cannot be had for now, so there is no telling when the group will be settled.
  bool is_stuck() const;

  void add(LiveRoom& live);
  // After each run. False if the room has retired or turned out to be no part of the group, and is
  // kept no longer.
  bool update(LiveRoom& live);
  // Somebody is in the group, so none of its rooms is stale.
  void mark_fresh();
  // False if no room was unavailable.
  bool retry();
  // Lists the rooms that should be live and are not, and those of them that have yet to be made.
  void find_missing(std::vector<std::string>& to_open, std::vector<Room>& to_make);

private:
  Fate fate_of(const std::string& code) const;

  const std::string code_;
  std::map<std::string, Slot> slots_;
};

// The code of the group that a room is, or is a table of. Empty for any other room.
const std::string& group_code_of(const Room& room);

}  // namespace ladders
