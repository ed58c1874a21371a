// The two ways to sit in a room.
#pragma once

#include "client-cli/commands/commands.hpp"
#include "client-cli/online/room_client.hpp"

namespace ladders {

// Lines of narration or JSON, until the game ends. Each line on standard input is a roll,
// or a choice.
Outcome sit_in_pipe(RoomPlan plan, bool json);
// Several programs at once, until the game ends, or if they stay, until only bots are left. One of
// them reports it.
Outcome sit_as_bots(const RoomPlan& plan, const BotOptions& options);
// The full-screen game, until the user quits or leaves.
Outcome sit_at_screen(RoomPlan plan, bool show_chances);

// `Request` is a Create or a CreateGroup.
template <class Request>
Outcome describe_game(Request& create, const GameOptions& options);

// A sentence each.
std::vector<std::string> tell_update(const RoomUpdate& update, const RoomClient& client);
// Like "Room KQZM7P" or "Table 3 of group KQZM7P".
std::string tell_title(const RoomClient& client);
std::string tell_audit(const Audit& audit);
std::string replay_link(const RoomClient& client, const v1::Record& record);

}  // namespace ladders
