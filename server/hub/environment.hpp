// What the hub takes from its surroundings, so that a simulation can stand in for them.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "core/boards/check.hpp"
#include "core/time.hpp"

namespace ladders {

class Environment {
public:
  virtual ~Environment() = default;

  // Close to Unix time, and never going back.
  virtual Time now() const = 0;
  virtual std::string random(std::size_t bytes) = 0;
  // Calls `Hub::wake` then, in place of any earlier arrangement.
  virtual void wake_at(Time time) = 0;
  // Runs `check` off the loop, and answers on it later. False if too many are waiting.
  virtual bool check(Variant variant, std::function<void(std::optional<Problem>)> answer) = 0;
};

}  // namespace ladders
