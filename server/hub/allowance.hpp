// How much each address may still ask for.
#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <unordered_map>

#include "core/room/room.hpp"
#include "server/limits.hpp"

namespace ladders {

// A token bucket, kept as the time at which it is full again.
template <const Rate& rate>
class Budget {
public:
  bool empty(Time now) const { return full_at_ - now > (rate.burst - 1) * rate.interval; }
  bool full(Time now) const { return full_at_ <= now; }
  void spend(Time now) { full_at_ = std::max(full_at_, now) + rate.interval; }

  bool try_spend(Time now) {
    if (empty(now)) return false;
    spend(now);
    return true;
  }

private:
  Time full_at_{};
};

// Each of an address's connections holds a share of this, which is how they are counted.
struct Allowance {
  Budget<limits::address_requests> requests;
  Budget<limits::address_wrong_codes> wrong_codes;
  Budget<limits::address_rooms> rooms;
  Budget<limits::address_games> games;
  Budget<limits::address_boards> boards;
  Budget<limits::address_odds> odds;
};

class Allowances {
public:
  // Null if the address has all the connections that it may.
  std::shared_ptr<Allowance> admit(const std::string& address, Time now);

private:
  void forget_idle(Time now);

  std::unordered_map<std::string, std::shared_ptr<Allowance>> by_address_;
  Time forgot_at_{};
};

}  // namespace ladders
