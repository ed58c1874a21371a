// How a group seats newcomers. It stores a ticket for each, and their tables then take them in.
//
// Tickets are issued only when every table has taken in the last ones. So the tables show everyone
// who has a seat, and the group's compare-and-swap keeps two nodes from seating one token twice.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/room/change.hpp"

namespace ladders {

struct Arrival {
  const v1::Join& request;
  Caller caller;
  // Counts one more room against the limits.
  std::function<Status()> reserve_table;
};

struct Seating {
  // It has no deltas if nobody gets a ticket.
  v1::Entry entry;
  // In the order of the arrivals.
  std::vector<Status> outcomes;
};

// The table that has a member with this token, or has removed one. Null if there is none.
const Room* table_of(Tables tables, std::string_view token);

// The context's tables must be all that still exist, each having followed the group, and none may
// know an arrival's token.
Seating seat_arrivals(const Room& group, std::span<const Arrival> arrivals,
                      const DecisionContext& context);

// Refuses these newcomers if the group could not hold them as well as the people that it has.
Status require_space(std::size_t people, std::size_t newcomers);

}  // namespace ladders
