#include "client-cli/load/tally.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string_view>

namespace ladders::load {
namespace {

constexpr Milliseconds first_bucket{0.001};
constexpr double bucket_growth = 1.01;

// In the order of `Fault`.
constexpr std::array<std::string_view, fault_kinds> fault_names{
    "gaps", "forks", "refusals", "disconnections", "stalls", "bad_messages"};

double ratio(std::uint64_t count, double per) {
  return per > 0 ? static_cast<double>(count) / per : 0;
}

double per_delivery(std::uint64_t count, const Tally& tally) {
  return ratio(count, static_cast<double>(tally.deliveries));
}

// A figure that nothing was measured for is null, where a zero would look like a result.
std::string json_number(bool measured, double value) {
  return measured ? fmt::format("{:.3f}", value) : "null";
}

}  // namespace

void Latencies::add(Milliseconds latency) {
  const double steps = std::log(std::max(latency / first_bucket, 1.0)) / std::log(bucket_growth);
  ++buckets_[std::min(static_cast<std::size_t>(std::ceil(steps)), buckets_.size() - 1)];
  ++count_;
  max_ = std::max(max_, latency);
}

Milliseconds Latencies::quantile(double share) const {
  const auto rank = static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(count_)));
  std::uint64_t seen = 0;
  for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
    seen += buckets_[bucket];
    if (seen >= rank) return std::min(first_bucket * std::pow(bucket_growth, bucket), max_);
  }
  return max_;
}

std::uint64_t Tally::errors() const {
  return std::accumulate(faults.begin(), faults.end(), std::uint64_t{0});
}

std::string text_report(const LoadOptions& options, const Tally& tally) {
  std::string text =
      fmt::format("Rooms        {}, with {} connections\n", options.rooms, connections(options));
  text += fmt::format("Moves        {} in {:.1f} s: {:.0f} a second\n", tally.moves, tally.seconds,
                      ratio(tally.moves, tally.seconds));
  text += fmt::format("Games ended  {}\n", tally.games);
  if (options.churn) text += fmt::format("Abandoned    {} rooms\n", tally.rooms_abandoned);
  if (!tally.latencies.empty()) {
    text += fmt::format(
        "Latency      p50 {:.2f} ms, p99 {:.2f} ms, max {:.2f} ms, from {} to its "
        "last recipient\n",
        tally.latencies.quantile(0.5).count(), tally.latencies.quantile(0.99).count(),
        tally.latencies.max().count(), options.rate > 0 ? "when a roll was due" : "a roll");
  }
  if (tally.deliveries > 0) {
    text += fmt::format(
        "Bytes        {:.1f} a move a client, with framing; {:.1f} of them are the move itself\n",
        per_delivery(tally.bytes, tally), per_delivery(tally.move_bytes, tally));
  }
  if (options.wants_odds() && tally.deliveries > 0) {
    text += fmt::format("Odds         with {:.1f}% of the moves\n",
                        100 * per_delivery(tally.odds, tally));
  }
  if (options.as_page) {
    text +=
        fmt::format("Records      {} fetched, {} refused\n", tally.records, tally.records_refused);
  }
  text += fmt::format("Errors       {}", tally.errors());
  for (std::size_t kind = 0; kind < fault_kinds; ++kind) {
    if (tally.faults[kind] > 0)
      text += fmt::format("; {}: {}", fault_names[kind], tally.faults[kind]);
  }
  return text + '\n';
}

std::string json_report(const LoadOptions& options, const Tally& tally) {
  const bool timed = !tally.latencies.empty();
  const bool delivered = tally.deliveries > 0;
  const std::chrono::duration<double> started_at = tally.started_at.time_since_epoch();

  std::string json;
  const auto add = [&json](std::string_view key, const auto& value) {
    json += fmt::format("{}\"{}\":{}", json.empty() ? '{' : ',', key, value);
  };
  add("rooms", options.rooms);
  add("connections", connections(options));
  add("started_at", fmt::format("{:.6f}", started_at.count()));
  add("seconds", fmt::format("{:.6f}", tally.seconds));
  add("moves", tally.moves);
  add("moves_per_second", json_number(tally.seconds > 0, ratio(tally.moves, tally.seconds)));
  add("games", tally.games);
  add("rooms_abandoned", tally.rooms_abandoned);
  add("p50_ms", json_number(timed, tally.latencies.quantile(0.5).count()));
  add("p99_ms", json_number(timed, tally.latencies.quantile(0.99).count()));
  add("max_ms", json_number(timed, tally.latencies.max().count()));
  add("bytes_per_move", json_number(delivered, per_delivery(tally.bytes, tally)));
  add("move_frame_bytes", json_number(delivered, per_delivery(tally.move_bytes, tally)));
  add("odds_per_move", json_number(delivered, per_delivery(tally.odds, tally)));
  add("records", tally.records);
  add("records_refused", tally.records_refused);
  add("errors", tally.errors());
  for (std::size_t kind = 0; kind < fault_kinds; ++kind) add(fault_names[kind], tally.faults[kind]);
  return json + "}\n";
}

}  // namespace ladders::load
