// The journal that several nodes share, in PostgreSQL.
#pragma once

#include <string>

#include "server/journal/storage.hpp"

namespace boost::asio {
class io_context;
}

namespace ladders {

// Connects, makes or upgrades the tables, and joins the other nodes. Only this call blocks. It
// throws JournalError, whose text never holds the password.
Storage open_postgres(boost::asio::io_context& io, const std::string& url);

}  // namespace ladders
