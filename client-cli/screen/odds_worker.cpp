#include "client-cli/screen/odds_worker.hpp"

#include <algorithm>

#include "core/boards/check.hpp"
#include "core/odds/odds.hpp"

namespace ladders {
namespace {

constexpr std::size_t most_exact_forecasts = 1000;
constexpr std::size_t most_estimates = 48;

}  // namespace

const std::vector<Forecast>* OddsWorker::ask(const Variant& variant,
                                             const std::vector<Position>& positions) {
  if (working_.valid()) {
    if (working_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return nullptr;
    answer_ = working_.get();
  }
  if (variant == variant_ && positions == positions_) return &answer_;
  if (variant != variant_) odds_.reset();
  variant_ = variant;
  positions_ = positions;
  working_ = std::async(std::launch::async, &OddsWorker::work_out, this);
  return nullptr;
}

std::vector<Forecast> OddsWorker::work_out() {
  if (!odds_) {
    if (check(variant_)) return {};
    odds_ = std::make_shared<const Odds>(variant_);
  }
  const bool exact = odds_->exact(positions_.front().pieces.size());
  const std::size_t count =
      std::min(positions_.size(), exact ? most_exact_forecasts : most_estimates);
  // With a choice, a close estimate takes a fifth of a second.
  Effort effort;
  if (variant_.rules.choice) effort.standard_error = rough_error;
  std::vector<Forecast> forecasts;
  for (std::size_t n = 0; n < count && !stopping_; ++n) {
    const Position& position = positions_[n == 0 ? 0 : n * (positions_.size() - 1) / (count - 1)];
    if (auto win = odds_->win(position, effort)) {
      forecasts.push_back({position.rolls, std::move(*win), exact});
    }
  }
  return forecasts;
}

}  // namespace ladders
