#include "server/hub/request.hpp"

#include <utility>

#include "core/game/fair_dice.hpp"
#include "core/room/code.hpp"
#include "core/room/seating.hpp"
#include "core/room/setup.hpp"
#include "server/hub/rate_limits.hpp"

namespace ladders {

Request::Request(Client& from, Time now) : client(from.shared_from_this()), received_at(now) {
  client->begin_request();
}

Caller Request::caller(NodeId node) const {
  const bool hosts_group = client->in_room() != nullptr && client->in_room()->hosts_group;
  return {node, client->id(), token, matched, hosts_group, overflow.get()};
}

bool Request::would_enter_as(const v1::Member& member) const {
  return message.has_join() && !client_gone() && client->id() == connection_of(member) &&
         sha256(token) == member.token_hash();
}

bool goes_on(Request& request, const Room& room, const Refusal& refusal) {
  const bool is_full = refusal.code == v1::ERROR_CODE_ROOM_FULL;
  if (request.traits().takes_any_room()) return is_full;
  const bool has_no_seat = is_full || refusal.code == v1::ERROR_CODE_ROOM_CLOSED ||
                           (request.overflow && refusal.code == v1::ERROR_CODE_REMOVED);
  if (!request.message.join().overflow() || !has_no_seat) return false;

  if (!request.overflow) request.overflow = std::make_unique<Overflow>(overflow_from(room));
  if (++request.overflow->tried > limits::overflow_rooms) return false;
  request.message.mutable_join()->set_code(overflow_code(*request.overflow));
  request.client->charge(limits::bytes_a_visit);
  return true;
}

void reply(Request request, v1::ServerMessage message) {
  refund_guess(request);
  message.set_id(request.message.id());
  request.client->send(message);
  request.client->end_request();
}

void acknowledge(Request request) {
  if (request.message.id() == 0) {
    request.client->end_request();
    return;
  }
  v1::ServerMessage ok;
  ok.mutable_ok();
  reply(std::move(request), std::move(ok));
}

void reject(Request request, Refusal refusal, Metrics& metrics) {
  refusal = charge_for_refusal(request, std::move(refusal));
  metrics.count_refusal(v1::ErrorCode_Name(refusal.code));
  reply(std::move(request), error_message(refusal));
}

Refusal no_such_room(const v1::ClientMessage& request) {
  if (request.has_resume()) return refuse_token().value();
  return {v1::ERROR_CODE_NO_SUCH_ROOM, {"no_such_room"}};
}

Refusal room_damaged() { return {v1::ERROR_CODE_ROOM_ENDED, {"room_damaged"}}; }

Refusal journal_unavailable() { return {v1::ERROR_CODE_UNAVAILABLE, {"cannot_store"}}; }

}  // namespace ladders
