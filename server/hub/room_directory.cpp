#include "server/hub/room_directory.hpp"

#include "core/invariant.hpp"

namespace ladders {

LiveRoom* RoomDirectory::find(const std::string& code) const {
  const auto found = by_code_.find(code);
  return found == by_code_.end() ? nullptr : found->second.room.get();
}

LiveRoom* RoomDirectory::find(RoomId id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : found->second;
}

std::vector<LiveRoom*> RoomDirectory::all() const {
  std::vector<LiveRoom*> rooms;
  rooms.reserve(by_code_.size());
  for (const auto& [code, slot] : by_code_) rooms.push_back(slot.room.get());
  return rooms;
}

LiveRoom& RoomDirectory::add(std::shared_ptr<LiveRoom> room) {
  LiveRoom& added = *room;
  const bool is_new = by_code_.emplace(added.code(), Slot{std::move(room)}).second;
  invariant(is_new, "a code has one live room");
  metrics_.rooms.Increment();
  return added;
}

void RoomDirectory::update(LiveRoom& room) {
  const auto found = by_code_.find(room.code());
  invariant(found != by_code_.end() && found->second.room.get() == &room, "the room is listed");
  Slot& slot = found->second;
  if (room.is_retired()) {
    alarms_.erase({slot.alarm, room.code()});
    if (slot.id) by_id_.erase(*slot.id);
    by_code_.erase(found);
    metrics_.rooms.Decrement();
    return;
  }
  if (!slot.id && room.room() != nullptr) {
    slot.id = room.room()->id();
    by_id_[*slot.id] = &room;
  }
  // An alarm is only ever brought forward. One that rings early costs less than moving it each
  // move.
  if (const Time wake_at = room.wake_at(); wake_at < slot.alarm) {
    alarms_.erase({std::exchange(slot.alarm, wake_at), room.code()});
    alarms_.emplace(wake_at, room.code());
  }
}

LiveRoom& RoomDirectory::pop_alarm() {
  invariant(!alarms_.empty(), "an alarm is set");
  Slot& slot = by_code_.at(alarms_.extract(alarms_.begin()).value().second);
  slot.alarm = never;
  return *slot.room;
}

}  // namespace ladders
