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

inline constexpr std::chrono::seconds retry_delay{1};
// How long a client goes on dialling, before it has been let in and after.
inline constexpr Clock::duration entering_timeout = std::chrono::seconds{15};
inline constexpr Clock::duration reconnecting_timeout = std::chrono::minutes{10};

inline const char* tell_outage(bool ongoing) {
  return ongoing ? "The server cannot save moves just now. The game will wait."
                 : "The server is saving moves again.";
}

// The server's Unix time, which this machine's need not agree with.
class ServerClock {
public:
  void set(std::int64_t now_ms) {
    then_ms_ = now_ms;
    set_at_ = Clock::now();
  }
  std::int64_t now_ms() const {
    return then_ms_ + (Clock::now() - set_at_) / std::chrono::milliseconds{1};
  }

private:
  std::int64_t then_ms_ = 0;
  Clock::time_point set_at_ = Clock::now();
};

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
