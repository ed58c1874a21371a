// What has changed in a room, in printable sentences.
#pragma once

#include <string>
#include <vector>

#include "core/game/variant.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders {

// The delta led from one state to the other.
std::vector<std::string> tell_delta(const Variant& variant, const v1::Delta& delta,
                                    const v1::State& before, const v1::State& after);
// What a welcome says that is news, beside the state before it.
std::vector<std::string> tell_welcome(const Variant& variant, const v1::State& before,
                                      const v1::Welcome& welcome);

// The game must be over.
// For a group's host: who has come and gone, and how a game has ended.
std::vector<std::string> tell_table(const v1::State& before, const v1::State& after);

std::string tell_result(const v1::State& state);
std::string tell_host(const v1::State& state);
std::string tell_level(const v1::State& state);
std::string tell_turn_limit(const v1::State& state);

}  // namespace ladders
