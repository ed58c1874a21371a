#pragma once

#include <filesystem>
#include <memory>

#include "core/ids.hpp"
#include "server/journal/archive.hpp"

namespace boost::asio {
class io_context;
}

namespace ladders {

// The journal must be open already, and `node` be its id. Throws if SQLite fails.
std::unique_ptr<Archive> open_sqlite_archive(boost::asio::io_context& loop,
                                             const std::filesystem::path& folder, NodeId node);

}  // namespace ladders
