#include "core/room/wall.hpp"

#include <algorithm>

#include "core/room/state.hpp"

namespace ladders {

bool apply(v1::Group& wall, const v1::ServerMessage& message) {
  auto& rooms = *wall.mutable_rooms();
  const auto erase_rooms = [&](auto goes) {
    rooms.erase(std::remove_if(rooms.begin(), rooms.end(), goes), rooms.end());
  };
  switch (message.kind_case()) {
    case v1::ServerMessage::kGroup: wall = message.group(); break;
    case v1::ServerMessage::kGroupState:
      *wall.mutable_state() = message.group_state();
      erase_rooms(
          [&](auto& room) { return std::ranges::count(wall.state().rooms(), room.code()) == 0; });
      break;
    case v1::ServerMessage::kGroupRoom:
      erase_rooms([&](auto& room) { return room.code() == message.group_room().code(); });
      *rooms.Add() = message.group_room();
      std::sort(rooms.pointer_begin(), rooms.pointer_end(), [](auto* one, auto* other) {
        return one->state().table().number() < other->state().table().number();
      });
      break;
    case v1::ServerMessage::kDelta: {
      const auto room = std::ranges::find(rooms, message.room(), &v1::GroupRoom::code);
      const v1::Delta& delta = message.delta();
      if (room == rooms.end() || delta.seq() != room->seq() + 1 || !fits(room->state(), delta)) {
        return false;
      }
      apply(*room->mutable_state(), delta);
      room->set_seq(delta.seq());
      break;
    }
    case v1::ServerMessage::kPulse: return message.pulse().seq() <= wall.state().seq();
    default: break;
  }
  return true;
}

}  // namespace ladders
