// WebSockets and HTTP, with or without TLS. A server's certificate and name are always checked.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <tl/expected.hpp>

#include "client-cli/address.hpp"

namespace ladders {

// Sockets make progress only inside `wait`, so their users need no callbacks or locks.
class Network {
public:
  Network();
  ~Network();

  // Returns when something has happened on a socket, or after this long.
  void wait(std::chrono::milliseconds longest);

private:
  friend class Socket;
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

// One WebSocket connection, which carries binary messages. It must not outlive its network.
class Socket {
public:
  Socket(Network& network, const Address& server);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  // Messages sent before it has opened wait until it does.
  void send(std::string message);
  std::optional<std::string> receive();

  bool has_opened() const;
  // Once it has ended, a sentence that says why. Messages may still be waiting to be received.
  const std::optional<std::string>& ending() const;

  struct Channel;

private:
  std::shared_ptr<Channel> channel_;
};

// A request without a body.
struct HttpCall {
  // It follows the server's prefix.
  std::string path;
  std::string method = "GET";
  std::string bearer_token{};
};

struct Response {
  unsigned status = 0;
  std::string body;
};

// Blocks for as long as the answer keeps coming.
tl::expected<Response, std::string> http_call(const Address& server, const HttpCall& call);

}  // namespace ladders
