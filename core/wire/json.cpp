#include "core/wire/json.hpp"

#include <google/protobuf/util/json_util.h>

#include "core/invariant.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

constexpr std::size_t max_error_characters = 120;

// protobuf's parser has no limit on nested arrays. It also takes strings in single quotes.
bool too_deep(std::string_view json) {
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char c = json[at];
    if (quote != 0) {
      if (c == '\\') ++at;
      if (c == quote) quote = 0;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == '[' || c == '{') {
      if (++depth > limits::json_depth) return true;
    } else if (c == ']' || c == '}') {
      --depth;
    }
  }
  return false;
}

}  // namespace

std::string to_json(const google::protobuf::Message& message) {
  std::string json;
  const auto status = google::protobuf::util::MessageToJsonString(message, &json);
  invariant(status.ok(), "every message has a JSON form");
  return json;
}

tl::expected<void, Sentence> from_json(std::string_view json, google::protobuf::Message& into) {
  if (too_deep(json)) {
    return tl::unexpected(Sentence{"json_too_deep", limits::json_depth});
  }
  google::protobuf::util::JsonParseOptions options;
  options.ignore_unknown_fields = true;
  const auto status =
      google::protobuf::util::JsonStringToMessage({json.data(), json.size()}, &into, options);
  if (status.ok()) return {};
  // Later lines only echo the input.
  const std::string cause(status.message());
  return tl::unexpected(Sentence{"json_unreadable",
                                 excerpt(cause.substr(0, cause.find('\n')), max_error_characters)});
}

}  // namespace ladders
