#include "client-cli/online/autopilot.hpp"

#include <algorithm>

#include "core/room/state.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

bool is_open_choice(const SnakesAndLadders& game, const Position& position, const Faces& faces) {
  const auto on_board = [&](const Piece& piece) {
    return piece.square >= start_square && piece.square <= game.last();
  };
  return std::ranges::all_of(position.pieces, on_board) && !game.over(position) &&
         std::ranges::count(position.places, position.next) == 0 &&
         std::ranges::max(faces) <= game.rules().dice.sides &&
         !game.options(position, faces).empty();
}

}  // namespace

void Autopilot::prepare(const Variant& variant) {
  if (level_ != BotLevel::hard || variant == variant_) return;
  variant_ = variant;
  odds_.reset();
  if (variant.rules.choice && !check(variant)) odds_.emplace(variant);
}

// The server's prospects serve the lesser levels, and a position that the rules cannot reach.
int Autopilot::choose(const Variant& variant, const v1::State& state) {
  const Prospects prospects = from_proto(state.rolled());
  if (prospects.empty()) return 0;
  if (level_ == BotLevel::easy) {
    return prospects[luck_(static_cast<int>(prospects.size())) - 1].distance;
  }
  prepare(variant);
  const Position position = position_of(state);
  const std::optional<Faces> faces = open_throw(state);
  if (odds_ && faces && is_open_choice(odds_->game(), position, *faces)) {
    return odds_->best_option(position, *faces);
  }
  return furthest(prospects).distance;
}

v1::GiveAnswer Autopilot::guess(const v1::Asking& asking) {
  v1::GiveAnswer answer;
  if (asking.spoken()) answer.set_judged(v1::ANSWER_RIGHT);
  if (!asking.answers().empty()) answer.set_text(asking.answers(luck_(asking.answers_size()) - 1));
  return answer;
}

}  // namespace ladders
