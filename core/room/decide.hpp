// What a room makes of a request, or of the passing of time. Nothing here changes the room: a
// decision is an entry to store and then apply, or a refusal. Time and randomness are arguments.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "core/room/room.hpp"
#include "core/sentence.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders {

class Odds;

inline constexpr std::chrono::seconds default_turn{30};
inline constexpr std::chrono::seconds default_answer_time{120};
inline constexpr std::chrono::seconds quick_wait{10};
inline constexpr std::chrono::seconds rematch_wait{20};

struct Refusal {
  v1::ErrorCode code = v1::ERROR_CODE_UNSPECIFIED;
  Sentence why;
};

inline tl::unexpected<Refusal> refuse(v1::ErrorCode code, Sentence why) {
  return tl::unexpected(Refusal{code, std::move(why)});
}

// An entry with no deltas means that there is nothing to change.
using Decision = tl::expected<v1::Entry, Refusal>;

// The waits that the server's operator can set.
struct Timings {
  std::chrono::milliseconds bot_delay{2'200};
  std::chrono::milliseconds grace{15'000};
  std::chrono::milliseconds stir_wait{2'000};
};

// Gives this many unpredictable bytes.
using Entropy = std::function<std::string(std::size_t)>;

// A group's rooms, in the order of their numbers.
using Tables = std::span<const Room* const>;

struct DecisionContext {
  Time now;
  const Timings& timings;
  const Entropy& entropy;
  // The solved variant, for a room that `needs_odds`. Without it, a hard bot plays as a normal one
  // at its deadline, and cannot be hurried.
  const Odds* odds = nullptr;
  // For a group or one of its tables, those that this node has read. A turn needs none.
  Tables tables{};
  // For a table, its group if this node has read that. The deck is there.
  const Room* group = nullptr;
};

// A join that has found its room full, on its way through those that follow it.
struct Overflow {
  // The full room, and what would make another like it.
  RoomId of{};
  v1::Create model;
  // How many rooms it has been turned away from.
  int tried = 0;
};

// The connection that a request came on.
struct Caller {
  NodeId node{};
  ConnectionId connection{};
  // What it enters with: its own token, or a new one.
  std::string_view token;
  // Quick match has found it three others, with whom it is to have a new room.
  bool matched = false;
  // It has shown the token of the host of this group, or of this table's.
  bool hosts_group = false;
  const Overflow* overflow = nullptr;

  bool is(const v1::Member& member) const {
    return node_of(member) == node && connection_of(member) == connection;
  }
};

// Null for a spectator, or for a connection that a newer one has replaced.
const v1::Member* member_of(const Room& room, const Caller& caller);

// A board or rules in the request must have passed `check` already: see `chosen_variant`.
Decision decide(const Room& room, const v1::ClientMessage& request, const Caller& caller,
                const DecisionContext& context);

// When a bot, a time limit, a grace or a wait is due. Nothing is while the room is asleep.
std::optional<Time> next_deadline(const Room& room, const Timings& timings);
// It is a table whose group's deck is not to hand. No turn can be played, and no deadline met.
bool lacks_deck(const Room& room, const DecisionContext& context);
// A hard bot is to choose.
bool needs_odds(const Room& room);
// Only once the next deadline has come.
v1::Entry meet_deadline(const Room& room, const DecisionContext& context);

// Marks as away the connected members whose connection `is_lost`. Nothing if there are none.
std::optional<v1::Entry> mark_away(const Room& room,
                                   const std::function<bool(const v1::Member&)>& is_lost,
                                   const DecisionContext& context);

// Ends a room that nobody came back to, or whose group has ended.
v1::Entry expire(const Room& room, const DecisionContext& context);

}  // namespace ladders
