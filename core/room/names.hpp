// What a seat may be called.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/sentence.hpp"

namespace ladders {

// Why a typed name is refused, if it is.
std::optional<Sentence> name_problem(std::string_view typed);

// The name as typed, or with a number after it if it reads the same as one that is taken. Empty if
// nothing of it can be seen.
std::string typed_name(std::string_view typed, std::span<const std::string> taken);

// One of the server's names that is not taken. The same `choice` gives the same name.
std::string given_name(bool for_bot, std::size_t choice, std::span<const std::string> taken);

// One of the server's names for the person at this place in a group, counting from 0. With the same
// `choice`, no two places have the same.
std::string name_in_group(std::size_t choice, std::size_t place);

}  // namespace ladders
