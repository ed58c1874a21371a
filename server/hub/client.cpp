#include "server/hub/client.hpp"

#include "core/room/setup.hpp"

namespace ladders {
namespace {

v1::ServerMessage error_message(const Refusal& refusal) {
  v1::ServerMessage message;
  message.mutable_error()->set_code(refusal.code);
  message.mutable_error()->set_message(refusal.message);
  return message;
}

Refusal too_many(const std::string& what) {
  return {v1::ERROR_CODE_RATE_LIMITED, "Too many " + what + ". Wait a moment, then try again."};
}

}  // namespace

std::optional<Refusal> Client::charge() {
  if (!allowance) return std::nullopt;
  const Time now = asked_at;
  if (requests.empty(now)) return too_many("requests");
  if (allowance->requests.empty(now)) return too_many("requests from your address");
  // Rolls and codes are charged for only when they turn out to be wrong.
  if (request.has_roll()) return std::nullopt;
  requests.spend(now);
  allowance->requests.spend(now);

  if ((request.has_join() || request.has_watch()) && allowance->wrong_codes.empty(now)) {
    return too_many("wrong codes from your address");
  }
  if (request.has_emote() && !emotes.try_spend(now)) return too_many("emotes");
  if ((request.has_create() || request.has_quick()) && !allowance->rooms.try_spend(now)) {
    return too_many("new rooms from your address");
  }
  if (request.has_restart() && !allowance->games.try_spend(now)) {
    return too_many("new games from your address");
  }
  if (brings_variant(request) && !allowance->boards.try_spend(now)) {
    return too_many("boards from your address");
  }
  return std::nullopt;
}

void Client::send(const v1::ServerMessage& message) {
  Outgoing outgoing(message);
  peer.send(outgoing);
}

void Client::confirm() {
  if (request.id() == 0) {
    finish();
    return;
  }
  v1::ServerMessage reply;
  reply.mutable_ok();
  answer(std::move(reply));
}

void Client::answer(v1::ServerMessage reply) {
  reply.set_id(request.id());
  send(reply);
  finish();
}

void Client::refuse(const Refusal& refusal) {
  node.metrics.count_refusal(v1::ErrorCode_Name(refusal.code));
  if (allowance && refusal.code == v1::ERROR_CODE_NO_SUCH_ROOM) {
    allowance->wrong_codes.spend(asked_at);
  }
  if (allowance && request.has_roll() && refusal.code != v1::ERROR_CODE_RATE_LIMITED) {
    requests.spend(asked_at);
    allowance->requests.spend(asked_at);
  }
  answer(error_message(refusal));
}

void Client::dismiss(const std::optional<Refusal>& reason) {
  if (reason) send(error_message(*reason));
  table = nullptr;
  inside = false;
  dismissed = true;
  peer.close(reason ? Farewell::for_good : Farewell::come_back);
}

void Client::finish() {
  request.Clear();
  std::string().swap(offered_token);
  if (!inside) table = nullptr;
  peer.proceed();
}

}  // namespace ladders
