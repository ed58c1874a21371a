// Answers about boards and odds. They take real time, so each runs on a worker thread.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <tl/expected.hpp>

#include "core/boards/check.hpp"
#include "core/limits.hpp"
#include "core/odds/odds.hpp"
#include "ladders/v1/api.pb.h"
#include "ladders/v1/game.pb.h"

namespace ladders {

v1::BoardReport judge_board(const v1::BoardQuery& query);

// Remembers a bounded number of solved boards and answers. Threads may share one.
class OddsCache {
public:
  // Chances that are not exact are estimated by playing. A query that needs more rolls than this
  // is refused; the positions that it did finish are remembered.
  explicit OddsCache(std::int64_t rolls_a_query = limits::odds_rolls);
  ~OddsCache();

  tl::expected<v1::OddsReport, Problem> answer(const v1::OddsQuery& query);
  tl::expected<v1::Review, Problem> review(const v1::Record& record);
  // For a room's live odds: a rougher estimate, and nothing if even that takes too long.
  std::optional<Outlook> forecast(const Variant& variant, const Position& position);
  // So that it is remembered. False if it cannot be played.
  bool solve(const Variant& variant);
  // Null unless it is remembered. This takes no time to speak of, so the loop may ask.
  std::shared_ptr<const Odds> known(const Variant& variant);

  std::size_t boards_remembered() const;

private:
  struct Memory;
  std::int64_t rolls_a_query_;
  std::unique_ptr<Memory> memory_;
};

}  // namespace ladders
