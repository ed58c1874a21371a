#include "server/hub/spectator_count.hpp"

#include <utility>

namespace ladders {
namespace {

constexpr std::chrono::seconds update_interval{1};
// Gossip can be lost, so a count is repeated, and forgotten when it no longer is.
constexpr std::chrono::seconds repeat_interval{10};
constexpr std::chrono::seconds count_lifetime{25};

}  // namespace

void SpectatorCount::set_local(std::uint32_t count) {
  if (std::exchange(local_, count) != count) schedule_update();
}

void SpectatorCount::on_gossip(NodeId node, std::uint32_t count, bool asks, Time now) {
  std::erase_if(remote_, [&](const Remote& known) { return known.node == node; });
  if (count > 0) remote_.push_back({node, count, now});
  if (asks && is_counted_elsewhere()) gossiped_.reset();
  schedule_update();
}

std::uint32_t SpectatorCount::total_for_welcome() {
  // If the total changes back before the next update, this client must still be told.
  if (shown_ != total()) shown_.reset();
  return total();
}

SpectatorCount::Update SpectatorCount::update(Time now, const Journal& journal) {
  std::erase_if(remote_, [&](const Remote& known) {
    return now - known.heard_at > count_lifetime || !journal.alive(known.node);
  });
  Update update;
  if (gossiped_ != local_ || (local_ > 0 && now - gossiped_at_ >= repeat_interval)) {
    update.gossip = gossiped_ = local_;
    gossiped_at_ = now;
  }
  if (shown_ != total()) update.total = shown_ = total();

  updated_at_ = now;
  due_ = never;
  if (!remote_.empty()) due_ = now + repeat_interval;
  if (local_ > 0) due_ = gossiped_at_ + repeat_interval;
  return update;
}

std::uint32_t SpectatorCount::total() const {
  std::uint32_t sum = local_;
  for (const Remote& known : remote_) sum += known.count;
  return sum;
}

void SpectatorCount::schedule_update() { due_ = updated_at_ + update_interval; }

}  // namespace ladders
