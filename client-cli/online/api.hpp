// The server's HTTP API.
#pragma once

#include <google/protobuf/message.h>

#include <string>
#include <tl/expected.hpp>

#include "client-cli/address.hpp"
#include "client-cli/online/network.hpp"

namespace ladders {

inline std::string record_path(const std::string& game) { return "/api/games/" + game; }

// The error of either is printable, and in the server's own words if it gave any.
tl::expected<void, std::string> read_answer(const std::string& url, const Response& response,
                                            google::protobuf::Message& into);
tl::expected<void, std::string> fetch(const Address& server, const std::string& path,
                                      google::protobuf::Message& into);

}  // namespace ladders
