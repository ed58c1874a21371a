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

}  // namespace

tl::expected<void, std::string> decode(std::string_view bytes, Format format,
                                       v1::ClientMessage& into) {
  const auto keep_only = [&](std::uint32_t id) {
    into.Clear();
    into.set_id(id);
  };
  if (format == Format::json) {
    auto read = from_json(bytes, into);
    if (!read) keep_only(id_in(bytes));
    return read;
  }
  if (into.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) return {};
  keep_only(into.id());
  return tl::unexpected<std::string>("A binary frame must hold one ladders.v1.ClientMessage.");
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
