// Dice that players can check. The server commits to a secret before the players contribute, and
// every draw follows from both, so neither side can choose the rolls. All strings here are bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace ladders {

inline constexpr std::size_t secret_bytes = 32;
inline constexpr std::size_t stir_bytes = 16;
inline constexpr std::uint32_t roulette_draw = 0;

std::string sha256(std::string_view bytes);
std::string hex(std::string_view bytes);

// The name of a game in links: the first 16 bytes of its commitment, in hex.
std::string game_id(std::string_view commitment);
// In either case.
bool is_game_id(std::string_view text);

// Draw number `k`, from 1 to `outcomes`. `stirs` is the contributions joined in seat order.
// Draw 0 is the roulette, and the dice take 1, 2, 3 and so on.
int draw(std::string_view secret, std::string_view stirs, std::uint32_t k, int outcomes);

}  // namespace ladders
