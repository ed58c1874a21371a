#include "server/hub/hub.hpp"

#include <algorithm>

#include "core/game/fair_dice.hpp"
#include "core/invariant.hpp"
#include "core/room/code.hpp"
#include "core/room/setup.hpp"
#include "server/hub/rate_limits.hpp"

namespace ladders {
namespace {

using Target = RequestTraits::Target;

constexpr std::size_t token_bytes = 16;

std::string token_for(const Request& request, Environment& environment) {
  if (const std::string* token = own_token(request.message)) return *token;
  const bool makes_member =
      request.traits().target != Target::current_room && !request.traits().read_only;
  return makes_member ? hex(environment.random(token_bytes)) : "";
}

Refusal unchecked(Shed why) {
  if (why == Shed::over_budget) return too_many("address_boards");
  return {v1::ERROR_CODE_BUSY, {"server_busy_with_boards"}};
}

}  // namespace

Hub::Hub(const HubSettings& settings, Environment& environment, Journal& journal, Metrics& metrics)
    : context_{settings, environment, journal, metrics,
               [&environment](std::size_t bytes) { return environment.random(bytes); }},
      run_again_(std::bind_front(&Hub::run_and_settle, this)),
      rooms_(metrics),
      matchmaker_(context_, std::bind_front(&Hub::on_lobby_found, this)),
      expiry_(context_, std::bind_front(&Hub::on_swept, this)) {
  journal.listen(*this);
  settle();
}

// Connections.

Client& Hub::connect(Transport& transport, std::shared_ptr<AddressLimits> address_limits) {
  last_connection_ = ConnectionId{number(last_connection_) + 1};
  Client& client = *(clients_[last_connection_] = std::make_shared<Client>(
                         transport, last_connection_, std::move(address_limits)));
  context_.metrics.connections.Increment();
  if (stopped_) client.close(std::nullopt);
  return client;
}

void Hub::receive(Client& client, Incoming incoming) {
  if (client.is_closed()) return;
  Request request(client, context_.now());
  request.message = std::move(incoming.message);

  if (const std::optional<Refusal> refusal = charge(request)) {
    reject(std::move(request), *refusal);
  } else if (incoming.error) {
    reject(std::move(request), {v1::ERROR_CODE_BAD_REQUEST, *incoming.error});
  } else if (request.message.request_case() == v1::ClientMessage::REQUEST_NOT_SET) {
    reject(std::move(request), {v1::ERROR_CODE_UNKNOWN_REQUEST, {"unknown_request"}});
  } else if (brings_variant(request.message)) {
    validate_variant(std::move(request));
  } else {
    route(std::move(request));
  }
  settle();
}

void Hub::disconnect(Client& client) {
  LiveRoom* room = client.in_room() != nullptr ? client.in_room()->room : nullptr;
  if (room != nullptr) room->unsubscribe(client);
  client.on_disconnected();
  clients_.erase(client.id());
  context_.metrics.connections.Decrement();
  if (room != nullptr) run_and_settle(*room);
}

void Hub::pulse(Client& client) {
  const Client::InRoom* place = client.in_room();
  v1::ServerMessage message;
  message.mutable_pulse()->set_seq(place != nullptr ? number(place->room->room()->seq()) : 0);
  client.send(message);
}

// Routing.

// Checking a board is too slow for the loop, so it is done before the request goes to its room.
void Hub::validate_variant(Request request) {
  const Client::InRoom* place = request.client->in_room();
  const bool configures = request.message.has_configure() && place != nullptr;
  const auto variant = chosen_variant(
      request.message, configures ? place->room->room()->state() : v1::State::default_instance());
  if (!variant) return reject(std::move(request), variant.error());
  pin(request.message, *variant);

  // A std::function must be able to copy what it holds.
  const auto pending = std::make_shared<Request>(std::move(request));
  const auto checked = [this, pending](const Environment::Checked& result) {
    if (pending->client_gone()) return;
    if (!result) return reject(std::move(*pending), unchecked(result.error()));
    if (const std::optional<Problem>& problem = *result) {
      return reject(std::move(*pending), {v1::ERROR_CODE_BAD_BOARD, problem->why});
    }
    route(std::move(*pending));
    settle();
  };
  const Asker asker{pending->client->limits.address,
                    [client = pending->client] { return client->has_hung_up(); }};
  context_.environment.check(*variant, asker, checked);
}

void Hub::route(Request request) {
  // One that is routed again may have been given a seat under its first token.
  if (request.token.empty()) request.token = token_for(request, context_.environment);
  if (const Client::InRoom* place = request.client->in_room()) {
    return route_from_room(std::move(request), *place->room);
  }
  if (request.traits().can_make_room() && !context_.journal.healthy()) {
    return reject(std::move(request), journal_unavailable());
  }
  switch (request.traits().target) {
    case Target::current_room:
      return reject(std::move(request), {v1::ERROR_CODE_NOT_IN_ROOM, {"not_in_room"}});
    case Target::quick_match: return matchmaker_.add(std::move(request));
    case Target::new_room:
      if (LiveRoom* room = make_room()) return submit(std::move(request), *room);
      return reject(std::move(request), too_many_rooms());
    case Target::named_room: return route_by_code(std::move(request));
  }
}

void Hub::route_by_code(Request request) {
  const std::optional<std::string> code = read_code(typed_code(request.message));
  const bool makes_room = std::exchange(request.makes_overflow, false);
  std::optional<Refusal> refusal;
  if (!code) {
    refusal = no_such_room(request.message);
  } else if (rooms_.find(*code) == nullptr && makes_room) {
    if (const Status reserved = reserve_room(request, expiry_); !reserved) {
      refusal = reserved.error();
    } else {
      add_room(Room(RoomId{new_id(context_.entropy)}, *code));
    }
  } else if (rooms_.find(*code) == nullptr && !request.overflow) {
    refusal = charge_for_guess(request);
  }
  refusal ? reject(std::move(request), *refusal) : submit(std::move(request), open_room(*code));
}

void Hub::route_from_room(Request request, LiveRoom& room) {
  const Target target = request.traits().target;
  const auto named =
      target == Target::named_room ? read_code(typed_code(request.message)) : std::nullopt;
  const bool names_its_group = !request.message.has_watch() && named == group_code_of(*room.room());
  if (target == Target::current_room || named == room.code() || names_its_group) {
    submit(std::move(request), room);
  } else {
    reject(std::move(request), {v1::ERROR_CODE_ALREADY_IN_ROOM, {"in_another_room"}});
  }
}

void Hub::submit(Request request, LiveRoom& room) {
  room.enqueue(std::move(request));
  run(room);
}

void Hub::reject(Request request, const Refusal& refusal) {
  ladders::reject(std::move(request), refusal, context_.metrics);
}

void Hub::on_lobby_found(const Matchmaker::Lobby& lobby, std::vector<Request> requests) {
  const bool no_lobby = !lobby && lobby.error() == ReadError::not_found;
  // A lobby is opened even if everyone has gone, since the journal now waits for it to be released.
  LiveRoom* room = lobby                           ? &open_room(*lobby)
                   : no_lobby && !requests.empty() ? make_room()
                                                   : nullptr;
  for (Request& request : requests) {
    if (room != nullptr) {
      room->enqueue(std::move(request));
    } else {
      reject(std::move(request), no_lobby ? too_many_rooms() : journal_unavailable());
    }
  }
  if (room != nullptr) run_and_settle(*room);
}

// Rooms.

LiveRoom& Hub::open_room(const std::string& code) {
  if (LiveRoom* room = rooms_.find(code)) return *room;
  LiveRoom& room =
      rooms_.add(std::make_shared<LiveRoom>(context_, run_again_, code, Replica(context_.now())));
  room.open();
  return room;
}

LiveRoom* Hub::make_room() {
  if (!expiry_.reserve_room()) return nullptr;
  std::string code = new_code(context_.entropy);
  while (rooms_.find(code) != nullptr) code = new_code(context_.entropy);
  return &add_room(Room(RoomId{new_id(context_.entropy)}, code));
}

LiveRoom& Hub::add_room(Room room) {
  const std::string code = room.snapshot().code();
  Replica replica(std::move(room), context_.now());
  return rooms_.add(std::make_shared<LiveRoom>(context_, run_again_, code, std::move(replica)));
}

void Hub::run(LiveRoom& room) {
  std::ranges::move(room.run(), std::back_inserter(misrouted_));
  report_to_group(room);
  if (room.is_retired()) on_retired(room);
  rooms_.update(room);
}

void Hub::on_retired(const LiveRoom& room) {
  using Cause = Replica::Closed::Cause;
  if (room.was_closed_by(Cause::too_far_behind) || room.was_closed_by(Cause::unreadable_entry)) {
    to_reopen_.insert(room.code());
  } else if (!room.was_closed_by(Cause::unavailable)) {
    to_reopen_.erase(room.code());
  }
}

void Hub::run_and_settle(LiveRoom& room) {
  run(room);
  settle();
}

void Hub::settle() {
  while (!misrouted_.empty() || !to_tend_.empty()) {
    if (misrouted_.empty()) {
      tend(to_tend_.extract(to_tend_.begin()).value());
      continue;
    }
    Request request = std::move(misrouted_.front());
    misrouted_.pop_front();
    if (!request.client_gone()) route(std::move(request));
  }
  context_.environment.wake_at(stopped_ ? never : std::min(expiry_.due(), rooms_.next_alarm()));
}

void Hub::wake() {
  if (stopped_) return;
  const Time now = context_.now();
  while (rooms_.next_alarm() <= now) run(rooms_.pop_alarm());
  if (expiry_.due() <= now) expiry_.sweep();
  settle();
}

void Hub::on_swept(const std::vector<std::string>& stale_codes) {
  for (const std::string& code : stale_codes) {
    LiveRoom& room = open_room(code);
    room.expire();
    run(room);
  }
  for (const std::string& code : to_reopen_) open_room(code);
  retry_groups();
  settle();
}

void Hub::end_room(std::string_view typed_code, LiveRoom::Ended ended) {
  const std::optional<std::string> code = read_code(typed_code);
  if (!code) return ended(Refusal{v1::ERROR_CODE_NO_SUCH_ROOM, {"no_such_room"}});
  if (stopped_) return ended(journal_unavailable());
  LiveRoom& room = open_room(*code);
  room.end(std::move(ended));
  run_and_settle(room);
}

void Hub::evict_rooms() {
  for (auto& [code, group] : std::exchange(groups_, {})) group.evict();
  for (LiveRoom* room : rooms_.all()) {
    room->evict();
    run(*room);
  }
}

void Hub::stop() {
  stopped_ = true;
  evict_rooms();
  for (const auto& [id, client] : clients_) {
    if (!client->is_closed()) client->close(std::nullopt);
  }
  context_.journal.close();
  settle();
}

// Groups.

void Hub::report_to_group(LiveRoom& room) {
  if (LiveGroup* group = room.group(); group != nullptr && group->on_ran(room)) {
    to_tend_.insert(group->code());
  }
  if (room.group() != nullptr || room.is_retired() || room.room() == nullptr) return;
  if (const std::string& code = group_code_of(*room.room()); !code.empty()) {
    groups_.try_emplace(code, context_, expiry_, code).first->second.adopt(room);
    room.group()->on_ran(room);
    to_tend_.insert(code);
  }
}

void Hub::tend(const std::string& code) {
  const auto found = groups_.find(code);
  if (found == groups_.end()) return;
  LiveGroup& group = found->second;
  if (group.is_over()) {
    groups_.erase(found);
    return;
  }
  LiveGroup::Wants wants = group.tend();
  for (Room& table : wants.to_make) {
    if (rooms_.find(table.snapshot().code()) == nullptr) add_room(std::move(table));
  }
  for (const std::string& each : wants.to_open) {
    if (LiveRoom& room = open_room(each); room.group() == nullptr) group.adopt(room);
  }
  for (const std::string& each : wants.to_run) {
    if (LiveRoom* room = rooms_.find(each)) run(*room);
  }
  if (!wants.to_open.empty() || group.is_over()) to_tend_.insert(code);
}

void Hub::retry_groups() {
  for (auto& [code, group] : groups_) {
    if (group.retry()) to_tend_.insert(code);
  }
}

// News from the journal.

void Hub::on_appended(RoomId id, Outcome outcome) {
  if (LiveRoom* room = rooms_.find(id)) {
    room->on_appended(outcome);
    run_and_settle(*room);
  }
}

void Hub::on_hint(RoomId id, Seq head, const std::string& entry) {
  if (LiveRoom* room = rooms_.find(id)) {
    room->on_hint(head, entry);
    run_and_settle(*room);
  }
}

void Hub::on_gossip(RoomId id, const std::string& aside) {
  if (LiveRoom* room = rooms_.find(id)) {
    room->on_gossip(aside);
    run_and_settle(*room);
  }
}

void Hub::health_changed() {
  if (context_.journal.healthy()) context_.recovered_at = context_.now();
  for (LiveRoom* room : rooms_.all()) {
    room->on_health_changed();
    run(*room);
  }
  retry_groups();
  settle();
}

// Running a room marks away its members on the nodes that have gone.
void Hub::nodes_changed() {
  for (LiveRoom* room : rooms_.all()) run(*room);
  settle();
}

// The stored rooms know this node's members by its old id, so they must all resume.
void Hub::id_changed() {
  evict_rooms();
  settle();
}

}  // namespace ladders
