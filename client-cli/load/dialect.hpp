// How requests and events are spelt on the wire. The benchmark has a dialect for another kind of
// server, so that one and the same driver loads every server that it compares.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "client-cli/load/load.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders::load {

// Each connection has its own.
class Dialect {
public:
  virtual ~Dialect() = default;
  // Where the WebSocket is, below the server's address.
  virtual std::string route() const = 0;
  // Empty if the request has no counterpart.
  virtual std::string encode(const v1::ClientMessage& request) const = 0;
  // False if the payload cannot be read. Whatever is put in `reply` is sent back.
  virtual bool decode(std::string_view payload, v1::ServerMessage& into, std::string& reply) = 0;
};

// Rooms, and the clients in each, count from 0.
using Dialects = std::function<std::unique_ptr<Dialect>(int room, int client)>;

// As `run_load`, in any dialect.
int run_in_dialect(const LoadOptions& options, const Dialects& dialects);

}  // namespace ladders::load
