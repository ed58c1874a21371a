// Whether an answer is right.
#pragma once

#include <string_view>

#include "ladders/v1/questions.pb.h"

namespace ladders {

// A typed answer is right whatever its case, spacing or Unicode form, but accents count. Numbers
// compare as numbers, in any script's digits. One that is picked must be exactly a right one.
bool is_right(const v1::Question& question, std::string_view given);

// It is typed, and all its answers are numbers.
bool is_numeric(const v1::Question& question);

}  // namespace ladders
