// The numbers that name things, each a type of its own so that one cannot be passed for another.
// `Seat` and `Square` are in core/game.
#pragma once

#include <cstdint>

namespace ladders {

// Both are random, from 1 to 2^63 - 1, and never reused.
enum class RoomId : std::uint64_t {};
enum class NodeId : std::uint64_t {};

// Counts from 1 on each node.
enum class ConnectionId : std::uint64_t {};

// Counts from 1 in each room, and is never reused.
enum class MemberId : std::uint32_t {};
inline constexpr MemberId no_member{0};
inline constexpr MemberId creator{1};

// An event's place in its room's history, from 1. A room that is not yet stored stands at 0.
enum class Seq : std::uint32_t {};

// 1 + the moves ever made in a room, so a turn is never repeated, even by a rematch.
enum class Turn : std::uint32_t {};

constexpr std::uint64_t number(RoomId id) { return static_cast<std::uint64_t>(id); }
constexpr std::uint64_t number(NodeId id) { return static_cast<std::uint64_t>(id); }
constexpr std::uint64_t number(ConnectionId id) { return static_cast<std::uint64_t>(id); }
constexpr std::uint32_t number(MemberId id) { return static_cast<std::uint32_t>(id); }
constexpr std::uint32_t number(Seq seq) { return static_cast<std::uint32_t>(seq); }
constexpr std::uint32_t number(Turn turn) { return static_cast<std::uint32_t>(turn); }

constexpr Seq next(Seq seq) { return Seq{number(seq) + 1}; }

}  // namespace ladders
