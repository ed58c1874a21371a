// A server for this program alone, on a free port of this machine. It leaves nothing behind.
#pragma once

#include <filesystem>
#include <optional>

#include "client-cli/address.hpp"
#include "client-cli/arena/child.hpp"

namespace ladders {

class PrivateServer {
public:
  PrivateServer();
  PrivateServer(const PrivateServer&) = delete;
  PrivateServer& operator=(const PrivateServer&) = delete;
  ~PrivateServer();

  // Waits until it listens. The error is a sentence.
  tl::expected<Address, std::string> address() const;

private:
  std::filesystem::path folder_;
  std::optional<Child> server_;
};

}  // namespace ladders
