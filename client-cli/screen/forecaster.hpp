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
struct Outlook {
  int rolls = 0;
  std::vector<double> win;
};

class Forecaster {
public:
  Forecaster() = default;
  Forecaster(const Forecaster&) = delete;
  Forecaster& operator=(const Forecaster&) = delete;
  ~Forecaster() { stopping_ = true; }

  // Never waits: ask again until there is an answer. It has an outlook for each position, or for an
  // even spread of them if they are many, and none for a board that cannot be played.
  const std::vector<Outlook>* ask(const Variant& variant, const std::vector<Position>& positions);

private:
  std::vector<Outlook> work_out();

  // While `working_` is valid, its thread has these to itself, apart from reading.
  Variant variant_;
  std::vector<Position> positions_;
  std::shared_ptr<const Odds> odds_;

  std::vector<Outlook> answer_;
  std::atomic<bool> stopping_ = false;
  std::future<std::vector<Outlook>> working_;
};

}  // namespace ladders
