// Reads a game's record from a file, a link or an id, and checks it.
#pragma once

#include <optional>
#include <string>

#include "client-cli/commands/commands.hpp"
#include "ladders/v1/game.pb.h"

namespace ladders {

struct CheckedRecord {
  v1::Record record;
  // It has no secret, so its dice were taken as given.
  bool offline = false;
  // The first thing that is wrong with it.
  std::optional<std::string> fault;
};

tl::expected<CheckedRecord, Failure> load_record(const RecordOptions& options);

}  // namespace ladders
