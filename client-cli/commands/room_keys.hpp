// A key for each thing that this client may ask of its room just now.
#pragma once

#include "client-cli/online/room_client.hpp"
#include "client-cli/screen/game_view.hpp"

namespace ladders {

// The most useful come first. They refer to the client and the view.
std::vector<Action> room_actions(RoomClient& client, GameView& view);

}  // namespace ladders
