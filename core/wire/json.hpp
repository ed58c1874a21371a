// The schema's JSON mapping, made safe for input from anyone.
#pragma once

#include <google/protobuf/message.h>

#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "core/sentence.hpp"

namespace ladders {

// On one line.
std::string to_json(const google::protobuf::Message& message);

// Unknown fields are ignored. The error is a short printable sentence in valid UTF-8.
tl::expected<void, Sentence> from_json(std::string_view json, google::protobuf::Message& into);

}  // namespace ladders
