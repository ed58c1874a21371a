// A request that awaits its reply. It has one owner at a time: the board check, the matchmaker, a
// live room or a live group. Replying uses it up.
#pragma once

#include <memory>
#include <string>

#include "core/room/requests.hpp"
#include "server/hub/client.hpp"

namespace ladders {

struct Request {
  Request(Client& from, Time now);
  Request(Request&&) = default;
  Request& operator=(Request&&) = default;

  // Its client has been closed or has gone. The owner drops it without a reply.
  bool client_gone() const { return client->is_closed(); }
  RequestTraits traits() const { return traits_of(message); }
  bool can_make_room() const { return traits().can_make_room() || overflow != nullptr; }
  Caller caller(NodeId node) const;
  // It is a join that is still awaited, and the member has its connection and token.
  bool would_enter_as(const v1::Member& member) const;

  std::shared_ptr<Client> client;
  Time received_at;
  v1::ClientMessage message;
  // What it would enter a room with: the client's own token, or a new one.
  std::string token;
  // It has taken one of its address's wrong codes, which it gives back if the code is right.
  bool guessing = false;
  // See `Caller`.
  bool matched = false;
  std::unique_ptr<Overflow> overflow;
  // The room that it overflows into is not there, and it is to make it.
  bool makes_overflow = false;
  // Its address has been charged for a new table or overflow room.
  bool has_paid_for_room = false;
  // Its group has sent it to a table.
  bool handed_over = false;
};

// Whether a request that this room has refused goes on to another. If so it is made ready for that.
bool goes_on(Request& request, const Room& room, const Refusal& refusal);

void reply(Request request, v1::ServerMessage message);
// With `ok`, if the request has an id.
void acknowledge(Request request);
void reject(Request request, Refusal refusal, Metrics& metrics);

// The refusal of a request to enter a room that is not there.
Refusal no_such_room(const v1::ClientMessage& request);
Refusal room_damaged();
Refusal journal_unavailable();

}  // namespace ladders
