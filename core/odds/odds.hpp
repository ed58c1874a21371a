// Each seat's chance to win, from any position.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "core/game/move.hpp"
#include "core/odds/solve.hpp"

namespace ladders {

// A solved variant. It never changes, so threads may share one.
class Odds {
public:
  // The variant must have passed `check`.
  explicit Odds(const Variant& variant);

  // With collisions, chances are seeded estimates within 0.01, and take milliseconds or more.
  bool exact() const { return !survival_.empty(); }

  // One chance a seat. If the seat that is next owes a turn, it is skipped. The error is a sentence
  // that says why the position cannot be.
  tl::expected<std::vector<double>, std::string> win(const Position& position) const;
  // The same, but an estimate takes each roll that it plays from `budget`, and fails without them.
  tl::expected<std::vector<double>, std::string> win(const Position& position,
                                                     std::int64_t& budget) const;

  // Roughly the memory that it holds.
  std::size_t bytes() const;

private:
  std::optional<std::string> validate(const Position& position) const;

  Chain chain_;
  // By square. A position with a piece on any other has no chances.
  std::vector<bool> sure_to_finish_;
  // Empty under collisions, where chances are estimated from the chain.
  Survival survival_;
};

}  // namespace ladders
