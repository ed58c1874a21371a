#pragma once

#include <algorithm>

#include "core/limits.hpp"
#include "core/time.hpp"

namespace ladders {

template <const Rate& rate>
class TokenBucket {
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
  // When it will have refilled. Each token spent puts this off by one interval.
  Time full_at_{};
};

}  // namespace ladders
