// What a deck of questions may hold.
#pragma once

#include <optional>

#include "core/sentence.hpp"
#include "ladders/v1/questions.pb.h"

namespace ladders {

inline bool is_spoken(const v1::Question& question) { return question.right().empty(); }

// Printable, and without answers that are blank or repeated.
v1::Question tidied(const v1::Question& question);
// Why a question that has been tidied cannot be asked, if it cannot.
std::optional<Sentence> problem_with(const v1::Question& question);
// Likewise for a whole deck, which is refused for its size before it is looked at.
std::optional<Sentence> problem_with_size(const v1::Questions& deck);

}  // namespace ladders
