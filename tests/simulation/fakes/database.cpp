#include "tests/simulation/fakes/database.hpp"

namespace ladders::simulation {
namespace {

constexpr auto longest_silence = 4s;

}  // namespace

NodeId Database::enrol(Notify notify) {
  if (embedded && !nodes_.empty()) fence_off(nodes_.begin()->first);
  const NodeId node{nodes_.size() + gone_.size() + 1};
  nodes_[node] = {std::move(notify), timeline_.now()};
  return node;
}

void Database::fence_off(NodeId node) {
  if (const auto taken = nodes_.extract(node)) gone_[node] = taken.mapped().notify;
}

Database::Beat Database::beat(NodeId node) {
  if (!embedded && gone_.contains(node)) {
    timeline_.count("node fenced off, and back");
    node = enrol(gone_[node]);
  }
  if (nodes_.contains(node)) nodes_[node].beat_at = timeline_.now();
  std::vector<NodeId> silent;
  for (const auto& [id, enrolled] : nodes_) {
    const Time heard_at = std::max(enrolled.beat_at, down_until);
    if (!embedded && timeline_.now() - heard_at > longest_silence) silent.push_back(id);
  }
  for (const NodeId id : silent) fence_off(id);

  Beat beat{.node = node};
  for (const auto& [id, notify] : gone_) beat.gone.insert(id);
  for (const auto& [id, row] : rooms_) beat.heads[id] = row.discarded ? next(row.head) : row.head;
  return beat;
}

tl::expected<Stored, ReadError> Database::open(const std::string& code) const {
  for (const auto& [id, row] : rooms_) {
    const Checkpoint& kept = row.checkpoint;
    if (row.is_live() && (code == matching_code ? kept.matching : kept.code == code)) {
      return Stored{id,        kept.snapshot, read(id, kept.seq).value(),
                    kept.code, row.head,      kept.matching,
                    row.deck};
    }
  }
  return tl::unexpected(ReadError::not_found);
}

tl::expected<std::vector<std::string>, ReadError> Database::read(RoomId room, Seq after) const {
  const Row& row = rooms_.at(room);
  if (row.discarded) return tl::unexpected(ReadError::not_found);
  if (after != row.head && !row.entries.contains(after)) {
    timeline_.count("node too far behind");
    return tl::unexpected(ReadError::not_found);
  }
  std::vector<std::string> entries;
  for (auto at = row.entries.find(after); at != row.entries.end(); ++at) {
    entries.push_back(at->second);
  }
  return entries;
}

Outcome Database::append(NodeId from, const Append& append, Ledger::Writer writer) {
  if (!nodes_.contains(from)) return Outcome::failed;
  const bool fits =
      append.after == Seq{}
          ? !rooms_.contains(append.room) && !open(append.checkpoint->code) &&
                !(append.checkpoint->matching && open(matching_code))
          : rooms_.at(append.room).head == append.after && !rooms_.at(append.room).discarded;
  if (!fits) {
    timeline_.count("conflict");
    return Outcome::conflict;
  }
  Row& row = rooms_[append.room];
  expect(!row.checkpoint.ended, "nothing follows a room's end");
  row.head = append.seq;
  row.entries[append.after] = append.entry;
  row.active_at = clock();
  if (append.checkpoint) row.checkpoint = *append.checkpoint;
  if (append.deck) row.deck = *append.deck;
  ledger_.stored(row.checkpoint.code, append, writer);
  publish(from, append.room, append.seq, append.shareable ? append.entry : "");
  return Outcome::stored;
}

void Database::save(NodeId from, RoomId room, const Checkpoint& checkpoint) {
  Row& row = rooms_.at(room);
  expect(checkpoint.seq <= row.head, "only what was stored is saved");
  if (nodes_.contains(from) && checkpoint.seq >= row.checkpoint.seq) row.checkpoint = checkpoint;
  touch(room);
}

void Database::touch(RoomId room) { rooms_.at(room).active_at = clock(); }

void Database::discard(RoomId room) {
  Row& row = rooms_.at(room);
  row.discarded = true;
  ledger_.discarded(row.checkpoint.code);
}

void Database::damage() {
  if (rooms_.empty()) return;
  const auto any_of = [&](auto& all) -> auto& {
    return *std::next(all.begin(), timeline_.random(static_cast<int>(all.size())) - 1);
  };
  Row& row = any_of(rooms_).second;
  if (!row.is_live()) return;
  std::string& bytes = row.entries.empty() || timeline_.one_in(2) ? row.checkpoint.snapshot
                                                                  : any_of(row.entries).second;
  char& byte = any_of(bytes);
  byte = static_cast<char>(byte ^ 1 << timeline_.random.between(0, 7));
  ledger_.damaged(row.checkpoint.code);
}

void Database::publish(NodeId from, RoomId room, Seq seq, const std::string& bytes) {
  for (const auto& [id, enrolled] : nodes_) {
    if (id == from || timeline_.mishap("notification lost", 6)) continue;
    const Task notify = [=, to = enrolled.notify] { to(room, seq, bytes); };
    const bool late = timeline_.mishap("notification late", 8);
    timeline_.after(late ? timeline_.up_to(3s) : timeline_.lag(), notify);
    if (timeline_.mishap("notification repeated", 20)) timeline_.after(timeline_.up_to(3s), notify);
  }
}

void Database::trim() {
  for (auto& [id, row] : rooms_) {
    row.entries.erase(row.entries.begin(), row.entries.lower_bound(row.checkpoint.seq));
  }
}

Sweep Database::sweep(Retention retention, const Heads& open) {
  if (timeline_.one_in(10)) trim();
  Sweep swept;
  for (const auto& [id, row] : rooms_) {
    if (!row.is_live()) continue;
    ++swept.rooms;
    if (clock() - row.active_at > retention.rooms && !open.contains(id)) {
      swept.stale_codes.push_back(row.checkpoint.code);
    }
  }
  return swept;
}

}  // namespace ladders::simulation
