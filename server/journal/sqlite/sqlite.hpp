// The journal of a single node: FOLDER/journal.db, written on a thread of its own.
#pragma once

#include <filesystem>
#include <memory>

#include "server/journal/journal.hpp"

namespace boost::asio {
class io_context;
}

namespace ladders {

// Throws JournalError if the journal is damaged, newer than this release, or in use.
std::unique_ptr<Journal> open_sqlite(boost::asio::io_context& loop,
                                     const std::filesystem::path& folder);

}  // namespace ladders
