// An HTTP connection: it answers requests one after another, or becomes a WebSocket.
#pragma once

#include <chrono>
#include <memory>

#include "server/admin/admin.hpp"
#include "server/api/routes.hpp"
#include "server/loop/worker.hpp"
#include "server/net/admission.hpp"
#include "server/net/socket.hpp"

namespace ladders {

class Hub;

// What every connection shares.
struct HttpContext {
  Hub& hub;
  Admission& admission;
  Routes& routes;
  Admin& admin;
  const Site& site;
  Metrics& metrics;
  const Environment& environment;
  // For long messages in JSON.
  Worker& decoder;
  std::chrono::milliseconds heartbeat;
};

// Returns the connection's socket for as long as it serves HTTP, so that it can be closed.
std::weak_ptr<PacedSocket> serve_http(Socket socket, const HttpContext& context);

}  // namespace ladders
