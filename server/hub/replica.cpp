#include "server/hub/replica.hpp"

#include <algorithm>
#include <utility>

#include "core/invariant.hpp"
#include "server/hub/room_storage.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;
using Cause = Replica::Closed::Cause;

constexpr auto retry_interval = 1s;
// Bounds the entries that a journal must keep apart from its snapshots.
constexpr auto save_interval = 30s;

}  // namespace

template <class State>
State& Replica::expect_state() {
  invariant(std::holds_alternative<State>(state_), "the replica's state allows this transition");
  return std::get<State>(state_);
}

// Opening.

Replica::Output Replica::open() {
  expect_state<Opening>();
  invariant(reads_begun_ == 0, "a replica is opened once");
  ++reads_begun_;
  return Open{};
}

Replica::Output Replica::on_opened(const tl::expected<Stored, ReadError>& stored, Time now) {
  if (auto& proposal = expect_state<Opening>().proposal) {
    return settle_creation(std::move(*proposal), stored, now);
  }
  if (!stored) {
    return close(stored.error() == ReadError::not_found ? Cause::no_such_room : Cause::unavailable);
  }
  auto restored = restore(*stored);
  if (!restored) {
    const bool damaged = restored.error() == Unreadable::damaged;
    return close(damaged ? Cause::damaged : Cause::newer, stored->room);
  }
  room_ = std::move(*restored);
  reads_done_ = reads_begun_;
  state_ = Idle{};
  return Opened{};
}

// Appending.

Replica::Output Replica::propose(v1::Entry entry) {
  expect_state<Idle>();
  invariant(!room().has_ended(), "nothing follows a room's end");
  invariant(!entry.deltas().empty() && Seq{entry.deltas(0).seq()} == next(room().seq()),
            "a proposal was decided on the room as it stands");
  return append({.entry = std::move(entry)});
}

Replica::Output Replica::append(Proposal proposal) {
  Append append = append_of(room(), proposal.entry);
  proposal.checkpointed = append.checkpoint.has_value();
  state_ = Appending{std::move(proposal)};
  return append;
}

Replica::Output Replica::on_appended(Outcome outcome, Time now) {
  Proposal proposal = std::move(expect_state<Appending>().proposal);
  switch (outcome) {
    case Outcome::stored: state_ = Idle{}; return apply_own(std::move(proposal), now);
    case Outcome::conflict: return on_conflict(std::move(proposal));
    case Outcome::unknown: return enter_doubt(std::move(proposal), now);
    case Outcome::failed:
      // That this try failed says nothing about an earlier one.
      if (proposal.may_be_stored) return enter_doubt(std::move(proposal), now);
      back_off(now);
      return Failed{};
  }
  broken("an append has an outcome");
}

// The conflict is with another node's entry, or with an earlier try of this very proposal.
Replica::Output Replica::on_conflict(Proposal proposal) {
  if (room().is_stored()) return read(std::move(proposal));
  // Any node may make a table, so its id would not show whose first entry was stored.
  if (!proposal.may_be_stored || proposal.entry.hidden().has_table()) return close(Cause::taken);
  // A room's first entry is kept only as a checkpoint, which is found by the room's code.
  state_ = Opening{std::move(proposal)};
  return Open{};
}

Replica::Output Replica::settle_creation(Proposal proposal,
                                         const tl::expected<Stored, ReadError>& stored, Time now) {
  if (!stored) {
    const bool missing = stored.error() == ReadError::not_found;
    return missing ? close(Cause::taken) : enter_doubt(std::move(proposal), now);
  }
  if (stored->room != room().id()) return close(Cause::taken, stored->room);
  // Quick match may have seated others in it since.
  head_ = std::max(head_, stored->seq);
  state_ = Idle{};
  return apply_own(std::move(proposal), now);
}

Replica::Output Replica::apply_own(Proposal proposal, Time now) {
  room_->apply(proposal.entry, now);
  has_unsaved_entries_ = !proposal.checkpointed;
  if (proposal.checkpointed) {
    saved_at_ = now;
    save_unconfirmed_ = false;
  }
  return Applied{std::move(proposal.entry), /*proposed_here=*/true};
}

// Catching up.

Replica::Output Replica::on_hint(Seq head, const std::string& entry, Time now) {
  head_ = std::max(head_, head);
  if (!is_idle()) return Wait{};
  auto hinted = next_entry(room(), entry);
  if (!hinted) return Wait{};
  room_->apply(*hinted, now);
  return Applied{std::move(*hinted)};
}

Replica::Output Replica::catch_up() {
  expect_state<Idle>();
  return read(std::nullopt);
}

Replica::Output Replica::read(std::optional<Proposal> proposal) {
  invariant(room().is_stored(), "only a stored room has entries to read");
  ++reads_begun_;
  state_ = CatchingUp{std::move(proposal)};
  return Read{room().seq()};
}

Replica::Output Replica::on_read(tl::expected<std::vector<std::string>, ReadError> entries,
                                 Time now) {
  auto& state = expect_state<CatchingUp>();
  invariant(!state.unapplied, "a read is answered once");
  if (!entries) {
    if (entries.error() == ReadError::not_found) return close(Cause::too_far_behind, room().id());
    return state.proposal ? enter_doubt(std::move(*state.proposal), now) : back_off(now);
  }
  reads_done_ = reads_begun_;
  if (entries->empty() && state.proposal) {
    // A conflict with no newer entry. Without a back-off, deciding again would spin.
    back_off(now);
    return Superseded{};
  }
  state.unapplied.emplace(std::move_iterator(entries->rbegin()),
                          std::move_iterator(entries->rend()));
  return Wait{};
}

// One entry at a time, so that the owner sees the room as each of them left it.
Replica::Output Replica::apply_next(CatchingUp& state, Time now) {
  auto entry = next_entry(room(), state.unapplied->back());
  if (!entry) return close(Cause::unreadable_entry, room().id());
  state.unapplied->pop_back();
  if (state.proposal && state.proposal->entry.id() == entry->id()) {
    // The append whose reply was lost was stored after all.
    return apply_own(std::exchange(state.proposal, std::nullopt).value(), now);
  }
  room_->apply(*entry, now);
  return Applied{std::move(*entry)};
}

// Backing off, and going on.

Replica::Output Replica::enter_doubt(Proposal proposal, Time now) {
  proposal.may_be_stored = true;
  state_ = InDoubt{std::move(proposal), now + retry_interval};
  return Wait{};
}

Replica::Output Replica::back_off(Time now) {
  state_ = BackingOff{now + retry_interval};
  return Wait{};
}

Time Replica::retry_at() const {
  if (const auto* state = std::get_if<InDoubt>(&state_)) return state->retry_at;
  if (const auto* state = std::get_if<BackingOff>(&state_)) return state->retry_at;
  return never;
}

void Replica::on_recovered(Time now) {
  if (auto* state = std::get_if<InDoubt>(&state_)) state->retry_at = now;
  if (auto* state = std::get_if<BackingOff>(&state_)) state->retry_at = now;
  if (std::exchange(save_unconfirmed_, false)) {
    has_unsaved_entries_ = true;
    saved_at_ = now - save_interval;
  }
}

Replica::Output Replica::step(Time now, bool journal_healthy) {
  if (auto* state = std::get_if<CatchingUp>(&state_); state != nullptr && state->unapplied) {
    if (!state->unapplied->empty()) return apply_next(*state, now);
    const bool superseded = state->proposal.has_value();
    state_ = Idle{};
    if (superseded) return Superseded{};
  }
  if (!journal_healthy) return Wait{};
  if (retry_at() <= now) {
    if (auto* state = std::get_if<InDoubt>(&state_)) return append(std::move(state->proposal));
    state_ = Idle{};
  }
  if (is_idle() && room().is_stored() && head_ > room().seq()) return catch_up();
  return Wait{};
}

Replica::Output Replica::close(Closed::Cause cause, std::optional<RoomId> to_release) {
  return state_.emplace<Closed>(Closed{cause, to_release});
}

bool Replica::was_closed_by(Closed::Cause cause) const {
  const auto* closed = std::get_if<Closed>(&state_);
  return closed != nullptr && closed->cause == cause;
}

// Checkpoints.

Time Replica::save_due(std::chrono::milliseconds retention) const {
  if (!room().is_stored()) return never;
  std::chrono::microseconds interval = retention / 4;
  if (has_unsaved_entries_) interval = std::min<decltype(interval)>(interval, save_interval);
  // Jitter, from half the interval to all of it, spreads the saves of rooms that began together.
  const auto jitter = static_cast<int>(number(room().id()) % 1024);
  return saved_at_ + interval / 2048 * (1024 + jitter);
}

Checkpoint Replica::take_checkpoint(Time now) {
  expect_state<Idle>();
  save_unconfirmed_ |= std::exchange(has_unsaved_entries_, false);
  saved_at_ = now;
  return checkpoint_of(room());
}

}  // namespace ladders
