// The record of a game that was played offline. It is a server's record without the commitment,
// secret and contributions, so its moves can be checked against the rules, but not its dice.
#pragma once

#include <optional>
#include <string>

#include "client-cli/commands/offline.hpp"

namespace ladders {

// Of the table's last game, whether or not that was played to its end.
v1::Record offline_record(const OfflineTable& table);

bool is_offline(const v1::Record& record);

// A sentence that names the first thing that the rules do not allow, given the recorded dice.
std::optional<std::string> offline_fault(const v1::Record& record);

}  // namespace ladders
