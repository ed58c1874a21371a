// `ladders load`: plays many real games at once, checks what every client is sent, and times each
// move from its roll to its last recipient.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client-cli/address.hpp"

namespace ladders {

struct LoadOptions {
  // Rooms are dealt out among these in turn.
  std::vector<Address> servers{Address{}};
  // The clients of each room are dealt out among the servers too.
  bool spread = false;

  int rooms = 100;
  // Connections in each room.
  int players = 4;
  int spectators = 0;
  std::string preset = "classic";

  // Moves a second in all rooms together. At 0, each player rolls as soon as it may.
  double rate = 0;
  // Rooms are abandoned, in each phase in turn, and new ones take their place.
  bool churn = false;
  // Clients ask for live odds.
  bool odds = false;
  // Clients send all that the page does: that, an id on each request, and a fetch of each record.
  bool as_page = false;
  // The players sit in their lobbies, and no game starts.
  bool idle = false;

  double warm_up_seconds = 2;
  double seconds = 10;
  // How long to wait for the server, before the warm-up and after the measurement.
  double timeout_seconds = 10;

  bool json = false;

  bool wants_odds() const { return odds || as_page; }
};

inline std::uint64_t connections(const LoadOptions& options) {
  return static_cast<std::uint64_t>(options.rooms) *
         (static_cast<std::uint64_t>(options.players) +
          static_cast<std::uint64_t>(options.spectators));
}

// Writes progress to standard error and a report to standard output, and returns the exit status:
// 0 if all was well, 1 after any error, 2 for options that make no sense. It ends by itself
// whatever the server does. SIGINT or SIGTERM ends the measurement early.
int run_load(const LoadOptions& options);

}  // namespace ladders
