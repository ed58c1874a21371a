// Restores any bytes as a stored room. They are given their checksums, as a migration gives them to
// damage that is already there. A room that is accepted must survive all that a hub may do with it.
//
// An input's first part is a Snapshot, and the rest are the Entries that follow it.
#include <google/protobuf/stubs/logging.h>

#include "core/game/fair_dice.hpp"
#include "server/hub/room_storage.hpp"
#include "server/journal/checksum.hpp"
#include "tests/fuzz/mutate.hpp"
#include "tests/fuzz/room_trial.hpp"

namespace ladders {
namespace {

std::string usual_deck() {
  v1::Questions deck;
  deck.add_items()->set_text("a");
  *deck.add_items() = deck.items(0);
  deck.mutable_items(1)->add_right("b");
  return deck.SerializeAsString();
}

// No mutation could find a hash, so each is made to fit.
void mend(v1::Hidden& hidden, const std::string& secret) {
  hidden.set_secret(secret);
  if (!hidden.deck_hash().empty()) hidden.set_deck_hash(sha256(usual_deck()));
  for (v1::Member& member : *hidden.mutable_members()) {
    member.set_token_hash(sha256(token_of(id_of(member))));
  }
}

std::string mended_snapshot(const std::string& bytes, Stored& row, std::string& secret) {
  v1::Snapshot snapshot;
  if (!snapshot.ParseFromString(bytes)) return bytes;
  secret = snapshot.hidden().secret();
  mend(*snapshot.mutable_hidden(), secret);
  snapshot.mutable_state()->set_commitment(sha256(secret));
  row.room = RoomId{snapshot.id()};
  row.code = snapshot.code();
  row.seq = Seq{snapshot.seq()};
  row.matching = snapshot.hidden().matching();
  return snapshot.SerializeAsString();
}

std::string mended_entry(const std::string& bytes, Stored& row, const std::string& secret) {
  v1::Entry entry;
  if (!entry.ParseFromString(bytes)) return bytes;
  for (v1::Delta& delta : *entry.mutable_deltas()) {
    row.seq = next(row.seq);
    delta.set_seq(number(row.seq));
    if (delta.has_opened()) delta.mutable_opened()->set_commitment(sha256(secret));
  }
  // The stored deck stands for whichever an entry brought.
  entry.clear_deck();
  if (entry.has_hidden()) {
    mend(*entry.mutable_hidden(), secret);
    row.matching = entry.hidden().matching();
  }
  return entry.SerializeAsString();
}

// With a row that bears it out.
Stored stored_from(const Parts& parts) {
  Stored stored{.deck = sealed(usual_deck())};
  std::string secret;
  stored.snapshot = sealed(mended_snapshot(parts.front(), stored, secret));
  for (std::size_t at = 1; at < parts.size(); ++at) {
    stored.entries.push_back(sealed(mended_entry(parts[at], stored, secret)));
  }
  return stored;
}

void mutate(Parts& parts, Random& random) {
  if (parts.empty() || random(16) == 1) parts.emplace_back();
  const int at = random(2) == 1 ? 0 : any_below(parts.size(), random);
  const int way = random(8);
  if (way == 1) {
    mutate_bytes(parts[at]);
  } else if (at == 0) {
    parts[at] = with_field_mutated<v1::Snapshot>(parts[at], random);
  } else if (way == 2) {
    parts.erase(parts.begin() + at);
  } else if (way == 3) {
    std::swap(parts[at], parts.back());
  } else {
    parts[at] = with_field_mutated<v1::Entry>(parts[at], random);
  }
}

}  // namespace
}  // namespace ladders

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  const google::protobuf::LogSilencer quiet;
  ladders::Random random(seed);
  ladders::Parts parts = ladders::parts_of(data, size);
  ladders::mutate(parts, random);
  return ladders::write_parts(parts, data, max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const google::protobuf::LogSilencer quiet;
  const ladders::Parts parts = ladders::parts_of(data, size);
  if (parts.empty()) return 0;
  if (const auto room = ladders::restore(ladders::stored_from(parts))) ladders::put_on_trial(*room);
  return 0;
}
