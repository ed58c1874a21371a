// The two ways into one database.
#pragma once

#include <memory>
#include <stdexcept>

#include "server/journal/archive.hpp"
#include "server/journal/journal.hpp"

namespace ladders {

struct Storage {
  std::unique_ptr<Journal> journal;
  // Destroyed first: the last connection to close tidies up, and this one cannot write.
  std::unique_ptr<Archive> archive;
};

// Thrown when storage cannot be opened. Its text is one line for whoever runs the server.
struct JournalError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The journal's address, or what it holds, cannot be used.
struct JournalRefused : JournalError {
  using JournalError::JournalError;
};

}  // namespace ladders
