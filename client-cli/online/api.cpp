#include "client-cli/online/api.hpp"

#include <fmt/format.h>

#include "client-cli/online/trouble.hpp"
#include "core/wire/json.hpp"

namespace ladders {

tl::expected<void, std::string> read_answer(const std::string& url, const Response& response,
                                            google::protobuf::Message& into) {
  if (response.status == 200) {
    return from_json(response.body, into).map_error([&](const Sentence& why) {
      return fmt::format("Cannot read the answer from {}. {}", url, why.message);
    });
  }
  return tl::unexpected{tell_refusal(url, response.status, response.body)};
}

tl::expected<void, std::string> fetch(const Address& server, const std::string& path,
                                      google::protobuf::Message& into) {
  const auto response = http_call(server, {.path = path});
  if (!response) return tl::unexpected{response.error()};
  return read_answer(server.url() + path, *response, into);
}

}  // namespace ladders
