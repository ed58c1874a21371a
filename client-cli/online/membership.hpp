// A place in a room as a client remembers it, and which request to enter leads back to it.
#pragma once

#include <string>

#include "client-cli/address.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders {

// Each field is one line of text.
struct Membership {
  // The server as it was dialled, and as its invite link names it.
  std::string server;
  std::string invite_server;
  std::string code;
  // "player", "quick" for a player among strangers, "screen" for a host without a seat, or
  // "removed" for someone who has lost theirs.
  std::string role;
  // The name that was asked for, if one was.
  std::string name;
  std::string token;
  // What was seen of the present game, and this member's contribution to its dice.
  std::string witnessed;
  bool operator==(const Membership&) const = default;
};

// The same for the two usual names of this machine.
std::string server_key(Address server);
// Of a create or a join.
std::string requested_name(const v1::ClientMessage& entry);

bool is_on(const Address& server, const Membership& old);
// Whether that membership is in the room that this entry names.
bool is_in_room(const Address& server, const v1::ClientMessage& entry, const Membership& old);
// Whether this entry comes back to that membership, instead of making a new one.
bool returns_to(const Address& server, const v1::ClientMessage& entry, const Membership& old);

}  // namespace ladders
