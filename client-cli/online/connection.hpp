// A line to a server that notices when it has gone dead, and dials again.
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
  // Does nothing while the line is down.
  void send(const v1::ClientMessage& message);
  std::optional<v1::ServerMessage> receive();
  // If the line has closed or gone silent, hangs up and says why. Receive everything first.
  std::optional<std::string> hang_up_if_dead();
  void hang_up();

  // The server has let this client in, and promised never to be silent for longer than this.
  void settle(std::chrono::milliseconds heartbeat);
  bool settled() const { return socket_ && settled_; }
  bool ever_opened() const { return ever_opened_; }

private:
  Network& network_;
  Address server_;
  std::optional<Socket> socket_;
  bool settled_ = false;
  bool ever_opened_ = false;
  Clock::time_point heard_at_;
  Clock::duration patience_{};
  Clock::time_point dial_at_;
  std::chrono::milliseconds back_off_;
  std::minstd_rand jitter_{std::random_device{}()};
};

}  // namespace ladders
