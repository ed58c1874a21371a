// What a group makes of a request, or of the passing of time.
//
// A group is stored as a room in whose lobby nobody sits. That holds the board, rules and terms,
// and `Hidden.group` the round and the tables. It changes no table: see table.hpp.
#pragma once

#include <optional>
#include <string_view>

#include "core/room/decide.hpp"

namespace ladders {

// A request to enter, or one for a table, is granted with no entry, and left to the caller.
Decision decide_for_group(const Room& group, const v1::ClientMessage& request, const Caller& caller,
                          const DecisionContext& context);

bool is_hosts_token(const Room& group, std::string_view token);
// The table that a host's request names. Null if there is none.
const v1::ListedTable* table_named(const Room& group, const v1::ClientMessage& request);

// When the round's time is up, while its clock runs.
std::optional<Time> round_deadline(const Room& group);
v1::Entry meet_round_deadline(const Room& group, const DecisionContext& context);

// Tells the tables to end. Once they have, `expire` ends the group itself.
v1::Entry begin_ending(const Room& group, const DecisionContext& context);

}  // namespace ladders
