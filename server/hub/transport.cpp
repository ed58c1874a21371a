#include "server/hub/transport.hpp"

#include <google/protobuf/struct.pb.h>

#include "core/wire/json.hpp"

namespace ladders {
namespace {

// Reads the id alone, from JSON that does not fit the schema.
std::uint32_t id_in(std::string_view json) {
  google::protobuf::Struct whole;
  if (!from_json(json, whole) || !whole.fields().contains("id")) return 0;
  v1::ClientMessage bare;
  const std::string alone = R"({"id":)" + to_json(whole.fields().at("id")) + "}";
  return from_json(alone, bare) ? bare.id() : 0;
}

// The JSON mapping leaves out an empty list, but a group always has its `rooms`.
std::string json_of(const v1::ServerMessage& message) {
  std::string json = to_json(message);
  const bool lacks_rooms = message.has_group() && message.group().rooms().empty();
  return lacks_rooms ? json.insert(json.size() - 2, R"(,"rooms":[])") : json;
}

Incoming unreadable(std::uint32_t id, Sentence error) {
  Incoming incoming{.error = std::move(error)};
  incoming.message.set_id(id);
  return incoming;
}

}  // namespace

Incoming decode(std::string_view bytes, Format format) {
  Incoming incoming;
  if (format == Format::json) {
    const auto read = from_json(bytes, incoming.message);
    if (!read) return unreadable(id_in(bytes), read.error());
  } else if (!incoming.message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
    return unreadable(incoming.message.id(), {"frame_unreadable"});
  }
  return incoming;
}

std::string_view Outgoing::encoded(Format format) {
  std::string& bytes = format == Format::json ? json_ : binary_;
  if (bytes.empty()) {
    bytes = format == Format::json ? json_of(message_) : message_.SerializeAsString();
    ++encodings_;
  }
  return bytes;
}

}  // namespace ladders
