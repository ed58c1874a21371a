// A group as its host or a watcher has it, and how each message changes that.
#pragma once

#include "ladders/v1/wire.pb.h"

namespace ladders {

// False if the message does not follow from what the client has, which must then send `sync`.
bool apply(v1::Group& wall, const v1::ServerMessage& message);

}  // namespace ladders
