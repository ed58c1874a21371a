// Both ends of a fake WebSocket. The server's end checks all that the hub sends against the ledger
// and the protocol. The client's end follows the room, as any client would.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "server/hub/hub.hpp"
#include "tests/simulation/fakes/ledger.hpp"

namespace ladders::simulation {

inline constexpr Duration heartbeat = 3s;

class Connection final : private Transport, public std::enable_shared_from_this<Connection> {
public:
  using Hear = std::function<void(const v1::ServerMessage&)>;

  Connection(Timeline& timeline, Ledger& ledger, Loop loop, Hub& hub, Hear hear);

  // The client's end.
  void say(std::string bytes, Format format);
  // The client hears no more, and the server finds that out after a while.
  void hang_up(Duration unnoticed);
  bool is_open() const { return open_; }
  // The last welcome, brought up to date by the messages since. Its code is empty before the first.
  const v1::Welcome& view() const { return view_; }
  // Likewise the last `group`.
  const v1::Group& wall() const { return wall_; }

  // The server's end.
  void start(const std::shared_ptr<AddressLimits>& address_limits);
  void break_off();

private:
  struct Frame {
    std::string bytes;
    Format format;
  };

  // What is under way.
  struct Pending {
    std::uint32_t id = 0;
    std::optional<Ledger::Roll> roll{};
    // On a group's connection, the request and where the group stood.
    std::optional<std::pair<v1::ClientMessage, Seq>> order{};
    int replies = 0;
  };

  void send(Outgoing& outgoing) override;
  void read_next() override;
  void charge(std::size_t /*bytes*/) override {}
  bool has_hung_up() override { return !open_; }
  void close(CloseReason reason) override;

  void read();
  void pulse();
  void end();
  void check_states(const v1::ServerMessage& message);
  void check_reply(const v1::ServerMessage& message);
  void check_odds(const v1::LiveOdds& odds) const;
  void take(const Frame& frame);

  Timeline& timeline_;
  Ledger& ledger_;
  Loop loop_;
  Hub& hub_;
  Hear hear_;
  Lane up_;
  Lane down_;

  bool open_ = true;
  v1::Welcome view_;
  v1::Group wall_;

  Client* client_ = nullptr;
  bool closing_ = false;
  bool has_asked_for_odds_ = false;
  std::deque<Frame> unread_;
  std::optional<Format> format_;
  std::optional<Pending> request_;
  std::string code_;
};

// JSON without an error's values. A map's order varies, and a seed's trace must not.
std::string for_trace(v1::ServerMessage message);

}  // namespace ladders::simulation
