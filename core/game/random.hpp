// Random numbers that one seed repeats on every platform, which the standard library's
// distributions do not promise. They are not for secrets.
#pragma once

#include <cstdint>

namespace ladders {

// SplitMix64.
class Random {
public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    std::uint64_t x = state_ += 0x9e3779b97f4a7c15;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  }

  // Both ends are included.
  int between(int low, int high) {
    return low + static_cast<int>(bits() % static_cast<std::uint64_t>(high - low + 1));
  }

  // It serves as a Die.
  int operator()(int sides) { return between(1, sides); }

private:
  std::uint64_t state_;
};

}  // namespace ladders
