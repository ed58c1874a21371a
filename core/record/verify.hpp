// Checks a finished game by playing it again from its secret.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/record/witness.hpp"
#include "core/sentence.hpp"
#include "ladders/v1/game.pb.h"

namespace ladders {

// A sentence, if the record is of a later version than this release can judge.
std::optional<Sentence> why_unsupported(const v1::Record& record);

// A sentence that names the first thing that is wrong, or nothing if the record is genuine. A game
// that was cut short is genuine if its ending says so; any other must be whole. `id` is the game
// that was asked for, if the record was fetched by its id. The record must be supported.
std::optional<std::string> first_fault(const v1::Record& record, std::string_view id = {});

// A sentence, if the server announced another secret than the one that it committed to. This needs
// no record, which a cheating server could withhold.
std::optional<std::string> fault_in_secret(const Witness& witness);

enum class Verdict : std::uint8_t { verified, consistent, forged, unsupported };

// "verified", "consistent", "forged" or "unsupported".
std::string_view word(Verdict verdict);

struct Judgement {
  Verdict verdict = Verdict::forged;
  // A sentence or two for the player. For a forgery it names the first thing that is wrong.
  std::string reason;
};

Judgement judge(const v1::Record& record, const Witness& witness, std::string_view id = {});

}  // namespace ladders
