#include "client-cli/screen/words.hpp"

#include <fmt/core.h>

#include "core/boards/settings.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

std::string throw_for(Trigger trigger, Dice dice) {
  if (trigger == Trigger::doubles) return "doubles";
  return fmt::format("{}{}s", dice.count > 1 ? "all " : "", dice.sides);
}

}  // namespace

std::string title_of(const Board& board) {
  const std::string name = printable(board.name);
  return fmt::format("{} ({}x{})", name.empty() ? "Board" : name, board.columns, board.rows);
}

std::string summary_of(const Rules& rules) {
  std::string text = word(rules.dice);
  switch (rules.overshoot) {
    case Overshoot::stay: text += "; exact roll to finish"; break;
    case Overshoot::bounce: text += "; bounce back from the end"; break;
    case Overshoot::win: text += "; pass the end to win"; break;
  }
  if (rules.extra_turn != Trigger::never) {
    text += fmt::format("; {} roll again", throw_for(rules.extra_turn, rules.dice));
  }
  if (rules.double_move != Trigger::never) {
    text += fmt::format("; {} move twice", throw_for(rules.double_move, rules.dice));
  }
  if (rules.collisions) text += "; land on a piece to send it back";
  if (rules.first_player == FirstPlayer::roulette) text += "; anyone may go first";
  return text + '.';
}

std::string counted(long long count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

}  // namespace ladders
