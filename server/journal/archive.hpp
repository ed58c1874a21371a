// What HTTP reads of storage. It has a connection of its own, so that a slow or failed read never
// holds up a move, or counts as an outage.
//
// Every call is made on the event loop, and is answered there. It sees every append whose outcome
// the journal has reported. The caller limits how many reads are waiting.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/journal/answer.hpp"

namespace ladders {

// A room or a group that has not ended, as of its last checkpoint.
struct SavedRoom {
  std::string code;
  // An encoded Snapshot.
  std::string snapshot;
  std::int64_t active_at_ms = 0;
};

class Archive {
public:
  virtual ~Archive() = default;

  // The checkpoints' listings: a page of listed rooms and then one of quick matches, each with the
  // most recently active first.
  virtual void list(Answer<std::vector<std::string>> answer) = 0;
  // A page of those whose codes come after this one, in order.
  virtual void rooms(const std::string& after, Answer<std::vector<SavedRoom>> answer) = 0;
  // An encoded Record.
  virtual void record(const std::string& game_id, Answer<std::string> answer) = 0;

  // Lets the loop run dry. No answer comes after this call.
  virtual void close() = 0;
};

}  // namespace ladders
