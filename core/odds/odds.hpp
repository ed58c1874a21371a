// Each seat's chance to win from any position, and the choices of a hard bot, which they assume.
#pragma once

#include <cstddef>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "core/game/move.hpp"
#include "core/odds/estimate.hpp"
#include "core/odds/solve.hpp"
#include "core/sentence.hpp"

namespace ladders {

struct Outlook {
  // One chance a seat.
  std::vector<double> win;
  bool exact = false;
};

// A solved variant. It never changes, so threads may share one.
class Odds {
public:
  // The variant must have passed `check`.
  explicit Odds(const Variant& variant);

  const SnakesAndLadders& game() const { return game_; }

  // If not, chances are seeded estimates, and take up to milliseconds or more.
  bool exact(std::size_t seats) const;
  // A position takes a few microseconds.
  bool is_quick(std::size_t seats) const;

  // One chance a seat. If the seat that is next owes a turn, it is skipped. The error is a sentence
  // that says why the position cannot be.
  tl::expected<std::vector<double>, Sentence> win(const Position& position) const;
  // The same, but an estimate fails if it needs more rolls than the effort has left.
  tl::expected<std::vector<double>, Sentence> win(const Position& position, Effort& effort) const;

  // These two are quick. The throw must offer a choice.
  int best_option(const Position& position, const Faces& faces) const;
  // How much better the best option's outlook is than this one's: see `Strategy::outlook`.
  double regret(const Position& position, const Faces& faces, int distance) const;

  // Roughly the memory that it holds.
  std::size_t bytes() const;

private:
  std::optional<Sentence> validate(const Position& position) const;

  SnakesAndLadders game_;
  Chain chain_;
  // By state. A position with a piece on any other has no chances.
  std::vector<bool> sure_to_finish_;
  // As if there were no collisions. With them it is left empty if it would be long, and with a
  // choice always.
  Survival survival_;
  // Only with a choice.
  std::optional<Strategy> strategy_;
};

}  // namespace ladders
