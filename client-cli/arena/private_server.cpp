#include "client-cli/arena/private_server.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <system_error>
#include <thread>

namespace ladders {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::string_view listening = "Listening on ";
constexpr auto starting_timeout = 60s;

fs::path new_folder() {
  std::string name = fs::temp_directory_path() / "ladders-arena-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::system_error{errno, std::generic_category(), "Cannot make a temporary folder"};
  }
  return name;
}

// The one beside this program, or else one on the PATH.
std::string server_program() {
  const fs::path beside = fs::read_symlink("/proc/self/exe").replace_filename("ladders-server");
  return fs::exists(beside) ? beside : beside.filename();
}

}  // namespace

PrivateServer::PrivateServer() : folder_{new_folder()} {
  // The settings of the user's real server, such as its database, must not reach this one.
  std::vector<std::string> arguments;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view setting = *variable;
    if (!setting.starts_with("LADDERS_")) continue;
    arguments.insert(arguments.end(), {"-u", std::string{setting.substr(0, setting.find('='))}});
  }
  arguments.insert(arguments.end(), {server_program(), "--port", "0", "--data", folder_,
                                     "--no-rate-limits", "--log-level", "error"});
  server_.emplace(R"(exec env "$@")", std::move(arguments));
}

PrivateServer::~PrivateServer() {
  server_.reset();
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

tl::expected<Address, std::string> PrivateServer::address() const {
  const auto deadline = std::chrono::steady_clock::now() + starting_timeout;
  while (!server_->fate() && std::chrono::steady_clock::now() < deadline) {
    const std::string output = server_->output();
    const std::size_t from = output.find(listening);
    if (const std::size_t end = output.find('\n', from); end != std::string::npos) {
      return parse_address(output.substr(from + listening.size(), end - from - listening.size()));
    }
    std::this_thread::sleep_for(10ms);
  }
  return tl::unexpected{fmt::format("A private ladders-server did not start, so give --server. {}",
                                    server_->last_words())};
}

}  // namespace ladders
