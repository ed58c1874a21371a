#include "client-cli/online/connection.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds first_back_off = 200ms;
// Short, so that play goes on soon after a server's restart.
constexpr std::chrono::milliseconds longest_back_off = 2s;
constexpr std::chrono::milliseconds dialling_timeout = 10s;
constexpr std::chrono::milliseconds usual_heartbeat = 15s;
constexpr std::chrono::milliseconds heartbeat_margin = 1s;

}  // namespace

Connection::Connection(Network& network, Address server)
    : network_{network}, server_{std::move(server)}, back_off_{first_back_off} {}

bool Connection::dial_if_due() {
  if (socket_ || Clock::now() < dial_at_) return false;
  socket_.emplace(network_, server_);
  welcomed_ = false;
  heard_at_ = Clock::now();
  timeout_ = dialling_timeout;
  return true;
}

void Connection::send(const v1::ClientMessage& message) {
  if (socket_) socket_->send(message.SerializeAsString());
}

std::optional<v1::ServerMessage> Connection::receive() {
  while (const auto bytes = socket_ ? socket_->receive() : std::nullopt) {
    heard_at_ = Clock::now();
    // An unreadable delta leaves a gap, which the next delta or pulse reveals.
    if (v1::ServerMessage message; message.ParseFromString(*bytes)) return message;
  }
  return std::nullopt;
}

std::optional<std::string> Connection::hang_up_if_dead() {
  if (!socket_) return std::nullopt;
  std::optional<std::string> why = socket_->ending();
  if (!why && Clock::now() - heard_at_ > timeout_) {
    why = fmt::format("The server at {} does not answer.", server_.url());
  }
  if (why) hang_up();
  return why;
}

void Connection::hang_up() {
  ever_opened_ = ever_opened_ || (socket_ && socket_->has_opened());
  socket_.reset();
  dial_at_ = Clock::now() + back_off_ / 2 + 1ms * (jitter_() % (back_off_ / 2).count());
  back_off_ = std::min(back_off_ * 2, longest_back_off);
}

void Connection::mark_welcomed(std::chrono::milliseconds heartbeat) {
  welcomed_ = true;
  timeout_ = 2 * (heartbeat > 0ms ? heartbeat : usual_heartbeat) + heartbeat_margin;
  back_off_ = first_back_off;
}

}  // namespace ladders
