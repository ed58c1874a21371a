#pragma once

#include "core/game/random.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders {

// Anything that a client might ask from inside a room in this state, whether it may or not.
v1::ClientMessage random_request(Random& random, const v1::State& state);

// The roll that the state awaits, or any of the choices.
v1::ClientMessage random_play(Random& random, const v1::State& state);
// A few questions, of each kind. `random_play` gets about half of them right.
v1::Questions random_deck(Random& random);

}  // namespace ladders
