#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/limits.hpp"

namespace ladders {

// What the server's operator has decided about connections.
struct Policy {
  bool limited = true;
  std::size_t max_connections = limits::connections;
  // Addresses or networks, each of which `is_network`.
  std::vector<std::string> trusted_proxies;
  // Empty allows all.
  std::vector<std::string> allowed_origins;
};

// Such as 10.0.0.7, 10.0.0.0/8 or ::1.
bool is_network(const std::string& text);

}  // namespace ladders
