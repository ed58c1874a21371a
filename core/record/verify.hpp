// Checks a finished game by playing it again from its secret.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ladders/v1/game.pb.h"

namespace ladders {

inline constexpr std::uint32_t record_version = 1;

// A sentence that names the first thing that is wrong, or nothing if the record is genuine. A game
// that was cut short is genuine if its ending says so; any other must be whole.
std::optional<std::string> first_fault(const v1::Record& record);

// What a client saw of a game for itself. Whatever it did not see is left empty.
struct Witness {
  // As published before the client contributed.
  std::string commitment;
  // The 16 bytes that the client sent.
  std::string contribution;
  // The seats as they were locked, which show who was entitled to contribute.
  std::vector<v1::Seat> seats;
  std::optional<v1::Board> board;
  std::optional<v1::Rules> rules;
  // By their place in the game, counting from 1 as a state's `rolls` does.
  std::map<std::uint32_t, v1::Move> moves;
  // As announced; 0 for no winner.
  std::optional<std::uint32_t> winner;
};

enum class Verdict : std::uint8_t { verified, consistent, forged };

// "verified", "consistent" or "forged".
std::string_view word(Verdict verdict);

struct Judgement {
  Verdict verdict = Verdict::forged;
  // A sentence or two for the player. For a forgery it names the first thing that is wrong.
  std::string reason;
};

Judgement judge(const v1::Record& record, const Witness& witness);

}  // namespace ladders
