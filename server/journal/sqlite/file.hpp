// Opening journal.db: taking the folder for this process, refusing a file that cannot be trusted
// without touching it, and bringing an older format up to date.
#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>

namespace ladders {

class FolderLock {
public:
  // Makes the folder if need be. Throws JournalError if another process has it.
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

private:
  int descriptor_;
};

// The folder must be locked. Throws JournalError.
SQLite::Database open_journal_file(const std::filesystem::path& folder);
// One more connection to a file that is open.
SQLite::Database open_journal_file_to_read(const std::filesystem::path& folder);

}  // namespace ladders
