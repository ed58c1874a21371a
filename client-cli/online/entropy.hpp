// Values that nobody can guess.
#pragma once

#include <openssl/rand.h>

#include <string>

#include "core/game/fair_dice.hpp"
#include "core/invariant.hpp"

namespace ladders {

inline std::string random_bytes(int count) {
  std::string bytes(static_cast<std::size_t>(count), '\0');
  invariant(RAND_bytes(reinterpret_cast<unsigned char*>(bytes.data()), count) == 1,
            "the system has random bytes to give");
  return bytes;
}

inline std::string random_token() { return hex(random_bytes(16)); }

}  // namespace ladders
