#include "server/hub/allowance.hpp"

#include <utility>

namespace ladders {

std::shared_ptr<Allowance> Allowances::admit(const std::string& address, Time now) {
  if (now - forgot_at_ > std::chrono::minutes{1}) forget_idle(now);
  std::shared_ptr<Allowance>& allowance = by_address_[address];
  if (!allowance) allowance = std::make_shared<Allowance>();
  const auto connections = allowance.use_count() - 1;
  return std::cmp_less(connections, limits::address_connections) ? allowance : nullptr;
}

void Allowances::forget_idle(Time now) {
  forgot_at_ = now;
  std::erase_if(by_address_, [&](const auto& known) {
    const Allowance& left = *known.second;
    return known.second.use_count() == 1 && left.requests.full(now) && left.wrong_codes.full(now) &&
           left.rooms.full(now) && left.games.full(now) && left.boards.full(now) &&
           left.odds.full(now);
  });
}

}  // namespace ladders
