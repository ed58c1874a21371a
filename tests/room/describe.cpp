#include "tests/room/describe.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/game/fair_dice.hpp"
#include "core/room/state.hpp"
#include "core/text.hpp"
#include "core/wire/json.hpp"

namespace ladders {
namespace {

// ERROR_CODE_ROOM_FULL is "room_full".
std::string word(const std::string& name, std::string_view prefix) {
  return lower_case(name.substr(prefix.size()));
}

std::string when(bool holds, const std::string& text) { return holds ? " " + text : ""; }

std::string unless_zero(const char* label, std::uint32_t number) {
  return when(number != 0, label + std::to_string(number));
}

std::string seats_of(const google::protobuf::RepeatedPtrField<v1::Seat>& seats) {
  std::string line;
  for (const v1::Seat& seat : seats) {
    const std::string looks = word(v1::Colour_Name(seat.colour()), "COLOUR_") + " " +
                              word(v1::Piece_Name(seat.piece()), "PIECE_");
    line += is_empty(seat)
                ? " []"
                : " [" + seat.name() + unless_zero("#", seat.member()) + when(seat.bot(), "bot") +
                      when(seat.left(), "left") +
                      when(seat.level() != 0, word(v1::BotLevel_Name(seat.level()), "BOT_LEVEL_")) +
                      unless_zero("wins ", seat.wins()) + " " + looks +
                      unless_zero("on ", seat.square()) + when(seat.away(), "away") +
                      when(seat.covered(), "covered") + "]";
  }
  return line;
}

std::string describe(const v1::Round& round) {
  return fmt::format(" round {} {}", round.number(),
                     word(v1::Phase_Name(round.phase()), "PHASE_")) +
         when(round.paused(), "paused") + unless_zero("ms left ", round.left_ms()) +
         when(round.ends_at_ms() != 0, "timed");
}

std::string describe(const v1::Table& table) {
  std::string line = fmt::format("table {}", table.number()) + describe(table.round());
  for (const v1::Standing& standing : table.standings()) {
    std::string places;
    for (const v1::Placing& each : standing.placings()) places += unless_zero("", each.place());
    line += when(!places.empty(),
                 "(" + standing.name() + when(standing.seat() == 0, "left") + places + ")");
  }
  return line;
}

std::string describe(const v1::GroupState& state) {
  return "group" + describe(state.round()) + unless_zero("tables ", state.rooms_size()) +
         when(state.closed(), "closed");
}

// Of a State or a Seated.
std::string seating_of(const auto& room) {
  std::string members;
  for (const v1::Removal& removal : room.removed()) {
    members += fmt::format(" removed {} #{}", removal.name(), removal.member());
  }
  for (const std::uint32_t member : room.rematch()) members += unless_zero("rematch #", member);
  return seats_of(room.seats()) + unless_zero("host #", room.host()) +
         when(room.host_away(), "away") + unless_zero("limit ", room.turn_seconds()) +
         when(room.closed(), "closed") + when(room.asleep(), "asleep") +
         when(room.given_names(), "given-names") + members +
         when(room.has_table(), describe(room.table()));
}

std::string board_of(const v1::Board& board) {
  return fmt::format(" {}x{}{}{}", board.columns(), board.rows(),
                     when(!board.name().empty(), '"' + board.name() + '"'),
                     when(!board.description().empty(), "described"));
}

std::string describe(const v1::Delta& delta) {
  switch (delta.event_case()) {
    case v1::Delta::kMove: return "move " + to_json(delta.move());
    case v1::Delta::kRolled: return "rolled " + to_json(delta.rolled());
    case v1::Delta::kAsked: return "asked " + to_json(delta.asked());
    case v1::Delta::kOpened: return "opened " + hex(delta.opened().commitment()).substr(0, 6);
    case v1::Delta::kConfigured:
      return "configured" + board_of(delta.configured().board()) +
             unless_zero("revision ", delta.configured().revision());
    case v1::Delta::kSeated:
      return "seated" + seating_of(delta.seated()) +
             when(delta.seated().fresh_clock(), "fresh-clock");
    case v1::Delta::kLocked: return "locked" + seats_of(delta.locked().seats());
    case v1::Delta::kStirred: return fmt::format("stirred by seat {}", delta.stirred().seat());
    case v1::Delta::kStarted:
      return fmt::format("started with seat {}{}", delta.started().first(),
                         unless_zero("stirs ", delta.started().stirs_size()));
    case v1::Delta::kPaused: return delta.paused().paused() ? "paused" : "unpaused";
    default:
      return fmt::format(
          "finished {}{}, revealing the secret of {}",
          word(v1::Ending_Name(delta.finished().ending()), "ENDING_"),
          unless_zero("by seat ", delta.finished().winner()) +
              when(!delta.finished().places().empty(),
                   fmt::format("with places {}", fmt::join(delta.finished().places(), " "))) +
              when(delta.finished().time_up(), "time-up") +
              when(!delta.finished().ranks().empty(),
                   fmt::format("ranked {}", fmt::join(delta.finished().ranks(), " "))),
          hex(sha256(delta.finished().secret())).substr(0, 6));
  }
}

std::string describe(const v1::Welcome& welcome) {
  const v1::State& state = welcome.state();
  std::string recent;
  for (const v1::PastMove& past : welcome.recent()) {
    const v1::Seat& mover = past.seats(static_cast<int>(past.move().seat()) - 1);
    recent += fmt::format(" ({} from {}{})", mover.name(), mover.square(),
                          when(mover.covered(), "covered"));
  }
  const v1::Finished& end = state.finished();
  const std::string winner =
      end.winner() != 0 ? " won by " + end.seats(static_cast<int>(end.winner()) - 1).name() : "";
  return fmt::format("welcome{} at {}: {}", unless_zero("#", welcome.member()), welcome.seq(),
                     word(v1::Phase_Name(state.phase()), "PHASE_")) +
         board_of(state.board()) + seating_of(state) + unless_zero("next ", state.next()) +
         unless_zero("revision ", state.revision()) +
         when(state.has_rolled(),
              fmt::format("options {}", fmt::join(state.rolled().options(), " "))) +
         when(state.paused(), "paused") + unless_zero("ms left ", state.remaining_ms()) + winner +
         recent;
}

}  // namespace

std::string describe(const v1::ServerMessage& message) {
  const std::string id = unless_zero("for id ", message.id());
  switch (message.kind_case()) {
    case v1::ServerMessage::kDelta:
      return fmt::format("{} {}", message.delta().seq(), describe(message.delta()));
    case v1::ServerMessage::kWelcome: return describe(message.welcome()) + id;
    case v1::ServerMessage::kGroup:
      return describe(message.group().state()) + when(!message.group().token().empty(), "to host") +
             id;
    case v1::ServerMessage::kGroupState: return describe(message.group_state());
    case v1::ServerMessage::kGroupRoom:
      return fmt::format("room at {}:", message.group_room().seq()) +
             seating_of(message.group_room().state());
    case v1::ServerMessage::kOk: return "ok" + id;
    case v1::ServerMessage::kError:
      return fmt::format("{}{}: {}",
                         word(v1::ErrorCode_Name(message.error().code()), "ERROR_CODE_"), id,
                         message.error().message());
    default: return to_json(message);
  }
}

}  // namespace ladders
