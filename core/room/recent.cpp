#include "core/room/recent.hpp"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>
#include <map>

#include "core/limits.hpp"
#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

v1::MoveNote& note_on(v1::Snapshot& snapshot, std::uint32_t roll) {
  auto& notes = *snapshot.mutable_notes();
  while (!notes.empty() && notes.begin()->roll() + limits::recent_moves <= roll)
    notes.erase(notes.begin());
  if (notes.empty() || notes.rbegin()->roll() != roll) notes.Add()->set_roll(roll);
  return *notes.rbegin();
}

void note_seating(v1::Snapshot& snapshot, const v1::Seated& seated) {
  const v1::State& state = snapshot.state();
  for (int at = 0; at < std::min(state.seats_size(), seated.seats_size()); ++at) {
    const v1::Seat& was = state.seats(at);
    const v1::Seat& is = seated.seats(at);
    if (is.member() != was.member()) {
      v1::MoveNote& note = note_on(snapshot, state.rolls());
      if (!note.names().empty()) continue;
      for (const v1::Seat& seat : state.seats()) note.add_names(seat.name());
    } else if (is.name() != was.name()) {
      // The host has reset the name, so it must not be shown again.
      for (v1::MoveNote& note : *snapshot.mutable_notes()) {
        std::ranges::replace(*note.mutable_names(), was.name(), is.name());
      }
    }
  }
}

v1::Record last_moves(const v1::Snapshot& snapshot) {
  const auto size = static_cast<int>(snapshot.moves().size());
  google::protobuf::io::CodedInputStream input(
      reinterpret_cast<const std::uint8_t*>(snapshot.moves().data()), size);
  for (std::uint32_t left = snapshot.state().rolls();
       left > limits::recent_moves || size - input.CurrentPosition() > limits::recent_bytes;
       --left) {
    int length = 0;
    if (input.ReadTag() == 0 || !input.ReadVarintSizeAsInt(&length) || !input.Skip(length)) break;
  }
  v1::Record record;
  return record.ParseFromCodedStream(&input) ? record : v1::Record{};
}

v1::PastMove as_it_was(const v1::Snapshot& snapshot, const v1::Move& move, std::uint32_t roll,
                       Square from) {
  const auto& notes = snapshot.notes();
  const auto names = std::ranges::find_if(notes, [&](const v1::MoveNote& note) {
    return note.roll() >= roll && !note.names().empty();
  });
  v1::PastMove past;
  *past.mutable_move() = move;
  for (const v1::Seat& present : snapshot.state().seats()) {
    const int at = past.seats_size();
    const bool noted = names != notes.end() && at < names->names_size();
    v1::Seat& seat = *past.add_seats();
    seat.set_name(noted ? names->names(at) : present.name());
    seat.set_colour(present.colour());
    seat.set_piece(present.piece());
    if (std::cmp_not_equal(at + 1, move.seat())) continue;
    const auto note = std::ranges::find(notes, roll, &v1::MoveNote::roll);
    seat.set_covered(note != notes.end() && note->covered());
    seat.set_square(number(from));
  }
  return past;
}

}  // namespace

void keep_notes(v1::Snapshot& snapshot, const v1::Delta& delta) {
  const v1::State& state = snapshot.state();
  if (delta.has_move() && seat_at(state, to_seat(delta.move().seat())).covered()) {
    note_on(snapshot, state.rolls() + 1).set_covered(true);
  } else if (delta.has_seated() && state.rolls() > 0) {
    note_seating(snapshot, delta.seated());
  } else if (delta.has_opened()) {
    snapshot.clear_notes();
  }
}

google::protobuf::RepeatedPtrField<v1::PastMove> recent_moves(const v1::Snapshot& snapshot) {
  const v1::Record record = last_moves(snapshot);
  std::uint32_t roll = snapshot.state().rolls() - record.moves_size();
  std::map<Seat, Square> known;
  for (int seat = 1; roll == 0 && seat <= snapshot.state().seats_size(); ++seat) {
    known[Seat{seat}] = start_square;
  }

  // Unless the game begins with it, a seat's first move here only shows where its piece stands.
  google::protobuf::RepeatedPtrField<v1::PastMove> recent;
  for (const v1::Move& stored : record.moves()) {
    const auto move = from_proto(stored);
    if (!move) return {};
    ++roll;
    if (const auto from = known.find(move->seat); from != known.end()) {
      *recent.Add() = as_it_was(snapshot, stored, roll, from->second);
    } else {
      recent.Clear();
    }
    for (const Step& step : move->steps) {
      const bool bumps = step.kind == Step::Kind::bump;
      known[bumps ? step.bumped : move->seat] = bumps ? start_square : step.square;
    }
  }
  return recent;
}

std::optional<Move> past_move(const v1::Snapshot& snapshot, Turn turn) {
  const v1::Record record = last_moves(snapshot);
  const std::uint32_t ago = snapshot.state().turn() - number(turn);
  if (ago == 0 || std::cmp_greater(ago, record.moves_size())) return std::nullopt;
  return from_proto(record.moves(record.moves_size() - static_cast<int>(ago)));
}

}  // namespace ladders
