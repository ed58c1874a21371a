// A decision in the making. It works on its own copy of the room, so that each event can build on
// the last, and a refusal halfway leaves nothing behind.
#pragma once

#include <cstdint>
#include <tl/expected.hpp>

#include "core/room/decide.hpp"

namespace ladders {

using Ruling = tl::expected<void, Refusal>;

class Draft {
public:
  Draft(const Room& from, const Moment& at);

  void emit(v1::Delta delta);

  // Emits `seated` for whatever has been done to the seats and members, having worked out all that
  // follows from them: who is away, who hosts, the turn limit, and whether the room sleeps. The
  // countdown starts afresh if that calls for it, or if `fresh_clock` does.
  void announce_seating(bool fresh_clock = false);

  v1::Entry entry();

  // The member must exist.
  v1::Member& member(std::uint32_t number);

  // As it was before this decision.
  const Room& room;
  v1::State state;
  v1::Hidden hidden;
  const Moment& moment;

private:
  std::uint32_t seq_;
  v1::Entry entry_;
};

// 0 if the member has no seat.
std::uint32_t first_seat(const v1::State& state, std::uint32_t member);
bool is_seated_person(const v1::State& state, std::uint32_t member);

tl::unexpected<Refusal> refuse_spectator();
Ruling require_lobby(const v1::State& state);

}  // namespace ladders
