#include "client-cli/online/membership.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "core/text.hpp"

namespace ladders {

std::string server_key(Address server) {
  if (server.host == "localhost") server.host = Address{}.host;
  return server.url();
}

std::string requested_name(const v1::ClientMessage& entry) {
  return printable(entry.has_create() ? entry.create().name() : entry.join().name());
}

bool is_on(const Address& server, const Membership& old) {
  return old.server == server_key(server) || old.invite_server == server_key(server);
}

bool is_in_room(const Address& server, const v1::ClientMessage& entry, const Membership& old) {
  return is_on(server, old) &&
         boost::iequals(old.code, entry.has_watch() ? entry.watch().code() : entry.join().code());
}

bool returns_to(const Address& server, const v1::ClientMessage& entry, const Membership& old) {
  if (entry.has_quick()) return old.role == "quick" && is_on(server, old);
  if (!is_in_room(server, entry, old) || old.role == "removed") return false;
  if (entry.has_watch()) return old.role == "screen";
  const std::string name = requested_name(entry);
  return old.role != "screen" && (name.empty() || name == old.name);
}

}  // namespace ladders
