// What the hub takes from its surroundings, so that a simulation can stand in for them.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <tl/expected.hpp>

#include "core/boards/check.hpp"
#include "core/odds/odds.hpp"
#include "core/time.hpp"
#include "server/limits/asker.hpp"

namespace ladders {

class Environment {
public:
  virtual ~Environment() = default;

  // Close to Unix time, and never going back.
  virtual Time now() const = 0;
  virtual std::string random(std::size_t bytes) = 0;
  // Calls `Hub::wake` then, in place of any earlier arrangement.
  virtual void wake_at(Time time) = 0;
  // Runs `check` off the loop in the asker's turn, and answers on the loop later.
  using Checked = tl::expected<std::optional<Problem>, Shed>;
  virtual void check(Variant variant, Asker asker, std::function<void(Checked)> answer) = 0;

  // Null unless the variant has been solved, and is still remembered.
  virtual std::shared_ptr<const Odds> known_odds(const Variant& variant) = 0;
  // Solves it off the loop, as `check` does, for `known_odds` to find. False if that is shed.
  virtual void solve(Variant variant, Asker asker, std::function<void(bool)> answer) = 0;
  // Likewise, works out each seat's chance. There are none if that is shed.
  virtual void forecast(Variant variant, Position position, Asker asker,
                        std::function<void(std::optional<Outlook>)> answer) = 0;
};

}  // namespace ladders
