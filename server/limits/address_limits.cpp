#include "server/limits/address_limits.hpp"

namespace ladders {

std::shared_ptr<AddressLimits> AddressBook::find(const std::string& address, Time now) {
  if (now - forgot_at_ > std::chrono::minutes{1}) forget_idle(now);
  std::shared_ptr<AddressLimits>& known = by_address_[address];
  if (!known) known = std::make_shared<AddressLimits>();
  return known;
}

void AddressBook::forget_idle(Time now) {
  forgot_at_ = now;
  std::erase_if(by_address_, [&](const auto& known) {
    const AddressLimits& left = *known.second;
    return known.second.use_count() == 1 && left.requests.full(now) && left.wrong_codes.full(now) &&
           left.wrong_tokens.full(now) && left.rooms.full(now) && left.games.full(now) &&
           left.boards.full(now) && left.odds.full(now) && left.stored_bytes.full(now) &&
           left.traffic.full(now) && left.work.full(now);
  });
}

}  // namespace ladders
