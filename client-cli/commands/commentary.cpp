#include "client-cli/commands/commentary.hpp"

#include <fmt/core.h>

#include "client-cli/screen/words.hpp"
#include "core/game/narration.hpp"
#include "core/room/state.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

using Lines = std::vector<std::string>;

std::string name_of(const v1::Seat& seat, int index) {
  const std::string name = printable(seat.name());
  return name.empty() ? fmt::format("Player {}", index + 1) : name;
}

// Empty if the change is not worth a line.
std::string tell_seat(const v1::Seat& was, const v1::Seat& is, int index) {
  const std::string name = name_of(is, index);
  if (is_empty(is)) return is_empty(was) ? "" : name_of(was, index) + " has left.";
  if (is_empty(was)) return fmt::format("{} takes seat {}.", name, index + 1);
  if (is.member() != was.member()) {
    if (is_server_bot(is)) return name_of(was, index) + " has left, and a bot takes over.";
    return fmt::format("{} takes over seat {}.", name, index + 1);
  }
  if (is.covered() && !was.covered()) return fmt::format("A bot rolls until {} is back.", name);
  if (is.away() != was.away()) return name + (is.away() ? " is away." : " is back.");
  return "";
}

Lines tell_seating(const v1::State& before, const v1::State& after) {
  Lines lines;
  bool host_told = after.host() == before.host() || after.host() == 0;
  for (int index = 0; index < after.seats_size(); ++index) {
    const v1::Seat& seat = after.seats(index);
    const v1::Seat was = index < before.seats_size() ? before.seats(index) : v1::Seat{};
    if (std::string line = tell_seat(was, seat, index); !line.empty()) lines.push_back(line);
    if (seat.member() == after.host() && !std::exchange(host_told, true)) {
      lines.push_back(name_of(seat, index) + " is the host.");
    }
  }
  if (after.closed() != before.closed()) {
    lines.push_back(
        fmt::format("The room is {} to newcomers.", after.closed() ? "closed" : "open"));
  }
  return lines;
}

Lines tell_move(const v1::Move& sent, const v1::State& before) {
  const auto move = from_proto(sent);
  if (!move) return {};
  const Square from = position_of(before).pieces[index(move->seat)].square;
  return narrate(*move, from, names_of(before.seats()));
}

std::string tell_finish(const v1::State& state) {
  return tell_ending(state.finished().winner(), state.finished().ending(), names_of(state.seats()));
}

}  // namespace

std::vector<std::string> names_of(const Seats& seats) {
  std::vector<std::string> names;
  for (int index = 0; const v1::Seat& seat : seats) names.push_back(name_of(seat, index++));
  return names;
}

Lines tell_delta(const v1::Delta& delta, const v1::State& before, const v1::State& after) {
  switch (delta.event_case()) {
    case v1::Delta::kMove: return tell_move(delta.move(), before);
    case v1::Delta::kOpened: return {"The lobby is open for a new game."};
    case v1::Delta::kConfigured: return {"The host has changed the game."};
    case v1::Delta::kSeated:
    case v1::Delta::kLocked: return tell_seating(before, after);
    case v1::Delta::kStarted: return {tell_beginning(names_of(after.seats())[after.first() - 1])};
    case v1::Delta::kPaused: return {after.paused() ? "The game is paused." : "The game goes on."};
    case v1::Delta::kFinished: return {tell_finish(after)};
    default: return {};
  }
}

Lines tell_snapshot(const v1::State& before, const v1::State& after) {
  Lines lines = tell_seating(before, after);
  if (after.rolls() > 0 && after.turn() != before.turn()) {
    lines.push_back(tell_standing(position_of(after), names_of(after.seats())));
  }
  const bool knew = before.has_finished() && before.commitment() == after.commitment();
  if (after.has_finished() && !knew) lines.push_back(tell_finish(after));
  return lines;
}

std::string tell_beginning(std::string_view first) {
  return fmt::format("The game begins. {} goes first.", first);
}

std::string tell_prompt(std::string_view name) { return fmt::format("Your turn, {}!", name); }

std::string tell_rolling(std::string_view name) { return fmt::format("{} is rolling…", name); }

std::string tell_standing(const Position& position, std::span<const std::string> names) {
  std::string line = fmt::format("After {}:", counted(position.rolls, "roll"));
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    line += fmt::format("{} {} is on {}", seat > 0 ? "," : "", names[seat],
                        number(position.pieces[seat].square));
  }
  return line + '.';
}

std::string tell_ending(std::uint32_t winner, v1::Ending ending,
                        std::span<const std::string> names) {
  if (winner >= 1 && winner <= names.size()) return narrate_win(names[winner - 1]);
  switch (ending) {
    case v1::ENDING_ROLL_LIMIT: return fmt::format("After {} rolls, nobody has won.", max_rolls);
    case v1::ENDING_RESTARTED: return "The host has ended the game, with no winner.";
    case v1::ENDING_ABANDONED: return "Everyone has left, so the game ends with no winner.";
    default: return "The game ends with no winner.";
  }
}

GestureWords words_for(v1::Gesture gesture) {
  switch (gesture) {
    case v1::GESTURE_WAVE: return {"wave", "waves."};
    case v1::GESTURE_CLAP: return {"clap", "claps."};
    case v1::GESTURE_LAUGH: return {"laugh", "laughs."};
    case v1::GESTURE_WOW: return {"wow", "says wow!"};
    case v1::GESTURE_CRY: return {"cry", "cries."};
    case v1::GESTURE_LUCK: return {"luck", "says good luck!"};
    default: return {"gesture", "makes a gesture."};
  }
}

Lines tell_emote(const v1::Emote& emote, const v1::State& state) {
  const Lines names = names_of(state.seats());
  if (emote.seat() < 1 || emote.seat() > names.size()) return {};
  return {fmt::format("{} {}", names[emote.seat() - 1], words_for(emote.gesture()).deed)};
}

}  // namespace ladders
