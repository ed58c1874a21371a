// The server's command line and environment.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <tl/expected.hpp>

#include "server/api/site.hpp"
#include "server/hub/context.hpp"
#include "server/net/policy.hpp"

namespace ladders {

struct Options {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  bool lan = false;
  std::string public_url;
  std::filesystem::path data;
  std::string database;
  std::string log_level = "info";
  // Empty if there is none.
  std::string admin_token;
  Site site;
  HubSettings settings;
  Policy policy;
};

// Or else the status to exit with, having printed the help, the version or what is wrong.
tl::expected<Options, int> read_options(int argc, char** argv);

}  // namespace ladders
