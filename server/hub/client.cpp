#include "server/hub/client.hpp"

#include <utility>

#include "core/invariant.hpp"

namespace ladders {

void Client::enter(InRoom place) {
  invariant(std::holds_alternative<Outside>(place_), "a client enters a room from outside");
  place_ = std::move(place);
}

void Client::leave_room() {
  invariant(in_room() != nullptr, "a client leaves a room that it is in");
  place_ = Outside{};
}

void Client::close(const std::optional<Refusal>& reason) {
  invariant(std::holds_alternative<Outside>(place_), "a client is closed once, outside any room");
  if (reason) send(error_message(*reason));
  place_ = Closed{};
  transport_.close(reason ? CloseReason::for_good : CloseReason::come_back);
}

void Client::on_disconnected() {
  invariant(in_room() == nullptr, "no room keeps a client whose transport is gone");
  place_ = Closed{};
}

void Client::send(Outgoing& outgoing) {
  invariant(!is_closed(), "nothing is sent to a closed client");
  transport_.send(outgoing);
}

void Client::send(const v1::ServerMessage& message) {
  Outgoing outgoing(message);
  send(outgoing);
}

void Client::begin_request() {
  invariant(!request_pending_, "a connection has one request at a time");
  request_pending_ = true;
}

void Client::end_request() {
  invariant(request_pending_, "a request ends once");
  invariant(!is_closed(), "a closed client's request is dropped, not answered");
  request_pending_ = false;
  transport_.read_next();
}

v1::ServerMessage error_message(const Refusal& refusal) {
  v1::ServerMessage message;
  message.mutable_error()->set_code(refusal.code);
  refusal.why.write_to(*message.mutable_error());
  return message;
}

}  // namespace ladders
