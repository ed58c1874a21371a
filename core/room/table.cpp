#include "core/room/table.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/invariant.hpp"
#include "core/room/play.hpp"
#include "core/room/rematch.hpp"
#include "core/room/seating.hpp"
#include "core/room/setup.hpp"
#include "core/room/standings.hpp"

namespace ladders {
namespace {

bool has_same_game(const RoomChange& change, const Room& group) {
  const auto game_in = [](const v1::State& state) {
    v1::Configured game;
    copy_game(game, state);
    return game.SerializeAsString();
  };
  return game_in(change.state) == game_in(group.state()) &&
         change.hidden.deck_hash() == group.hidden().deck_hash();
}

void take_game(RoomChange& change, const Room& group) {
  copy_game(change.state, group.state());
  change.hidden.set_deck_hash(group.hidden().deck_hash());
}

void make_table(RoomChange& change, const Room& group, const v1::ListedTable& listed) {
  change.hidden.mutable_table()->set_group(number(group.id()));
  change.state.mutable_table()->set_group(group.snapshot().code());
  change.state.mutable_table()->set_number(listed.number());
  change.state.set_access(v1::ACCESS_PRIVATE);
  *change.state.mutable_seats() = group.state().seats();
  take_game(change, group);
  new_lobby(change, /*by=*/no_member);
}

// A game in which nobody has moved does not count.
void call_time(RoomChange& change) {
  v1::Delta delta;
  v1::Finished& finished = *delta.mutable_finished() = cut_short(change.room, v1::ENDING_EXPIRED);
  finished.set_time_up(true);
  if (change.state.rolls() > 0) rank(finished);
  count_game(*change.state.mutable_table(), finished);
  change.emit(std::move(delta));
}

// The group has refused rules that would strand anyone whom it knew of. This is for a member who
// came back with an older program at that moment.
void remove_stranded(RoomChange& change) {
  std::vector<MemberId> stranded;
  for (const v1::Member& member : change.hidden.members()) {
    if (!understands(member, change.state)) stranded.push_back(id_of(member));
  }
  for (const MemberId member : stranded) remove_member(change, member);
}

void copy_terms(RoomChange& change, const Room& group) {
  if (change.state.phase() == v1::PHASE_LOBBY && !has_same_game(change, group)) {
    take_game(change, group);
    announce_game(change);
    remove_stranded(change);
  }
  *change.state.mutable_table()->mutable_round() = group.hidden().group().round();
  change.state.set_closed(group.state().closed());
  change.state.set_bot_level(group.state().bot_level());
  set_given_names(change, group.state().given_names());
  if (group.hidden().has_turn_seconds()) {
    change.hidden.set_turn_seconds(group.hidden().turn_seconds());
  }
  if (group.hidden().has_answer_seconds()) {
    change.hidden.set_answer_seconds(group.hidden().answer_seconds());
  }
}

void take_in(RoomChange& change, const v1::Ticket& ticket) {
  if (free_seats(change.state) < ticket.seats_size() ||
      !understands(ticket.member(), change.state)) {
    return;
  }
  const v1::Member& member = add_member(change, ticket.member());
  for (const v1::Seat& wanted : ticket.seats()) {
    const Status seated = take_seat(change, member, looks_in(wanted));
    invariant(seated.has_value(), "a ticket's looks were checked when it was issued");
  }
  for (const v1::Member& former : change.hidden.table().former()) {
    if (former.token_hash() != member.token_hash()) continue;
    restore_standings(change.state, id_of(former), id_of(member));
  }
}

}  // namespace

const v1::ListedTable* find_listed(const Room& group, const Room& table) {
  const auto& all = group.hidden().group().tables();
  const auto found = std::ranges::find(all, number(table.id()), &v1::ListedTable::id);
  return found == all.end() ? nullptr : &*found;
}

bool is_disowned(const Room& table, const Room& group) {
  const v1::HiddenTable& link = table.hidden().table();
  // A copy of the group that is older than the table may not list it yet.
  return RoomId{link.group()} != group.id() ||
         (Seq{link.followed_seq()} <= group.seq() && find_listed(group, table) == nullptr);
}

bool has_followed(const Room& table, const v1::ListedTable& listed) {
  return table.hidden().table().followed_seq() >= listed.due_seq();
}

v1::Entry follow(const Room& table, const Room& group, const DecisionContext& context) {
  const v1::HiddenGroup& wanted = group.hidden().group();
  const v1::ListedTable* listed = find_listed(group, table);
  invariant(listed != nullptr, "a table follows a group that lists it");
  const v1::Round& before = table.state().table().round();
  const bool is_new_round = table.is_stored() && before.number() != wanted.round().number();

  RoomChange change(table, context);
  if (!table.is_stored()) make_table(change, group, *listed);
  if (is_under_way(change.state) && before.number() == wanted.ranked_round()) call_time(change);
  if (is_new_round) reopen_lobby(change, /*by=*/no_member, v1::ENDING_RESTARTED);
  copy_terms(change, group);
  for (const v1::Ticket& ticket : wanted.tickets()) {
    const bool is_new = table.hidden().table().followed_seq() < wanted.tickets_seq();
    if (is_new && ticket.table() == listed->number()) take_in(change, ticket);
  }
  change.hidden.mutable_table()->set_followed_seq(number(group.seq()));
  change.flush_seating();

  // Any other lobby first waits a moment, for its players to see it.
  const bool is_started = is_new_round || before.phase() == v1::PHASE_LOBBY;
  if (is_started && starts_by_itself(change.state)) lock(change);
  if (change.state.phase() == v1::PHASE_PLAYING) set_paused(change, wanted.round().paused());
  return change.entry();
}

bool starts_by_itself(const v1::State& state) {
  return state.phase() == v1::PHASE_LOBBY && state.table().round().phase() == v1::PHASE_PLAYING &&
         std::ranges::any_of(state.seats(), is_held);
}

std::size_t people_at(Tables tables) {
  std::size_t people = 0;
  for (const Room* table : tables) people += std::ranges::count_if(table->state().seats(), is_held);
  return people;
}

}  // namespace ladders
