#include "core/game/prospect.hpp"

#include <algorithm>
#include <ranges>

namespace ladders {

Prospects prospects_of(const SnakesAndLadders& game, const Position& position, const Faces& faces) {
  Prospects prospects;
  for (const int distance : game.options(position, faces)) {
    Position after = position;
    const Move move = game.move(after, faces, distance);
    Prospect prospect{.distance = distance,
                      .lands = move.steps.front().square,
                      .ends = after.pieces[index(move.seat)].square,
                      .rolls_again = move.rolls_again(),
                      .owes_turn = move.steps.back().kind == Step::Kind::miss};
    for (const Step& step : move.steps) {
      if (step.kind == Step::Kind::bump) prospect.bumps.push_back(step.bumped);
    }
    prospects.push_back(prospect);
  }
  return prospects;
}

Prospect furthest(const Prospects& prospects) {
  return std::ranges::max(std::views::reverse(prospects), {}, &Prospect::ends);
}

}  // namespace ladders
