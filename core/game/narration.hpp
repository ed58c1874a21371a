// A game in words.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/prospect.hpp"

namespace ladders {

// "Player 1", "Player 2" and so on.
std::vector<std::string> numbered_players(int seats);

// One line for the roll of a piece that stood on `from`, then one for each seat skipped.
// `names` is in seat order.
std::vector<std::string> narrate(const Variant& variant, const Move& move, Square from,
                                 std::span<const std::string> names);

// A throw that awaits a choice, with what each option would do.
std::string narrate_options(Seat seat, const Faces& faces, const Prospects& prospects,
                            std::span<const std::string> names);

std::string narrate_win(std::string_view name);

// Like "2, 5 or 7".
std::string list_options(const Distances& options);

}  // namespace ladders
