// How much each address may still ask for.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <unordered_map>

#include "server/limits/token_bucket.hpp"

namespace ladders {

struct AddressLimits {
  TokenBucket<limits::address_requests> requests;
  TokenBucket<limits::address_wrong_codes> wrong_codes;
  TokenBucket<limits::address_wrong_tokens> wrong_tokens;
  TokenBucket<limits::address_rooms> rooms;
  TokenBucket<limits::address_games> games;
  TokenBucket<limits::address_boards> boards;
  TokenBucket<limits::address_odds> odds;
  TokenBucket<limits::address_stored_bytes> stored_bytes;
  // See pace.hpp.
  TokenBucket<limits::address_traffic> traffic;
  // Microseconds of the workers' CPU.
  TokenBucket<limits::address_work> work;

  // Of the records that it has been given and has yet to read.
  std::size_t unread_record_bytes = 0;
  // Each of its connections holds a share of this, which is how they are counted.
  const std::shared_ptr<void> connections = std::make_shared<int>();
  // Likewise each message that is being read, and is too large to be anything but a deck.
  const std::shared_ptr<void> deck_messages = std::make_shared<int>();
};

class AddressBook {
public:
  std::shared_ptr<AddressLimits> find(const std::string& address, Time now);

private:
  void forget_idle(Time now);

  // The addresses that something holds, or that have a bucket that has yet to refill.
  std::unordered_map<std::string, std::shared_ptr<AddressLimits>> by_address_;
  // When the others were last removed.
  Time forgot_at_{};
};

}  // namespace ladders
