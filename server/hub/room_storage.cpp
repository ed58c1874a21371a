#include "server/hub/room_storage.hpp"

#include <algorithm>
#include <utility>

#include "core/boards/rule_specs.hpp"
#include "core/game/fair_dice.hpp"
#include "core/room/quiz.hpp"
#include "core/room/soundness.hpp"
#include "core/room/views.hpp"
#include "server/journal/checksum.hpp"

namespace ladders {
namespace {

constexpr tl::unexpected<Unreadable> damaged{Unreadable::damaged};
constexpr tl::unexpected<Unreadable> newer{Unreadable::newer};

// `Message` is a Snapshot or an Entry. A node that does not know the revision finds nothing in it
// that it could play.
template <class Message>
std::string encoded(const Message& message, std::uint32_t revision) {
  if (revision <= 1) return sealed(message.SerializeAsString());
  Message wrapper;
  wrapper.set_revision(revision);
  wrapper.set_wrapped(message.SerializeAsString());
  return sealed(wrapper.SerializeAsString());
}

template <class Message>
tl::expected<Message, Unreadable> decoded(const std::string& stored) {
  Message message;
  if (!parse_sealed(stored, message)) return damaged;
  if (message.revision() > known_revision) return newer;
  if (message.revision() <= 1) return message;
  Message inner;
  if (!inner.ParseFromString(message.wrapped())) return damaged;
  return inner;
}

// A client needs to know nothing of groups, but a node does.
std::uint32_t revision_of(const v1::Hidden& hidden) {
  return hidden.has_group() || hidden.has_table() ? 2 : 1;
}

std::uint32_t revision_of(const Room& room) {
  return std::max(room.state().revision(), revision_of(room.hidden()));
}

// Of the room before the entry, and of any rules that it brings.
std::uint32_t revision_of(const Room& room, const v1::Entry& entry) {
  std::uint32_t revision = std::max(revision_of(room), revision_of(entry.hidden()));
  for (const v1::Delta& delta : entry.deltas()) {
    revision = std::max({revision, delta.opened().revision(), delta.configured().revision()});
  }
  return revision;
}

std::string encoded_listing(const Room& room) {
  const std::optional<v1::Listing> listing = listing_of(room);
  if (!listing) return "";
  const bool is_quick = room.state().access() == v1::ACCESS_QUICK;
  return is_quick ? quick_match_mark + listing->SerializeAsString() : listing->SerializeAsString();
}

// A checkpoint goes with an entry that changes how the room is found, which in a private room is
// only its first and last. One also goes with an arrival in a lobby, to save a later commit, and
// with a deck, so that the log need not keep a second copy.
std::optional<Checkpoint> checkpoint_with(const Room& room, const v1::Entry& entry) {
  const bool lobby_waits = room.state().phase() == v1::PHASE_LOBBY && entry.deltas(0).has_seated();
  const bool is_needed =
      !room.is_stored() || entry.hidden().ended() || lobby_waits || entry.has_deck();
  if (!is_needed && room.state().access() == v1::ACCESS_PRIVATE) return std::nullopt;

  Room after = room;
  after.apply(entry, from_ms(entry.at_ms()));
  const bool is_found_as_before = after.hidden().matching() == room.hidden().matching() &&
                                  encoded_listing(after) == encoded_listing(room) &&
                                  attended_by(after) == attended_by(room);
  if (!is_needed && is_found_as_before) return std::nullopt;
  return checkpoint_of(after);
}

bool bears_out(const Room& room, const Stored& stored) {
  return room.id() == stored.room && room.snapshot().code() == stored.code &&
         room.seq() == stored.seq && room.hidden().matching() == stored.matching &&
         !room.has_ended();
}

}  // namespace

Checkpoint checkpoint_of(const Room& room) {
  return {
      .code = room.snapshot().code(),
      .snapshot = encoded(room.snapshot(), revision_of(room)),
      .seq = room.seq(),
      .listing = encoded_listing(room),
      .attended_by = attended_by(room),
      .matching = room.hidden().matching(),
      .ended = room.has_ended(),
  };
}

Append append_of(const Room& room, const v1::Entry& entry) {
  Append append{
      .room = room.id(),
      .after = room.seq(),
      .seq = Seq{entry.deltas().rbegin()->seq()},
      .entry = encoded(entry, revision_of(room, entry)),
  };
  append.shareable = entry.deltas_size() == 1 && !entry.has_dealt() && !entry.has_answered() &&
                     (entry.deltas(0).has_move() || entry.deltas(0).has_rolled());
  // A plain move or throw ends no game, and needs no checkpoint.
  if (append.shareable) return append;

  if (const std::optional<std::string> record = record_ended_by(room, entry)) {
    append.game = {game_id(room.state().commitment()), sealed(*record)};
  }
  append.checkpoint = checkpoint_with(room, entry);
  if (entry.has_deck()) append.deck = sealed(entry.deck().SerializeAsString());
  return append;
}

// A record is the game's moves, which have been counted as they came, and much of the state.
std::size_t growth(const Room& room, const v1::Entry& entry) {
  std::size_t bytes = room.is_stored()
                          ? entry.deck().ByteSizeLong() + entry.answered().ByteSizeLong()
                          : entry.ByteSizeLong();
  for (const v1::Delta& delta : entry.deltas()) {
    if (delta.has_move()) bytes += delta.move().ByteSizeLong();
    if (delta.has_finished()) bytes += room.state().ByteSizeLong();
  }
  return bytes;
}

tl::expected<v1::Entry, Unreadable> read_entry(const std::string& stored) {
  return decoded<v1::Entry>(stored);
}

tl::expected<v1::Snapshot, Unreadable> read_snapshot(const std::string& stored) {
  return decoded<v1::Snapshot>(stored);
}

tl::expected<v1::Entry, Unreadable> next_entry(const Room& room, const std::string& stored) {
  auto entry = read_entry(stored);
  if (entry && !room.accepts(*entry)) return damaged;
  return entry;
}

tl::expected<Room, Unreadable> restore(const Stored& stored) {
  auto snapshot = read_snapshot(stored.snapshot);
  if (!snapshot) return tl::unexpected(snapshot.error());
  snapshot->clear_stale_checksum();
  std::optional<Room> room = Room::restore(std::move(*snapshot));
  if (!room) return damaged;
  for (const std::string& each : stored.entries) {
    const auto entry = next_entry(*room, each);
    if (!entry) return tl::unexpected(entry.error());
    room->apply(*entry, from_ms(entry->at_ms()));
  }
  if (!is_consistent(room->snapshot()) || !bears_out(*room, stored)) return damaged;
  if (room->state().has_quiz() && !room->is_table()) {
    v1::Questions deck;
    if (!parse_sealed(stored.deck, deck) || deck.items().empty() ||
        hash_of(deck) != room->hidden().deck_hash())
      return damaged;
    room->set_deck(std::move(deck));
  }
  return std::move(*room);
}

}  // namespace ladders
