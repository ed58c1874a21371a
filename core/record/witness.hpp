// What a client saw of one game for itself. The game's record must later agree with it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ladders/v1/room.pb.h"

namespace ladders {

// Whatever the client did not see is left empty, or 0.
struct Witness {
  // How the game ended, as the server announced it.
  struct End {
    std::string secret;
    // 0 for no winner.
    std::uint32_t winner = 0;
    std::uint32_t rolls = 0;
  };

  // As published before the client contributed.
  std::string commitment;
  // The 16 bytes that the client sent.
  std::string contribution;
  // The seats as they were locked, which show who was entitled to contribute.
  std::vector<v1::Seat> seats;
  // These three are fixed once the lobby closes.
  int seat_count = 0;
  std::optional<v1::Board> board;
  std::optional<v1::Rules> rules;
  // The seat that rolled first, and everyone's contributions, joined. They are announced together.
  std::uint32_t first = 0;
  std::string stirs;
  // By their place in the game, counting from 1 as a state's `rolls` does.
  std::map<std::uint32_t, v1::Move> moves;
  // Likewise, the dice that were shown for a choice or a question.
  std::map<std::uint32_t, std::vector<std::uint32_t>> throws;
  std::optional<End> end;
};

// Adds what a state of the same game shows. Whatever was seen first stands.
void observe(Witness& witness, const v1::State& state);

}  // namespace ladders
