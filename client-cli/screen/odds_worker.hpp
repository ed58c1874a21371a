// Works out chances on another thread, so that neither drawing nor the network waits for them.
#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <optional>
#include <vector>

#include "core/game/move.hpp"

namespace ladders {

class Odds;

// Each seat's chance to win from a position.
struct Forecast {
  int rolls = 0;
  std::vector<double> win;
  bool exact = true;
};

class OddsWorker {
public:
  OddsWorker() = default;
  OddsWorker(const OddsWorker&) = delete;
  OddsWorker& operator=(const OddsWorker&) = delete;
  ~OddsWorker() { stopping_ = true; }

  // Never waits: ask again until there is an answer. It has a forecast for each position, or for an
  // even spread of them if they are many, and none for a board that cannot be played.
  const std::vector<Forecast>* ask(const Variant& variant, const std::vector<Position>& positions);

private:
  std::vector<Forecast> work_out();

  // The latest question, and its solved variant. Only the thread may write while it is running.
  Variant variant_;
  std::vector<Position> positions_;
  std::shared_ptr<const Odds> odds_;

  // For `variant_` and `positions_`, once the thread has finished.
  std::vector<Forecast> answer_;
  // Tells the thread to give up.
  std::atomic<bool> stopping_ = false;
  // Valid from starting the thread until its answer is taken.
  std::future<std::vector<Forecast>> working_;
};

}  // namespace ladders
