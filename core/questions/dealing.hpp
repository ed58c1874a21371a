// Which question a seat meets next, and how it is put. Rooms and offline games share this.
#pragma once

#include <cstdint>

#include "core/game/snakes_and_ladders.hpp"
#include "ladders/v1/journal.pb.h"

namespace ladders {

// The place in a deck of `size` of the seat's next question. It meets none twice before it has met
// them all, but for those that it got wrong. Each `key` gives the deck another order.
int deal(v1::Progress& progress, int size, std::uint64_t key);
// It comes back a few questions later.
void bring_back(v1::Progress& progress, int item);

// Without its seat and throw. `luck` shuffles the answers, and must not be the game's dice.
v1::Asking pose(const v1::Question& question, const Die& luck);

}  // namespace ladders
