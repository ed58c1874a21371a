// Which token buckets a request draws on.
#pragma once

#include <optional>

#include "core/room/change.hpp"
#include "server/hub/expiry.hpp"
#include "server/hub/request.hpp"

namespace ladders {

// Spends what the request costs up front, or names the bucket that is empty.
std::optional<Refusal> charge(const Request& request);

// A code that has to be looked up counts as wrong until it is answered, or any number could be
// tried at once.
std::optional<Refusal> charge_for_guess(Request& request);
void refund_guess(Request& request);

// Rolls and codes cost only when they turn out to be wrong. Gives the refusal to send.
Refusal charge_for_refusal(Request& request, Refusal refusal);

// A join that makes a table or an overflow room counts as a `create` would, once.
Status reserve_room(Request& request, Expiry& expiry);
// What a group's host has asked for is done at every table.
void charge_for_order(const Request& request, Tables tables);

Refusal too_many(Reason<0> reason);
Refusal too_many_rooms();

}  // namespace ladders
