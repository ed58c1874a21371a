// How one of a group's rooms moves itself to where the group wants it. Following is one entry of
// the table's own, so no write spans two rooms, and any node can finish what a crash left undone.
#pragma once

#include <cstddef>

#include "core/room/decide.hpp"

namespace ladders {

// Null unless the group counts this room among its tables.
const v1::ListedTable* find_listed(const Room& group, const Room& table);
// It is a table that the group has dropped, or that belongs to an earlier group with this code.
bool is_disowned(const Room& table, const Room& group);
bool has_followed(const Room& table, const v1::ListedTable& listed);

// The group must list the table, which is made if it is not yet stored.
v1::Entry follow(const Room& table, const Room& group, const DecisionContext& context);

// Its lobby is to start by itself.
bool starts_by_itself(const v1::State& state);
// The seats that members hold.
std::size_t people_at(Tables tables);

}  // namespace ladders
