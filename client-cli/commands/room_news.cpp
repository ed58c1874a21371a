#include "client-cli/commands/room_news.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client-cli/commands/commentary.hpp"
#include "client-cli/commands/questions.hpp"
#include "core/game/narration.hpp"
#include "core/room/state.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

using Lines = std::vector<std::string>;

void append(Lines& lines, Lines more) { std::ranges::move(more, std::back_inserter(lines)); }

// The name of the member's first seat. Only a host can act without one.
std::string name_of_member(const v1::State& state, std::uint32_t member) {
  const auto seat = std::ranges::find(state.seats(), member, &v1::Seat::member);
  return seat == state.seats().end() ? "The host"
                                     : names_of(state.seats())[seat - state.seats().begin()];
}

// Empty if the change is not worth a line.
std::string tell_seat(const v1::State& before, const v1::State& after, int index) {
  const bool existed = index < before.seats_size();
  const v1::Seat& was = existed ? before.seats(index) : v1::Seat::default_instance();
  const v1::Seat& is = after.seats(index);
  const std::string name = names_of(after.seats())[index];
  if (is_empty(was)) return is_empty(is) ? "" : fmt::format("{} takes seat {}.", name, index + 1);

  const std::string former = names_of(before.seats())[index];
  const bool removed = std::ranges::count(after.removed(), was.member(), &v1::Removal::member) > 0;
  const std::string gone = removed ? "The host has removed " + former : former + " has left";
  if (is_empty(is) && was.stand_in()) return "";
  const bool unseated = before.phase() == v1::PHASE_LOBBY && !before.rematch().empty();
  if (is_empty(is)) return unseated ? former + " sits this game out." : gone + ".";
  if (is.member() != was.member()) {
    if (is.left()) return gone + ".";
    if (is_server_bot(is)) return gone + ", and a bot takes over.";
    return fmt::format("{} takes over seat {}.", name, index + 1);
  }
  if (name != former) return fmt::format("Seat {} is now called {}.", index + 1, name);
  if (is.covered() && !was.covered()) return fmt::format("A bot rolls until {} is back.", name);
  if (is.away() != was.away()) return name + (is.away() ? " is away." : " is back.");
  return "";
}

Lines tell_seating(const v1::State& before, const v1::State& after) {
  Lines lines;
  const auto tell_if = [&](bool changed, std::string line) {
    if (changed && !line.empty()) lines.push_back(std::move(line));
  };
  for (int index = 0; index < after.seats_size(); ++index) {
    tell_if(true, tell_seat(before, after, index));
  }
  tell_if(after.host() != before.host() && first_seat(after, host_of(after)), tell_host(after));
  tell_if(after.host_away() != before.host_away(),
          after.host_away() ? "The host is away, so any player can start, or end a pause."
                            : "The host is back.");
  tell_if(after.closed() != before.closed(),
          fmt::format("The room is {} to newcomers.", after.closed() ? "closed" : "open"));
  tell_if(after.given_names() != before.given_names(),
          after.given_names() ? "The server gives the names." : "Players choose their own names.");
  tell_if(after.turn_seconds() != before.turn_seconds(), tell_turn_limit(after));
  tell_if(after.bot_level() != before.bot_level() && after.rules().choice(), tell_level(after));
  for (const v1::Removal& removal : before.removed()) {
    tell_if(std::ranges::count(after.removed(), removal.member(), &v1::Removal::member) == 0,
            printable(removal.name()) + " may join again.");
  }
  for (const std::uint32_t member : after.rematch()) {
    tell_if(!wants_rematch(before, MemberId{member}),
            name_of_member(after, member) + " asks for a rematch.");
  }
  return lines;
}

std::string tell_pause(const v1::State& state) {
  return state.paused() ? "The game is paused." : "The game goes on.";
}

// The seats are as they stood before the move.
Lines tell_move(const Variant& variant, const v1::Move& sent, const Seats& seats) {
  const auto move = from_proto(sent);
  if (!move || index(move->seat) >= static_cast<std::size_t>(seats.size())) return {};
  const v1::Seat& mover = seats[static_cast<int>(index(move->seat))];
  const Lines names = names_of(seats);
  Lines lines;
  if (mover.covered()) {
    lines.push_back(fmt::format("A bot plays for {}.", names[index(move->seat)]));
  }
  append(lines, narrate(variant, *move, Square{narrow(mover.square())}, names));
  if (!sent.right().empty()) lines.push_back(tell_right(sent.right()));
  return lines;
}

Lines tell_throw(const v1::State& state) {
  if (state.has_asked())
    return tell_asking(state.asked(), names_of(state.seats())[state.asked().seat() - 1]);
  const std::optional<Faces> faces = open_throw(state);
  if (!faces) return {};
  return {narrate_options(to_seat(state.rolled().seat()), *faces, from_proto(state.rolled()),
                          names_of(state.seats()))};
}

Lines tell_end(const v1::State& state) {
  Lines lines{tell_result(state)};
  if (auto score = tell_score(seats_played(state))) lines.push_back(std::move(*score));
  return lines;
}

}  // namespace

Lines tell_delta(const Variant& variant, const v1::Delta& delta, const v1::State& before,
                 const v1::State& after) {
  switch (delta.event_case()) {
    case v1::Delta::kMove: return tell_move(variant, delta.move(), before.seats());
    case v1::Delta::kRolled:
    case v1::Delta::kAsked: return tell_throw(after);
    case v1::Delta::kOpened: return {"The lobby is open for a new game."};
    case v1::Delta::kConfigured: return {"The host has changed the game."};
    case v1::Delta::kSeated:
    case v1::Delta::kLocked: return tell_seating(before, after);
    case v1::Delta::kStarted: return {tell_beginning(names_of(after.seats())[after.first() - 1])};
    case v1::Delta::kPaused: return {tell_pause(after)};
    case v1::Delta::kFinished: return tell_end(after);
    default: return {};
  }
}

Lines tell_welcome(const Variant& variant, const v1::State& before, const v1::Welcome& welcome) {
  const v1::State& after = welcome.state();
  const bool same_game = before.commitment() == after.commitment();
  Lines lines = tell_seating(before, after);
  if (!same_game && !before.commitment().empty()) {
    lines.insert(lines.begin(), "A new game has been opened meanwhile.");
  }
  std::uint32_t roll = after.rolls() - welcome.recent_size();
  for (const v1::PastMove& past : welcome.recent()) {
    if (++roll > before.rolls() || !same_game)
      append(lines, tell_move(variant, past.move(), past.seats()));
  }
  if (after.rolls() > 0 && after.turn() != before.turn()) {
    lines.push_back(tell_standing(position_of(after), names_of(seats_played(after))));
  }
  if (after.has_finished() && !(same_game && before.has_finished())) {
    append(lines, tell_end(after));
  } else if (after.phase() == v1::PHASE_PLAYING && after.paused() != before.paused()) {
    lines.push_back(tell_pause(after));
  }
  if (before.has_rolled() != after.has_rolled() || before.has_asked() != after.has_asked() ||
      after.turn() != before.turn())
    append(lines, tell_throw(after));
  return lines;
}

Lines tell_table(const v1::State& before, const v1::State& after) {
  Lines lines;
  for (int index = 0; index < after.seats_size(); ++index) {
    const bool was_held = index < before.seats_size() && is_held(before.seats(index));
    if (!was_held && !is_held(after.seats(index))) continue;
    if (std::string line = tell_seat(before, after, index); !line.empty())
      lines.push_back(std::move(line));
  }
  if (after.has_finished() && is_under_way(before)) lines.push_back(tell_result(after));
  return lines;
}

std::string tell_result(const v1::State& state) {
  return tell_ending(state.finished(), names_of(seats_played(state)));
}

std::string tell_host(const v1::State& state) {
  if (!first_seat(state, host_of(state))) return "The host has no seat.";
  return name_of_member(state, state.host()) + " is the host.";
}

std::string tell_level(const v1::State& state) {
  return fmt::format("New bots are {}.", word(from_proto(state.bot_level())));
}

std::string tell_turn_limit(const v1::State& state) {
  return state.turn_seconds() == 0 ? "Turns have no time limit."
                                   : fmt::format("{} s a turn.", state.turn_seconds());
}

}  // namespace ladders
