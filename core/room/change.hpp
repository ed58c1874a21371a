// A decision in the making. It works on its own copy of the room, so that each event can build on
// the last, and a refusal halfway leaves nothing behind.
//
// Seats and members are simply edited. The `seated` event that tells of it is worked out, with all
// that follows from them: who is away, who hosts, the turn limit, whether the room sleeps, and a
// table's standings.
#pragma once

#include <optional>
#include <string>
#include <tl/expected.hpp>

#include "core/room/decide.hpp"
#include "core/room/state.hpp"

namespace ladders {

using Status = tl::expected<void, Refusal>;

class RoomChange {
public:
  RoomChange(const Room& from, const DecisionContext& at);

  void emit(v1::Delta delta);
  // Emits `seated` if the seating has changed. `entry` does this, so it is called only ahead of an
  // event that depends on who sits where.
  void flush_seating();
  // The finished entry, which has no deltas if nothing has changed.
  v1::Entry entry();

  // The member must exist.
  v1::Member& member(MemberId id);

  // As it was before this decision.
  const Room& room;
  // The copy that is edited.
  v1::State state;
  v1::Hidden hidden;
  const DecisionContext& context;
  // To be stored in place of the room's.
  std::optional<v1::Questions> deck;
  // A `seated` event follows even if it changes nothing. Clients rely on one after `opened`, and in
  // answer to a request about names or seats.
  bool owes_seating = false;
  // That event starts the countdown afresh.
  bool fresh_clock = false;

private:
  v1::Seated derive_seating();

  // The seating that clients have after the events so far, encoded.
  std::string announced_;
  // The seq of the last of those events.
  Seq seq_;
  // Those events.
  v1::Entry entry_;
};

tl::unexpected<Refusal> refuse_spectator();
tl::unexpected<Refusal> refuse_guest();
Status require_lobby(const v1::State& state);

}  // namespace ladders
