#include "server/hub/rate_limits.hpp"

#include <utility>

#include "core/room/setup.hpp"

namespace ladders {
namespace {

using Cost = RequestTraits::Cost;

constexpr const char* wrong_codes = "wrong codes from your address";
constexpr const char* new_rooms = "new rooms from your address";

std::optional<Refusal> require(bool within_limit, const char* what) {
  if (within_limit) return std::nullopt;
  return too_many(what);
}

void count_request(ClientLimits& own, Time now) {
  own.requests.spend(now);
  own.address->requests.spend(now);
}

std::optional<Refusal> spend(Cost cost, ClientLimits& own, Time now) {
  AddressLimits& address = *own.address;
  switch (cost) {
    case Cost::request:
    case Cost::roll: break;
    case Cost::code: return require(!address.wrong_codes.empty(now), wrong_codes);
    case Cost::room: return require(address.rooms.try_spend(now), new_rooms);
    case Cost::game: return require(address.games.try_spend(now), "new games from your address");
    case Cost::emote: return require(own.emotes.try_spend(now), "emotes");
  }
  return std::nullopt;
}

}  // namespace

std::optional<Refusal> charge(const Request& request) {
  ClientLimits& own = request.client->limits;
  if (!own.address) return std::nullopt;
  const Time now = request.received_at;
  const Cost cost = request.traits().cost;

  if (auto refusal = require(!own.requests.empty(now), "requests")) return refusal;
  if (auto refusal = require(!own.address->requests.empty(now), "requests from your address")) {
    return refusal;
  }
  if (cost != Cost::roll) count_request(own, now);
  const bool grows = cost == Cost::roll || cost == Cost::room || cost == Cost::game ||
                     brings_deck(request.message);
  if (grows && own.address->stored_bytes.empty(now)) {
    return too_many("moves and games stored for your address");
  }
  if (auto refusal = spend(cost, own, now)) return refusal;
  return require(!brings_variant(request.message) || own.address->boards.try_spend(now),
                 "boards from your address");
}

std::optional<Refusal> charge_for_guess(Request& request) {
  const auto& address = request.client->limits.address;
  if (!address || request.traits().cost != Cost::code || request.guessing) return std::nullopt;
  request.guessing = address->wrong_codes.try_spend(request.received_at);
  return require(request.guessing, wrong_codes);
}

void refund_guess(Request& request) {
  if (std::exchange(request.guessing, false)) request.client->limits.address->wrong_codes.refund();
}

Refusal charge_for_refusal(Request& request, Refusal refusal) {
  ClientLimits& own = request.client->limits;
  if (!own.address) return refusal;
  if (refusal.code == v1::ERROR_CODE_NO_SUCH_ROOM) {
    if (auto over_limit = charge_for_guess(request)) return *over_limit;
    request.guessing = false;
  }
  if (request.traits().cost == Cost::roll && refusal.code != v1::ERROR_CODE_RATE_LIMITED) {
    count_request(own, request.received_at);
  }
  return refusal;
}

Status reserve_room(Request& request, Expiry& expiry) {
  if (request.has_paid_for_room) return {};
  const auto& address = request.client->limits.address;
  if (address && !address->rooms.try_spend(request.received_at)) {
    return tl::unexpected(too_many(new_rooms));
  }
  if (!expiry.reserve_room()) return tl::unexpected(too_many_rooms());
  request.has_paid_for_room = true;
  return {};
}

void charge_for_order(const Request& request, Tables tables) {
  for (const Room* table : tables) request.client->charge(table->state().ByteSizeLong());
  const auto& address = request.client->limits.address;
  if (address && request.traits().cost == Cost::game) {
    address->games.spend(request.received_at, tables.size());
  }
}

Refusal too_many_rooms() {
  return {v1::ERROR_CODE_BUSY, "This server has as many rooms as it can hold. Try again later."};
}

Refusal too_many(const char* what) {
  return {v1::ERROR_CODE_RATE_LIMITED,
          std::string("Too many ") + what + ". Wait a moment, then try again."};
}

}  // namespace ladders
