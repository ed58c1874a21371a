// A connection to a server that notices when it has gone dead, and dials again.
#pragma once

#include <chrono>
#include <optional>
#include <random>
#include <string>

#include "client-cli/online/network.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders {

using Clock = std::chrono::steady_clock;

class Connection {
public:
  Connection(Network& network, Address server);

  // True if it has just dialled: the other end now knows nothing of this client.
  bool dial_if_due();
  // Does nothing while the connection is down.
  void send(const v1::ClientMessage& message);
  std::optional<v1::ServerMessage> receive();
  // If the connection has closed or gone silent, hangs up and says why. Receive everything first.
  std::optional<std::string> hang_up_if_dead();
  void hang_up();

  // The server has let this client in, and promised never to be silent for longer than this.
  void mark_welcomed(std::chrono::milliseconds heartbeat);
  bool welcomed() const { return socket_ && welcomed_; }
  bool ever_opened() const { return ever_opened_; }

private:
  Network& network_;
  Address server_;
  // Empty between hanging up and the next dial.
  std::optional<Socket> socket_;
  // The server has welcomed this client on the present socket.
  bool welcomed_ = false;
  // Some earlier socket got as far as opening, so the address is right.
  bool ever_opened_ = false;
  // When the server was last heard, and how long a silence means that the connection is dead.
  Clock::time_point heard_at_;
  Clock::duration timeout_{};
  // When to dial next, and the exponential back-off for the time after that.
  Clock::time_point dial_at_;
  std::chrono::milliseconds back_off_;
  // Spreads the redials, so that a restarted server does not meet all its clients at once.
  std::minstd_rand jitter_{std::random_device{}()};
};

}  // namespace ladders
