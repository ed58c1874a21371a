// Which token buckets a request draws on.
#pragma once

#include <optional>

#include "server/hub/request.hpp"

namespace ladders {

// Spends what the request costs up front, or names the bucket that is empty.
std::optional<Refusal> charge(const Request& request);

// Rolls and codes cost only when they turn out to be wrong.
void charge_for_refusal(const Request& request, const Refusal& refusal);

}  // namespace ladders
