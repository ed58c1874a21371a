#include "server/api/response.hpp"

#include <algorithm>

#include "core/wire/json.hpp"

namespace ladders {

std::optional<std::string_view> ApiRequest::parameter(std::string_view name) const {
  for (std::string_view rest = query; !rest.empty();) {
    const std::string_view pair = rest.substr(0, rest.find('&'));
    if (pair.substr(0, pair.find('=')) == name) {
      return pair.substr(std::min(name.size() + 1, pair.size()));
    }
    rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
  }
  return std::nullopt;
}

ApiResponse fresh(int status, std::string_view type, std::string body) {
  return {status, type, std::move(body), {}, {{"Cache-Control", "no-store"}}};
}

ApiResponse json(const google::protobuf::Message& message) {
  return fresh(200, json_type, to_json(message) + '\n');
}

ApiResponse failure(int status, v1::ErrorCode code, const Sentence& why) {
  v1::Error error;
  error.set_code(code);
  why.write_to(error);
  ApiResponse response = fresh(status, json_type, to_json(error) + '\n');
  response.refusal = code;
  return response;
}

ApiResponse no_rooms() { return fresh(200, json_type, "{\"rooms\":[]}\n"); }

ApiResponse no_such_path() { return failure(404, v1::ERROR_CODE_NOT_FOUND, {"no_such_path"}); }

ApiResponse no_such_game() { return failure(404, v1::ERROR_CODE_NOT_FOUND, {"no_such_game"}); }

ApiResponse wrong_method(std::string_view allowed) {
  ApiResponse response = failure(405, v1::ERROR_CODE_BAD_REQUEST, {"wrong_method", allowed});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

ApiResponse unavailable() { return failure(503, v1::ERROR_CODE_UNAVAILABLE, {"cannot_read"}); }

ApiResponse too_many_requests() {
  return failure(429, v1::ERROR_CODE_RATE_LIMITED, {"address_requests"});
}

ApiResponse busy() { return failure(503, v1::ERROR_CODE_BUSY, {"server_busy"}); }

std::function<void(Shed)> refuse_with(Respond respond) {
  return [respond = std::move(respond)](Shed why) {
    respond(why == Shed::over_budget ? too_many_requests() : busy());
  };
}

}  // namespace ladders
