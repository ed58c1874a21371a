// The operator's commands. Each sends the token in LADDERS_ADMIN_TOKEN.
#pragma once

#include <optional>
#include <string>

#include "client-cli/commands/commands.hpp"

namespace ladders {

struct AdminOptions {
  std::optional<std::string> server;
  // A room's code or a game's id, or a link that holds it.
  std::string target;
  bool json = false;
};

Outcome run_admin_rooms(const AdminOptions& options);
Outcome run_admin_end(const AdminOptions& options);
Outcome run_admin_forget(const AdminOptions& options);

}  // namespace ladders
