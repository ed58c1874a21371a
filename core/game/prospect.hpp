// What each option of a throw would do.
#pragma once

#include "core/game/snakes_and_ladders.hpp"

namespace ladders {

struct Prospect {
  int distance = 0;
  // Where the piece first comes down, before any snake or ladder, and where it ends.
  Square lands{};
  Square ends{};
  boost::container::static_vector<Seat, max_seats> bumps;
  bool rolls_again = false;
  bool owes_turn = false;
};

using Prospects = boost::container::static_vector<Prospect, Distances::static_capacity>;

// One for each option, in their order.
Prospects prospects_of(const SnakesAndLadders& game, const Position& position, const Faces& faces);

// The one that ends furthest on; of equals, the longest. There must be one.
Prospect furthest(const Prospects& prospects);

}  // namespace ladders
