#include "core/room/room.hpp"

#include <algorithm>
#include <utility>

#include "core/invariant.hpp"
#include "core/room/quiz.hpp"
#include "core/room/recent.hpp"
#include "core/room/soundness.hpp"
#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {

Room::Room(RoomId id, std::string code) {
  snapshot_.set_id(number(id));
  snapshot_.set_code(std::move(code));
}

Room::Room(v1::Snapshot snapshot, int steps) : snapshot_(std::move(snapshot)), steps_(steps) {
  if (state().phase() == v1::PHASE_PLAYING)
    game_.emplace(variant(), from_proto(state().quiz().asked()));
}

std::optional<Room> Room::restore(v1::Snapshot snapshot) {
  const std::optional<int> steps = count_steps(snapshot);
  if (!steps || !is_playable(snapshot.state()) || !is_consistent(snapshot)) {
    return std::nullopt;
  }
  return Room(std::move(snapshot), *steps);
}

void Room::set_deck(v1::Questions deck) {
  deck_ = deck.items().empty() ? nullptr : std::make_shared<const v1::Questions>(std::move(deck));
}

Position Room::position() const {
  Position position = position_of(state());
  position.run = static_cast<int>(snapshot_.run());
  return position;
}

bool Room::accepts(const v1::Entry& entry) const {
  Seq last = seq();
  const auto follows = [&](const v1::Delta& delta) {
    last = next(last);
    return Seq{delta.seq()} == last;
  };
  return std::ranges::all_of(entry.deltas(), follows) && is_consistent(state(), entry);
}

void Room::apply(const v1::Entry& entry, Time now) {
  for (const v1::Delta& delta : entry.deltas()) apply(delta, now);
  if (entry.has_deck()) set_deck(entry.deck());
  if (entry.has_dealt()) *snapshot_.mutable_dealt() = entry.dealt();
  if (entry.has_answered()) keep_answer(snapshot_, entry.answered());
  if (!entry.has_hidden()) return;
  if (entry.hidden().deck_hash() != hidden().deck_hash()) snapshot_.clear_dealt();
  follow_standings(snapshot_, entry.hidden());
  *snapshot_.mutable_hidden() = entry.hidden();
  // The entry's times are by the clock of the node that decided it, which may not be this one's.
  for (v1::Member& member : *snapshot_.mutable_hidden()->mutable_members()) {
    if (is_connected(member)) continue;
    member.set_away_since_ms(member.away_since_ms() + to_ms(now) - entry.at_ms());
  }
}

void Room::apply(const v1::Delta& delta, Time now) {
  invariant(Seq{delta.seq()} == next(seq()), "events are applied in order");
  keep_notes(snapshot_, delta);
  ladders::apply(*snapshot_.mutable_state(), delta);
  snapshot_.set_seq(delta.seq());
  if (restarts_clock(delta)) snapshot_.set_clock_ms(to_ms(now));

  if (delta.has_move()) {
    count_move(delta.move());
  } else if (delta.has_started()) {
    game_.emplace(variant(), from_proto(state().quiz().asked()));
  } else if (delta.has_opened()) {
    std::string().swap(*snapshot_.mutable_moves());
    snapshot_.clear_draws();
    snapshot_.clear_run();
    steps_ = 0;
  }
}

void Room::count_move(const v1::Move& move) {
  // Encoded messages merge when joined, and bytes take a tenth of the memory of objects.
  v1::Record one_move;
  *one_move.add_moves() = move;
  one_move.mutable_moves(0)->clear_right();
  *snapshot_.mutable_moves() += one_move.SerializeAsString();
  snapshot_.set_draws(snapshot_.draws() + move.dice_size());
  steps_ += move.steps_size();
  if (!game_ || game_->rules().third_in_a_row == ThirdInARow::counts) return;
  const int run = static_cast<int>(snapshot_.run());
  snapshot_.set_run(run_after(game_->rules(), run, from_proto(move).value_or(Move{})));
}

void Room::clamp_clocks(Time earliest, Time latest) {
  const auto clamped = [&](std::int64_t ms) {
    return std::clamp(ms, to_ms(earliest), to_ms(latest));
  };
  snapshot_.set_clock_ms(clamped(snapshot_.clock_ms()));
  for (v1::Member& member : *snapshot_.mutable_hidden()->mutable_members()) {
    if (!is_connected(member)) member.set_away_since_ms(clamped(member.away_since_ms()));
  }
}

Variant Room::variant() const {
  auto variant = from_proto(state().board(), state().rules());
  invariant(variant.has_value(), "a room's board was checked when it was chosen");
  return std::move(*variant);
}

const v1::Member* find_member(const v1::Hidden& hidden, MemberId id) {
  const auto found = std::ranges::find(hidden.members(), id, id_of);
  return found == hidden.members().end() ? nullptr : &*found;
}

}  // namespace ladders
