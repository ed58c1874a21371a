#pragma once

#include <memory>
#include <string>

#include "server/journal/archive.hpp"

namespace boost::asio {
class io_context;
}

namespace ladders::postgres {

// It connects when it is first asked something, and again after a failure.
std::unique_ptr<Archive> open_archive(boost::asio::io_context& io, std::string url);

}  // namespace ladders::postgres
