// Questions in the terminal: a deck from a file, and one question as it is put and answered.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client-cli/commands/commands.hpp"
#include "client-cli/screen/game_view.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders {

// It has no items if the options name no file. What the reader passed over goes to standard error.
tl::expected<v1::Questions, Failure> choose_deck(const QuestionOptions& options);

// A sentence each.
std::vector<std::string> tell_asking(const v1::Asking& asking, std::string_view name);
std::string tell_right(const google::protobuf::RepeatedPtrField<std::string>& right);
// The questions that were missed, most often first, with the wrong answers given. Empty if none.
std::vector<std::string> tell_missed(const std::vector<v1::AnswerNote>& notes);

using Answerer = std::function<void(const v1::GiveAnswer&)>;

// `answer` is null for those who only look on.
Card card_of(const v1::Asking& asking, std::string_view name, const Answerer& answer);
std::vector<Action> answer_keys(const v1::Asking& asking, const Answerer& answer);

// What a line of input means: a letter, an answer, or yes or no. Nothing if it is none of them.
std::optional<v1::GiveAnswer> answer_in(std::string_view line, const v1::Asking& asking);
const char* prompt_for(const v1::Asking& asking);

}  // namespace ladders
