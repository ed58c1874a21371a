#include "server/hub/rate_limits.hpp"

#include <utility>

#include "core/room/setup.hpp"

namespace ladders {
namespace {

using Cost = RequestTraits::Cost;

std::optional<Refusal> require(bool within_limit, Reason<0> reason) {
  if (within_limit) return std::nullopt;
  return too_many(reason);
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
    case Cost::code: return require(!address.wrong_codes.empty(now), "address_wrong_codes");
    case Cost::room: return require(address.rooms.try_spend(now), "address_rooms");
    case Cost::game: return require(address.games.try_spend(now), "address_games");
    case Cost::emote: return require(own.emotes.try_spend(now), "too_many_emotes");
  }
  return std::nullopt;
}

}  // namespace

std::optional<Refusal> charge(const Request& request) {
  ClientLimits& own = request.client->limits;
  if (!own.address) return std::nullopt;
  const Time now = request.received_at;
  const Cost cost = request.traits().cost;

  if (auto refusal = require(!own.requests.empty(now), "too_many_requests")) return refusal;
  if (auto refusal = require(!own.address->requests.empty(now), "address_requests")) {
    return refusal;
  }
  if (cost != Cost::roll) count_request(own, now);
  const bool grows = cost == Cost::roll || cost == Cost::room || cost == Cost::game ||
                     brings_deck(request.message);
  if (grows && own.address->stored_bytes.empty(now)) {
    return too_many("address_storage");
  }
  if (auto refusal = spend(cost, own, now)) return refusal;
  return require(!brings_variant(request.message) || own.address->boards.try_spend(now),
                 "address_boards");
}

std::optional<Refusal> charge_for_guess(Request& request) {
  const auto& address = request.client->limits.address;
  if (!address || request.traits().cost != Cost::code || request.guessing) return std::nullopt;
  request.guessing = address->wrong_codes.try_spend(request.received_at);
  return require(request.guessing, "address_wrong_codes");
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
    return tl::unexpected(too_many("address_rooms"));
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

Refusal too_many_rooms() { return {v1::ERROR_CODE_BUSY, {"server_rooms"}}; }

Refusal too_many(Reason<0> reason) { return {v1::ERROR_CODE_RATE_LIMITED, {reason}}; }

}  // namespace ladders
