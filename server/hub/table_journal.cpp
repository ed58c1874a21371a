// A table's dealings with the journal: opening, appending, catching up and saving.
#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "server/hub/filing.hpp"
#include "server/hub/table.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr auto retry_interval = 1s;
// Bounds the entries that a journal must keep apart from its snapshots.
constexpr auto save_interval = 30s;

}  // namespace

void Table::open() {
  room_.reset();
  doing_ = Doing::reading;
  ++reads_begun_;
  node_.journal.open(code_, [self = shared_from_this()](tl::expected<Stored, Miss> stored) {
    if (self->doing_ != Doing::retired) self->opened(std::move(stored));
  });
}

void Table::opened(tl::expected<Stored, Miss> stored) {
  if (!stored) {
    const bool missing = stored.error() == Miss::not_found;
    std::erase_if(waiting_, [&](Client* client) {
      if (missing && client->request.has_quick()) return false;
      client->refuse(missing ? no_such_room(client->request) : journal_away());
      return true;
    });
    retire();
    return;
  }
  owner_.follow(*this, std::exchange(id_, stored->room));
  room_ = restore(*stored);
  if (!room_) {
    give_up_on_unreadable_room();
    return;
  }
  // A deadline that has passed unmet shows that no node was running the room. And a time to come
  // was stored by a clock that is ahead of this one.
  const Time now = node_.world.now();
  const bool stood_still = next_deadline(*room_, node_.settings.pace).value_or(now) < now;
  room_->clamp_clocks(stood_still ? now : node_.recovered_at, now);
  doing_ = Doing::nothing;
  reads_done_ = reads_begun_;
  head_ = room_->seq();
  may_have_lost_members_ = true;
  crowd_.greet(*room_);
  advance();
}

void Table::propose(v1::Entry entry, Client* asker, Time now) {
  entry.set_id(node_.next_entry_id++);
  entry.set_at_ms(to_ms(now));
  proposal_ = Proposal{.entry = std::move(entry), .asker = asker};
  send_proposal(now);
}

void Table::send_proposal(Time now) {
  doing_ = Doing::appending;
  proposal_->sent_at = now;
  Append append = append_of(*room_, proposal_->entry);
  proposal_->checkpointed = append.checkpoint.has_value();
  node_.journal.append(std::move(append));
}

// It was not stored, so its request is the next to be decided again.
void Table::withdraw_proposal() {
  if (proposal_ && proposal_->asker != nullptr) waiting_.insert(waiting_.begin(), proposal_->asker);
  proposal_.reset();
}

void Table::appended(Outcome outcome) {
  if (doing_ != Doing::appending) return;
  doing_ = Doing::nothing;
  const std::chrono::duration<double> taken = node_.world.now() - proposal_->sent_at;
  node_.metrics.commit_seconds.Observe(taken.count());

  if (outcome == Outcome::stored) {
    commit(proposal_->entry);
  } else if (outcome == Outcome::conflict) {
    proposal_->conflicted = true;
  } else if (outcome == Outcome::unknown || proposal_->in_doubt) {
    proposal_->in_doubt = true;
    rest();
  } else {
    if (proposal_->asker != nullptr) proposal_->asker->refuse(journal_away());
    proposal_.reset();
    rest();
  }
  advance();
}

void Table::advanced(std::uint32_t seq, const std::string& entry) {
  head_ = std::max(head_, seq);
  if (doing_ == Doing::nothing && !proposal_) {
    if (std::optional<v1::Entry> next = next_entry(*room_, entry)) commit(*next);
  }
  advance();
}

void Table::overheard(const std::string& aside) {
  v1::Aside parsed;
  if (parsed.ParseFromString(aside)) crowd_.overhear(parsed);
  advance();
}

void Table::catch_up() {
  doing_ = Doing::reading;
  if (room_->seq() == 0) {
    check_creation();
    return;
  }
  ++reads_begun_;
  node_.journal.read(id_, room_->seq(), [self = shared_from_this()](auto entries) {
    if (self->doing_ != Doing::retired) self->caught_up(std::move(entries));
  });
}

void Table::caught_up(tl::expected<std::vector<std::string>, Miss> entries) {
  doing_ = Doing::nothing;
  if (!entries && entries.error() == Miss::not_found) {
    // Too far behind to go on without a gap: the clients come back for a fresh snapshot.
    if (proposal_ && proposal_->asker != nullptr) dismiss(*proposal_->asker, std::nullopt);
    proposal_.reset();
    dismiss_crowd(std::nullopt);
    node_.journal.release(id_);
    open();
    return;
  }
  // A conflict that nothing explains must not be repeated in a tight loop.
  if (!entries || (entries->empty() && proposal_)) rest();
  if (entries) {
    for (const std::string& encoded : *entries) {
      std::optional<v1::Entry> entry = next_entry(*room_, encoded);
      if (!entry) {
        give_up_on_unreadable_room();
        return;
      }
      commit(*entry);
    }
    reads_done_ = reads_begun_;
    withdraw_proposal();
  }
  advance();
}

// A new room met a conflict: with another room's code or match, or with its own earlier try.
void Table::check_creation() {
  if (!proposal_ || !proposal_->in_doubt) {
    withdraw_proposal();
    retire();
    return;
  }
  node_.journal.open(code_, [self = shared_from_this()](tl::expected<Stored, Miss> stored) {
    if (self->doing_ == Doing::retired) return;
    self->doing_ = Doing::nothing;
    if (!stored && stored.error() == Miss::unavailable) {
      self->rest();
    } else if (stored && stored->room == self->id_) {
      self->commit(self->proposal_->entry);
    } else {
      if (stored) self->node_.journal.release(stored->room);
      self->proposal_->in_doubt = false;
    }
    self->advance();
  });
}

void Table::give_up_on_unreadable_room() {
  spdlog::warn("A room is damaged, or holds events from a newer release. Its clients are sent on.");
  node_.journal.release(id_);
  abandon();
}

void Table::rest() {
  doing_ = Doing::resting;
  rested_at_ = node_.world.now() + retry_interval;
}

void Table::save(Time now) {
  node_.journal.save(id_, checkpoint_of(*room_));
  has_unsaved_entries_ = false;
  saved_at_ = now;
}

// The room's id spreads the saves of rooms that began together.
Time Table::save_due() const {
  if (room_->seq() == 0) return Time::max();
  std::chrono::microseconds interval = node_.settings.retention.rooms / 4;
  if (has_unsaved_entries_) interval = std::min<decltype(interval)>(interval, save_interval);
  const auto spread = static_cast<int>(static_cast<std::uint64_t>(id_) % 1024);
  return saved_at_ + interval / 2048 * (1024 + spread);
}

void Table::release() {
  if (room_->seq() > 0) {
    if (has_unsaved_entries_) save(node_.world.now());
    crowd_.part(*room_);
    node_.journal.release(id_);
  }
  retire();
}

}  // namespace ladders
