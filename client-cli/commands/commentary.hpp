// What goes on in a game, in printable sentences.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/game/move.hpp"
#include "ladders/v1/room.pb.h"

namespace ladders {

using Seats = google::protobuf::RepeatedPtrField<v1::Seat>;

// In seat order. A seat without a name has its number.
std::vector<std::string> names_of(const Seats& seats);

std::string tell_beginning(std::string_view first);
std::string tell_prompt(std::string_view name);
std::string tell_rolling(std::string_view name);
std::string tell_standing(const Position& position, std::span<const std::string> names);
std::string tell_choosing(std::string_view name, bool own);
std::string tell_answering(std::string_view name);
// `Ended` is a Record or a Finished.
template <class Ended>
std::string tell_ending(const Ended& ended, std::span<const std::string> names);
// Nothing until so many games have been won. Beside its result, the score of one says nothing new.
std::optional<std::string> tell_score(std::span<const int> wins, std::span<const std::string> names,
                                      int least_games = 2);
std::optional<std::string> tell_score(const Seats& seats, int least_games = 2);

struct GestureWords {
  // On a menu, and after a name.
  const char* label;
  const char* deed;
};
GestureWords words_for(v1::Gesture gesture);
std::vector<std::string> tell_emote(const v1::Emote& emote, const v1::State& state);

}  // namespace ladders
