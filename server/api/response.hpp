// An HTTP request and its response, as the routes see them, and the answers that several give.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/sentence.hpp"
#include "ladders/v1/wire.pb.h"
#include "server/limits/asker.hpp"

namespace ladders {

inline constexpr std::string_view json_type = "application/json";

// Its parts last until it is answered.
struct ApiRequest {
  std::string_view method;
  // Without the site's prefix or the query.
  std::string_view path;
  // What follows the question mark.
  std::string_view query;
  std::string_view body;
  std::string_view authorization;
  // Each has all of that header's lines, as one list.
  std::string accept_encoding;
  std::string if_none_match;
  Asker asker;
  Time received_at;

  bool only_reads() const { return method == "GET" || method == "HEAD"; }
  // The value in the query, as it is written. It is empty for a name alone.
  std::optional<std::string_view> parameter(std::string_view name) const;
};

struct ApiResponse {
  int status = 200;
  std::string_view content_type;
  // The body is one of these two: made for this request, or lasting as long as the routes.
  std::string made;
  std::string_view built_in;
  std::vector<std::pair<const char*, std::string_view>> headers;
  std::optional<v1::ErrorCode> refusal;
  // To be let go of when the body has been sent.
  std::shared_ptr<void> held;
};

using Respond = std::function<void(ApiResponse)>;

// One that is not to be cached.
ApiResponse fresh(int status, std::string_view type, std::string body);
ApiResponse json(const google::protobuf::Message& message);
ApiResponse failure(int status, v1::ErrorCode code, const Sentence& why);

// An empty list of either kind, which the JSON mapping would leave out.
ApiResponse no_rooms();
ApiResponse no_such_path();
ApiResponse no_such_game();
// `allowed` must be a literal.
ApiResponse wrong_method(std::string_view allowed);
ApiResponse unavailable();
ApiResponse too_many_requests();
ApiResponse busy();
// Answers a request whose work was not done.
std::function<void(Shed)> refuse_with(Respond respond);

}  // namespace ladders
