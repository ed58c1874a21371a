#include "client-cli/commands/commentary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "client-cli/screen/words.hpp"
#include "core/game/narration.hpp"
#include "core/room/standings.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

// A record has no ranks, so they are worked out again.
std::string tell_time_up(const Seats& seats,
                         const google::protobuf::RepeatedField<std::uint32_t>& places,
                         std::span<const std::string> names) {
  std::string line = "Time is up.";
  if (std::ranges::none_of(seats, &v1::Seat::square)) return line;
  v1::Finished ranked;
  *ranked.mutable_seats() = seats;
  *ranked.mutable_places() = places;
  rank(ranked);
  for (std::uint32_t place = 1; place <= max_seats; ++place) {
    for (int seat = 0; seat < seats.size() && seat < std::ssize(names); ++seat) {
      if (ranked.ranks(seat) == place)
        line += fmt::format(" {} is {}.", names[seat], ordinal(place - 1));
    }
  }
  return line;
}

}  // namespace

std::vector<std::string> names_of(const Seats& seats) {
  std::vector<std::string> names = numbered_players(seats.size());
  for (std::size_t place = 0; place < names.size(); ++place) {
    std::string name = printable(seats[static_cast<int>(place)].name());
    if (!name.empty()) names[place] = std::move(name);
  }
  return names;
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

std::string tell_choosing(std::string_view name, bool own) {
  return own ? fmt::format("Choose, {}!", name) : fmt::format("{} is choosing…", name);
}

std::string tell_answering(std::string_view name) {
  return fmt::format("A question for {}…", name);
}

template <class Ended>
std::string tell_ending(const Ended& ended, std::span<const std::string> names) {
  const auto is_seat = [&](std::uint32_t seat) { return seat >= 1 && seat <= names.size(); };
  if (ended.time_up()) return tell_time_up(ended.seats(), ended.places(), names);
  if (is_seat(ended.winner())) {
    std::string line = narrate_win(names[ended.winner() - 1]);
    for (int place = 1; place < std::min(ended.places_size(), max_seats); ++place) {
      if (!is_seat(ended.places(place))) break;
      line += fmt::format(" {} is {}.", names[ended.places(place) - 1], ordinal(place));
    }
    return line;
  }
  if (ended.out_of_steps()) return fmt::format("After {} steps, nobody has won.", max_steps);
  switch (ended.ending()) {
    case v1::ENDING_ROLL_LIMIT: return fmt::format("After {} rolls, nobody has won.", max_rolls);
    case v1::ENDING_RESTARTED: return "The host has ended the game, with no winner.";
    case v1::ENDING_ABANDONED: return "Everyone has left, so the game ends with no winner.";
    default: return "The game ends with no winner.";
  }
}

template std::string tell_ending(const v1::Record&, std::span<const std::string>);
template std::string tell_ending(const v1::Finished&, std::span<const std::string>);

std::optional<std::string> tell_score(std::span<const int> wins, std::span<const std::string> names,
                                      int least_games) {
  if (std::reduce(wins.begin(), wins.end(), std::int64_t{0}) < least_games) return std::nullopt;
  std::vector<std::string> scores;
  scores.reserve(wins.size());
  for (const int won : wins) scores.push_back(fmt::format("{} {}", names[scores.size()], won));
  return fmt::format("Score: {}.", fmt::join(scores, ", "));
}

std::optional<std::string> tell_score(const Seats& seats, int least_games) {
  std::vector<int> wins;
  for (const v1::Seat& seat : seats) wins.push_back(narrow(seat.wins()));
  return tell_score(wins, names_of(seats), least_games);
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

std::vector<std::string> tell_emote(const v1::Emote& emote, const v1::State& state) {
  const std::vector<std::string> names = names_of(state.seats());
  if (emote.seat() < 1 || emote.seat() > names.size()) return {};
  return {fmt::format("{} {}", names[emote.seat() - 1], words_for(emote.gesture()).deed)};
}

}  // namespace ladders
