#include "server/api/response.hpp"

#include "core/wire/json.hpp"

namespace ladders {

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
