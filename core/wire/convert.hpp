// Between the game's own types and the schema's.
#pragma once

#include <tl/expected.hpp>

#include "core/boards/check.hpp"
#include "core/game/move.hpp"
#include "core/game/prospect.hpp"
#include "core/game/variant.hpp"
#include "core/odds/bots.hpp"
#include "ladders/v1/room.pb.h"

namespace ladders {

// A number from the wire. What an int cannot hold is far past every limit, and stays so.
int narrow(std::uint32_t value);

// Every field of revision 1 is written out, so that no reader needs to know the defaults. A later
// rule is left out while it has its default, so that old clients see just what they know.
v1::Board to_proto(const Board& board);
v1::Rules to_proto(const Rules& rules);
v1::Move to_proto(const Move& move);
v1::Prospect to_proto(const Prospect& prospect);
v1::BotLevel to_proto(BotLevel level);

// Normal, if it is absent or unknown.
BotLevel from_proto(v1::BotLevel level);

// Fills in the defaults, and removes control characters from the text. It refuses only what a
// Variant cannot hold, such as two jumps from one square; the rest is for `check`.
tl::expected<Variant, Problem> from_proto(const v1::Board& board, const v1::Rules& rules);

// Nothing, if it has more dice or skips than a move can, or a step of an unknown kind.
std::optional<Move> from_proto(const v1::Move& move);
// Of a state or a record, where absent is never.
Asked from_proto(v1::Asked asked);

// No more options or bumps than a throw can have.
Prospects from_proto(const v1::Rolled& rolled);

// The stirs' entropy, end to end, as the dice take it.
std::string joined(const google::protobuf::RepeatedPtrField<v1::Stir>& stirs);

}  // namespace ladders
