// How much each address may still ask for.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "server/limits/token_bucket.hpp"

namespace ladders {

// Each of an address's connections holds a share of this, which is how they are counted.
struct AddressLimits {
  TokenBucket<limits::address_requests> requests;
  TokenBucket<limits::address_wrong_codes> wrong_codes;
  TokenBucket<limits::address_rooms> rooms;
  TokenBucket<limits::address_games> games;
  TokenBucket<limits::address_boards> boards;
  TokenBucket<limits::address_odds> odds;
};

class AddressBook {
public:
  // A share for one more connection. Null if the address has all the connections that it may.
  std::shared_ptr<AddressLimits> share(const std::string& address, Time now);

private:
  void forget_idle(Time now);

  // The addresses that have a connection, or a bucket that has yet to refill.
  std::unordered_map<std::string, std::shared_ptr<AddressLimits>> by_address_;
  // When the others were last removed.
  Time forgot_at_{};
};

}  // namespace ladders
