// Makes a client's choices as one of the server's bots would. Clients may share one, and with it
// the solved variant.
#pragma once

#include <optional>
#include <random>

#include "core/game/random.hpp"
#include "core/odds/bots.hpp"
#include "core/odds/odds.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders {

class Autopilot {
public:
  explicit Autopilot(BotLevel level = BotLevel::normal, std::uint64_t seed = std::random_device{}())
      : level_{level}, luck_{seed} {}

  // For a hard bot this takes up to seconds, which its first choice would otherwise take.
  void prepare(const Variant& variant);
  // For the state's open throw.
  int choose(const Variant& variant, const v1::State& state);
  // It knows no answer, since the server sends none. One that is spoken it takes on trust.
  v1::GiveAnswer guess(const v1::Asking& asking);

private:
  BotLevel level_;
  Random luck_;
  // The variant that was last asked about, and for a hard bot its odds, if it can be played.
  std::optional<Variant> variant_;
  std::optional<Odds> odds_;
};

}  // namespace ladders
