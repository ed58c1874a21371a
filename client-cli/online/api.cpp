#include "client-cli/online/api.hpp"

#include <fmt/format.h>

#include "client-cli/online/network.hpp"
#include "client-cli/online/trouble.hpp"
#include "core/wire/json.hpp"

namespace ladders {

tl::expected<void, std::string> fetch(const Address& server, const std::string& path,
                                      google::protobuf::Message& into) {
  const auto response = http_get(server, path);
  if (!response) return tl::unexpected{response.error()};
  const std::string url = server.url() + path;
  if (response->status == 200) {
    return from_json(response->body, into).map_error([&](const Sentence& why) {
      return fmt::format("Cannot read the answer from {}. {}", url, why.message);
    });
  }
  return tl::unexpected{tell_refusal(url, response->status, response->body)};
}

}  // namespace ladders
