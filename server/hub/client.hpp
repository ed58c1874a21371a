// One connection, as the hub sees it: where it is, and the request that it is waiting on.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "server/hub/allowance.hpp"
#include "server/hub/peer.hpp"
#include "server/hub/world.hpp"

namespace ladders {

class Table;

struct Client {
  Node& node;
  Peer& peer;
  std::uint64_t number = 0;
  // Null when limits are lifted.
  std::shared_ptr<Allowance> allowance;
  Budget<limits::requests> requests{};
  Budget<limits::emotes> emotes{};

  // The room that it is in, or is waiting to enter.
  Table* table = nullptr;
  bool inside = false;
  // It has been sent away, and nothing that it says counts any more.
  bool dismissed = false;
  // 0 for a spectator.
  std::uint32_t member = 0;
  std::string token{};

  v1::ClientMessage request{};
  Time asked_at{};
  // The token that the request would enter with.
  std::string offered_token{};
  // The request has been held against the journal's latest once its table has done this many reads.
  std::uint64_t reads_needed = 0;

  Caller caller() const { return {node.id(), number, offered_token}; }

  // Spends from the budgets that this kind of request draws on, or names the one that is empty.
  std::optional<Refusal> charge();

  void send(const v1::ServerMessage& message);

  // Each of these three ends the request.
  void confirm();
  void answer(v1::ServerMessage reply);
  void refuse(const Refusal& refusal);

  // Closes the connection, having said why if it is for good.
  void dismiss(const std::optional<Refusal>& reason);

private:
  void finish();
};

}  // namespace ladders
