// Answers about boards and odds. They take real time, so each runs on a worker thread.
#pragma once

#include <memory>
#include <tl/expected.hpp>

#include "core/boards/check.hpp"
#include "ladders/v1/api.pb.h"

namespace ladders {

v1::BoardReport judge_board(const v1::BoardQuery& query);

// Remembers a bounded number of solved boards and answers. For one thread at a time.
class Oddsmaker {
public:
  Oddsmaker();
  ~Oddsmaker();

  tl::expected<v1::OddsReport, Problem> answer(const v1::OddsQuery& query);

private:
  struct Memory;
  std::unique_ptr<Memory> memory_;
};

}  // namespace ladders
