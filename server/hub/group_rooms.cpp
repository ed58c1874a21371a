#include "server/hub/group_rooms.hpp"

#include <algorithm>

#include "core/room/table.hpp"
#include "server/hub/live_room.hpp"

namespace ladders {
namespace {

using Fate = GroupRooms::Fate;

const Room* standing_room(const GroupRooms::Slot& slot) {
  const Room* room = slot.live != nullptr ? slot.live->room() : nullptr;
  return room != nullptr && room->is_stored() && !room->has_ended() ? room : nullptr;
}

Fate fate_of_retired(const LiveRoom& live, bool may_be_unmade) {
  using Cause = Replica::Closed::Cause;
  if (live.was_closed_by(Cause::no_such_room)) return may_be_unmade ? Fate::unmade : Fate::gone;
  if (live.was_closed_by(Cause::unavailable)) return Fate::unavailable;
  if (live.was_closed_by(Cause::newer)) return Fate::newer;
  if (live.was_closed_by(Cause::damaged)) return Fate::damaged;
  return live.room() != nullptr && live.room()->has_ended() ? Fate::gone : Fate::unknown;
}

}  // namespace

const std::string& group_code_of(const Room& room) {
  return room.is_group() ? room.snapshot().code() : room.state().table().group();
}

const Room* GroupRooms::group() const {
  const Room* room = standing_room(own());
  return room != nullptr && room->is_group() ? room : nullptr;
}

const Room* GroupRooms::table(const v1::ListedTable& listed) const {
  const auto slot = slots_.find(listed.code());
  const Room* room = slot != slots_.end() ? standing_room(slot->second) : nullptr;
  return room != nullptr && room->is_table() && room->id() == RoomId{listed.id()} ? room : nullptr;
}

std::vector<const Room*> GroupRooms::tables() const {
  std::vector<const Room*> rooms;
  if (group() == nullptr) return rooms;
  for (const v1::ListedTable& listed : group()->hidden().group().tables()) {
    if (const Room* room = table(listed)) rooms.push_back(room);
  }
  return rooms;
}

Fate GroupRooms::fate_of(const std::string& code) const {
  const auto slot = slots_.find(code);
  return slot != slots_.end() ? slot->second.fate : Fate::unknown;
}

bool GroupRooms::is_settled() const {
  if (group() == nullptr) return false;
  const v1::HiddenGroup& wanted = group()->hidden().group();
  return std::ranges::all_of(wanted.tables(), [&](const v1::ListedTable& listed) {
    if (const Room* room = table(listed)) return !wanted.ending() && has_followed(*room, listed);
    const Fate fate = fate_of(listed.code());
    return fate == Fate::gone || fate == Fate::damaged || (fate == Fate::unmade && wanted.ending());
  });
}

bool GroupRooms::is_stuck() const {
  return std::ranges::any_of(slots_, [](const auto& each) {
    return each.second.fate == Fate::unavailable || each.second.fate == Fate::newer;
  });
}

void GroupRooms::add(LiveRoom& live) {
  Slot& slot = slots_[live.code()];
  slot.live = &live;
  slot.fate = Fate::unknown;
}

bool GroupRooms::update(LiveRoom& live) {
  Slot& slot = slots_.at(live.code());
  const Room* room = live.room();
  const bool is_read = room != nullptr && room->is_stored();
  const bool is_foreign = is_read && group_code_of(*room) != code_;
  if (!is_foreign && !live.is_retired()) {
    if (is_read) slot.is_stale |= live.take_expiring();
    return true;
  }
  slot = {.fate = is_foreign ? Fate::gone : fate_of_retired(live, slot.may_be_unmade),
          .was_taken = slot.was_taken || live.was_closed_by(Replica::Closed::Cause::taken)};
  return false;
}

void GroupRooms::mark_fresh() {
  for (auto& [code, slot] : slots_) slot.is_stale = false;
}

bool GroupRooms::retry() {
  bool any = false;
  for (auto& [code, slot] : slots_) {
    if (slot.fate != Fate::unavailable) continue;
    slot.fate = Fate::unknown;
    any = true;
  }
  return any;
}

// Once more tickets have been issued, a table has been made for certain, and is not made again.
void GroupRooms::find_missing(std::vector<std::string>& to_open, std::vector<Room>& to_make) {
  // A room is unavailable until it is added, which it is not if another group has it just now.
  const auto open = [&](const std::string& code) {
    slots_[code].fate = Fate::unavailable;
    to_open.push_back(code);
  };
  if (own().live == nullptr && own().fate == Fate::unknown) open(code_);
  if (group() == nullptr) return;
  const v1::HiddenGroup& wanted = group()->hidden().group();
  for (const v1::ListedTable& listed : wanted.tables()) {
    Slot& slot = slots_[listed.code()];
    if (slot.live != nullptr || (slot.fate != Fate::unknown && slot.fate != Fate::unmade)) continue;
    const bool is_latest = listed.listed_seq() == wanted.tickets_seq();
    if (slot.fate == Fate::unknown || !is_latest) {
      slot.may_be_unmade = is_latest && !slot.was_taken;
      open(listed.code());
    } else if (!wanted.ending()) {
      to_make.emplace_back(RoomId{listed.id()}, listed.code());
      open(listed.code());
    }
  }
}

}  // namespace ladders
