// All that the hub knows of a connection.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/sentence.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders {

enum class Format : std::uint8_t { binary, json };

struct Incoming {
  // If it could not be read, only its id, where that could be made out.
  v1::ClientMessage message;
  // Why not.
  std::optional<Sentence> error;
};

// Safe on any thread.
Incoming decode(std::string_view bytes, Format format);

// A message on its way to any number of clients. It is encoded at most once in each format.
class Outgoing {
public:
  explicit Outgoing(const v1::ServerMessage& message) : message_(message) {}

  const v1::ServerMessage& message() const { return message_; }
  std::string_view encoded(Format format);
  int encodings() const { return encodings_; }

  // No game waits for those that it is now being sent to, so other messages may go first.
  bool can_wait = false;

private:
  const v1::ServerMessage& message_;
  std::string binary_;
  std::string json_;
  int encodings_ = 0;
};

enum class CloseReason : std::uint8_t { for_good, come_back };

// None of these calls back into the hub before it returns.
class Transport {
public:
  virtual ~Transport() = default;

  virtual void send(Outgoing& outgoing) = 0;
  // The hub takes one request at a time from a client, and this asks for the next. So requests take
  // effect in order, and those that wait do so in the sender's socket.
  virtual void read_next() = 0;
  // The client has caused as much work as reading this many bytes. If it causes too much, the
  // transport is slow to read its next request.
  virtual void charge(std::size_t bytes) = 0;
  // The other end has closed, which a transport that is not reading can tell only by looking.
  virtual bool has_hung_up() = 0;
  // After what has been sent. The hub is still to be told when the connection is gone.
  virtual void close(CloseReason reason) = 0;
};

}  // namespace ladders
