// An HTTP connection: it answers requests one after another, or becomes a WebSocket.
#pragma once

#include <chrono>
#include <memory>

#include "server/net/gate.hpp"
#include "server/net/routes.hpp"
#include "server/net/socket.hpp"

namespace ladders {

class Hub;

// What every connection shares.
struct Site {
  Hub& hub;
  Gate& gate;
  Routes& routes;
  Metrics& metrics;
  std::chrono::milliseconds heartbeat;
};

// Returns the connection's socket for as long as it serves HTTP, so that it can be closed.
std::weak_ptr<Socket> serve_http(Socket socket, const Site& site);

}  // namespace ladders
