// Makes boards that look good and can be played. One seed gives one board on every platform.
#pragma once

#include <cstdint>
#include <optional>
#include <tl/expected.hpp>

#include "core/boards/check.hpp"
#include "core/game/variant.hpp"

namespace ladders {

// Puts snakes and ladders on a board with the grid and rules of `blank`, such as
// `with_settings({}, settings)`. The result has passed `check`. With `rolls`, a lone piece's mean
// is within 10% of that, or the problem says how near it came.
tl::expected<Variant, Problem> generate(const Variant& blank, std::uint64_t seed,
                                        std::optional<int> rolls = std::nullopt);

}  // namespace ladders
