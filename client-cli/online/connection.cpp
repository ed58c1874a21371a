#include "client-cli/online/connection.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds first_back_off = 200ms;
// Short, so that play goes on soon after a server's restart.
constexpr std::chrono::milliseconds longest_back_off = 2s;
constexpr std::chrono::milliseconds dialling_patience = 10s;
constexpr std::chrono::milliseconds usual_heartbeat = 15s;
constexpr std::chrono::milliseconds slack = 1s;

}  // namespace

Connection::Connection(Network& network, Address server)
    : network_{network}, server_{std::move(server)}, back_off_{first_back_off} {}

bool Connection::dial_if_due() {
  if (socket_ || Clock::now() < dial_at_) return false;
  socket_.emplace(network_, server_);
  settled_ = false;
  heard_at_ = Clock::now();
  patience_ = dialling_patience;
  return true;
}

void Connection::send(const v1::ClientMessage& message) {
  if (socket_) socket_->send(message.SerializeAsString());
}

std::optional<v1::ServerMessage> Connection::receive() {
  while (const auto bytes = socket_ ? socket_->receive() : std::nullopt) {
    heard_at_ = Clock::now();
    // An unreadable delta leaves a gap, which is mended like any other.
    if (v1::ServerMessage message; message.ParseFromString(*bytes)) return message;
  }
  return std::nullopt;
}

std::optional<std::string> Connection::hang_up_if_dead() {
  if (!socket_) return std::nullopt;
  std::optional<std::string> why = socket_->ending();
  if (!why && Clock::now() - heard_at_ > patience_) {
    why = fmt::format("The server at {} does not answer.", server_.url());
  }
  if (why) hang_up();
  return why;
}

void Connection::hang_up() {
  ever_opened_ = ever_opened_ || (socket_ && socket_->has_opened());
  socket_.reset();
  // The jitter keeps a restarted server from meeting all of its clients at once.
  dial_at_ = Clock::now() + back_off_ / 2 + 1ms * (jitter_() % (back_off_ / 2).count());
  back_off_ = std::min(back_off_ * 2, longest_back_off);
}

void Connection::settle(std::chrono::milliseconds heartbeat) {
  settled_ = true;
  patience_ = 2 * (heartbeat > 0ms ? heartbeat : usual_heartbeat) + slack;
  back_off_ = first_back_off;
}

}  // namespace ladders
