#include "core/room/quiz.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/game/fair_dice.hpp"
#include "core/limits.hpp"
#include "core/questions/deck.hpp"

namespace ladders {
namespace {

v1::Answers kept_answers(const v1::Snapshot& snapshot) {
  v1::Answers answers;
  if (!answers.ParseFromString(snapshot.answers())) answers.Clear();
  return answers;
}

}  // namespace

Status set_deck(RoomChange& change, const v1::Questions& deck) {
  if (const auto problem = problem_with_size(deck))
    return refuse(v1::ERROR_CODE_BAD_REQUEST, *problem);
  if (!v1::Asked_IsValid(deck.asked())) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"bad_asked"});
  }
  if (!deck.items().empty() && change.state.access() != v1::ACCESS_PRIVATE) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"questions_need_private_room"});
  }
  v1::Questions tidy;
  for (const v1::Question& question : deck.items()) {
    if (auto why = problem_with(*tidy.add_items() = tidied(question))) {
      why->values["question"] = std::to_string(tidy.items_size());
      why->message = fmt::format("Question {}: {}", tidy.items_size(), why->message);
      return refuse(v1::ERROR_CODE_BAD_REQUEST, std::move(*why));
    }
  }
  change.state.clear_quiz();
  change.hidden.clear_deck_hash();
  if (!tidy.items().empty()) {
    v1::Quiz& quiz = *change.state.mutable_quiz();
    quiz.set_asked(std::max(deck.asked(), v1::ASKED_EVERY_ROLL));
    quiz.set_questions(tidy.items_size());
    change.hidden.set_deck_hash(hash_of(tidy));
  }
  if (change.hidden.deck_hash() != change.room.hidden().deck_hash()) change.deck = std::move(tidy);
  return {};
}

std::string hash_of(const v1::Questions& deck) { return sha256(deck.SerializeAsString()); }

const v1::Questions* deck_of(const Room& room, const DecisionContext& context) {
  const Room* keeper = room.is_table() ? context.group : &room;
  const bool has_it =
      keeper != nullptr && keeper->hidden().deck_hash() == room.hidden().deck_hash();
  return has_it ? keeper->deck() : nullptr;
}

// Encoded messages merge when joined, as a game's moves do.
void keep_answer(v1::Snapshot& snapshot, const v1::AnswerNote& note) {
  v1::Answers one;
  *one.add_notes() = note;
  *snapshot.mutable_answers() += one.SerializeAsString();
  if (snapshot.answers().size() <= limits::kept_answer_bytes) return;

  v1::Answers all = kept_answers(snapshot);
  const int dropped = (all.notes_size() + 3) / 4;
  all.mutable_notes()->DeleteSubrange(0, dropped);
  all.set_dropped(all.dropped() + dropped);
  snapshot.set_answers(all.SerializeAsString());
}

void follow_standings(v1::Snapshot& snapshot, const v1::Hidden& after) {
  for (const v1::Member& former : snapshot.hidden().table().former()) {
    if (std::ranges::count(after.table().former(), former.number(), &v1::Member::number) > 0)
      continue;
    const auto back =
        std::ranges::find(after.members(), former.token_hash(), &v1::Member::token_hash);
    v1::Answers all = kept_answers(snapshot);
    auto& notes = *all.mutable_notes();
    for (v1::AnswerNote& note : notes) {
      if (note.member() == former.number() && back != after.members().end())
        note.set_member(back->number());
    }
    const auto is_theirs = [&](const v1::AnswerNote& note) {
      return note.member() == former.number();
    };
    notes.erase(std::remove_if(notes.begin(), notes.end(), is_theirs), notes.end());
    snapshot.set_answers(all.SerializeAsString());
  }
}

bool may_see(const v1::State& state, MemberId member, const v1::AnswerNote& note) {
  return member != no_member &&
         ((member == creator && member == host_of(state)) || member == MemberId{note.member()});
}

v1::Answers answers_for(const Room& room, MemberId member, bool hosts_group) {
  v1::Answers answers = kept_answers(room.snapshot());
  auto& notes = *answers.mutable_notes();
  const auto is_hidden = [&](const v1::AnswerNote& note) {
    return !hosts_group && !may_see(room.state(), member, note);
  };
  notes.erase(std::remove_if(notes.begin(), notes.end(), is_hidden), notes.end());
  for (v1::AnswerNote& note : notes) {
    if (room.state().given_names()) note.set_name(fmt::format("Player {}", note.member()));
    if (!room.state().given_names() || !has_seat(room.state(), to_seat(note.seat()))) continue;
    const v1::Seat& seat = seat_at(room.state(), to_seat(note.seat()));
    if (seat.member() == note.member()) note.set_name(seat.name());
  }
  return answers;
}

}  // namespace ladders
