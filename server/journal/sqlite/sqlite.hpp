// The journal of a single node: FOLDER/journal.db, written on a thread of its own.
#pragma once

#include <filesystem>

#include "server/journal/storage.hpp"

namespace boost::asio {
class io_context;
}

namespace ladders {

// Throws JournalError if the journal is damaged, newer than this release, or in use.
Storage open_sqlite(boost::asio::io_context& loop, const std::filesystem::path& folder);

}  // namespace ladders
