#pragma once

#include <string>

#include "ladders/v1/wire.pb.h"

namespace ladders {

// One short line for a transcript. It leaves out codes and tokens, and cuts hashes short.
std::string describe(const v1::ServerMessage& message);

}  // namespace ladders
