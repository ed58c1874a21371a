// The readers of each layout, and the report that they fill in.
#pragma once

#include <string_view>

#include "core/sentence.hpp"
#include "ladders/v1/questions.pb.h"

namespace ladders {

// As an item, or as a problem if it cannot be asked.
void add_question(v1::DeckReport& report, int line, const v1::Question& question);
void add_problem(v1::DeckReport& report, int line, const Sentence& why,
                 const v1::Question& question = {});
void add_note(v1::DeckReport& report, int line, const Sentence& why);

// `text` comes from `text_of_file`, and is UTF-8.
bool is_aiken(std::string_view text);
void read_aiken(std::string_view text, v1::DeckReport& report);
void read_question_table(std::string_view text, v1::DeckReport& report);

}  // namespace ladders
