// A deck from a file as people save it: see docs/questions.md for the layouts.
#pragma once

#include <string>
#include <string_view>

#include "ladders/v1/questions.pb.h"

namespace ladders {

// Each line that has anything on it becomes a question, a problem or a note, or is a header.
v1::DeckReport read_deck(std::string_view bytes);

// The message, after its line if it has one.
std::string describe(const v1::DeckRemark& remark);

}  // namespace ladders
