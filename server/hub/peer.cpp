#include "server/hub/peer.hpp"

#include "core/wire/json.hpp"

namespace ladders {

tl::expected<v1::ClientMessage, std::string> decode(std::string_view bytes, Format format) {
  v1::ClientMessage request;
  if (format == Format::json) {
    if (auto read = from_json(bytes, request); !read) return tl::unexpected(read.error());
  } else if (!request.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
    return tl::unexpected<std::string>("A binary frame must hold one ladders.v1.ClientMessage.");
  }
  return request;
}

std::string_view Outgoing::encoded(Format format) {
  std::string& bytes = format == Format::json ? json_ : binary_;
  if (bytes.empty()) {
    bytes = format == Format::json ? to_json(message_) : message_.SerializeAsString();
    ++encodings_;
  }
  return bytes;
}

}  // namespace ladders
