#include "server/hub/hub.hpp"

#include <algorithm>
#include <cstring>

#include "core/game/fair_dice.hpp"
#include "core/room/code.hpp"
#include "core/room/setup.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;
using Request = v1::ClientMessage;

constexpr auto sweep_interval = 1s;
// However long the server was down, its clients get this long to return before a room expires.
constexpr std::chrono::milliseconds return_time = 1min;
constexpr std::size_t token_bytes = 16;

std::uint64_t random_id(World& world) {
  std::uint64_t id = 0;
  std::memcpy(&id, world.random(sizeof id).data(), sizeof id);
  return std::max<std::uint64_t>(id >> 1, 1);
}

// The code that a request asks to enter by, if it is such a request.
const std::string* code_in(const Request& request) {
  switch (request.request_case()) {
    case Request::kJoin: return &request.join().code();
    case Request::kWatch: return &request.watch().code();
    case Request::kResume: return &request.resume().code();
    default: return nullptr;
  }
}

std::string token_for(const Request& request, World& world) {
  if (request.has_resume()) return request.resume().token();
  if (!request.join().token().empty()) return request.join().token();
  const bool enrols = request.has_create() || request.has_join() || request.has_quick();
  return enrols ? hex(world.random(token_bytes)) : "";
}

Refusal too_many_rooms() {
  return {v1::ERROR_CODE_BUSY, "This server has as many rooms as it can hold. Try again later."};
}

}  // namespace

Hub::Hub(const HubSettings& settings, World& world, Journal& journal, Metrics& metrics)
    : node_{settings,
            world,
            journal,
            metrics,
            [&world](std::size_t bytes) { return world.random(bytes); },
            random_id(world)},
      sweep_due_(world.now()),
      expiry_begins_(world.now() + std::min(return_time, settings.retention.rooms)) {
  journal.listen(*this);
  known_as_ = journal.node();
  set_alarm();
}

Client& Hub::connect(Peer& peer, std::shared_ptr<Allowance> allowance) {
  const std::uint64_t number = ++last_client_;
  Client& client =
      clients_.emplace(number, Client{node_, peer, number, std::move(allowance)}).first->second;
  node_.metrics.connections.Increment();
  if (stopped_) client.dismiss(std::nullopt);
  return client;
}

void Hub::receive(Client& client, std::string_view bytes, Format format) {
  if (client.dismissed) return;
  const auto decoded = decode(bytes, format, client.request);
  client.asked_at = node_.world.now();

  if (const std::optional<Refusal> refusal = client.charge()) {
    client.refuse(*refusal);
  } else if (!decoded) {
    client.refuse({v1::ERROR_CODE_BAD_REQUEST, decoded.error()});
  } else if (client.request.request_case() == Request::REQUEST_NOT_SET) {
    client.refuse({v1::ERROR_CODE_UNKNOWN_REQUEST,
                   "This server has no such request. Begin with create, join, quick or watch."});
  } else if (brings_variant(client.request)) {
    vet_variant(client);
  } else {
    route(client);
  }
}

void Hub::disconnect(Client& client) {
  std::erase(unmatched_, &client);
  if (client.table != nullptr) client.table->remove(client);
  clients_.erase(clients_.find(client.number));
  node_.metrics.connections.Decrement();
}

void Hub::pulse(Client& client) {
  v1::ServerMessage message;
  message.mutable_pulse()->set_seq(client.inside ? client.table->room().seq() : 0);
  client.send(message);
}

void Hub::vet_variant(Client& client) {
  const bool configures = client.request.has_configure() && client.inside;
  const auto variant = chosen_variant(
      client.request, configures ? client.table->room().state() : v1::State::default_instance());
  if (!variant) {
    client.refuse(variant.error());
    return;
  }
  pin(client.request, *variant);
  const auto checked = [this, number = client.number](const std::optional<Problem>& problem) {
    const auto found = clients_.find(number);
    if (found == clients_.end() || found->second.dismissed) return;
    if (problem) {
      found->second.refuse({v1::ERROR_CODE_BAD_BOARD, problem->message});
    } else {
      route(found->second);
    }
  };
  if (!node_.world.check(*variant, checked)) {
    client.refuse({v1::ERROR_CODE_BUSY, "The server is busy checking boards. Try again shortly."});
  }
}

void Hub::route(Client& client) {
  const Request& request = client.request;
  const std::string* code = code_in(request);
  const bool opens = request.has_create() || request.has_quick();
  client.offered_token = token_for(request, node_.world);

  if (client.inside) {
    if (opens || (code != nullptr && read_code(*code) != client.table->code())) {
      client.refuse({v1::ERROR_CODE_ALREADY_IN_ROOM, "Leave this room before entering another."});
    } else {
      client.table->submit(client);
    }
  } else if (code != nullptr) {
    enter_by_code(client, *code);
  } else if (!opens) {
    client.refuse({v1::ERROR_CODE_NOT_IN_ROOM, "Create, join or watch a room first."});
  } else if (!healthy_) {
    client.refuse(journal_away());
  } else if (request.has_quick()) {
    unmatched_.push_back(&client);
    find_match();
  } else if (Table* table = make_table()) {
    table->submit(client);
  } else {
    client.refuse(too_many_rooms());
  }
}

void Hub::enter_by_code(Client& client, std::string_view typed) {
  if (const std::optional<std::string> code = read_code(typed)) {
    open_table(*code).submit(client);
  } else {
    client.refuse(no_such_room(client.request));
  }
}

// The journal lets only one lobby be matching, so nodes that race to make one end up in the same.
void Hub::find_match() {
  if (std::exchange(matching_, true)) return;
  node_.journal.open(matching_code, [this](const tl::expected<Stored, Miss>& stored) {
    matching_ = false;
    match_found(stored);
  });
}

void Hub::match_found(const tl::expected<Stored, Miss>& stored) {
  Table* table = nullptr;
  v1::Snapshot snapshot;
  if (stored && snapshot.ParseFromString(stored->snapshot)) table = &open_table(snapshot.code());
  const bool none_open = !stored && stored.error() == Miss::not_found;
  if (none_open && !unmatched_.empty()) table = make_table();

  // A table can retire in the middle of this, if it refuses the only client that it has so far.
  const std::string code = table != nullptr ? table->code() : "";
  for (Client* client : std::exchange(unmatched_, {})) {
    if (const auto found = by_code_.find(code); found != by_code_.end()) {
      found->second->submit(*client);
    } else if (!code.empty()) {
      route(*client);
    } else {
      client->refuse(none_open ? too_many_rooms() : journal_away());
    }
  }
}

Table& Hub::add_table(const std::string& code) {
  Table::Owner& owner = *this;
  node_.metrics.rooms.Increment();
  return *(by_code_[code] = std::make_shared<Table>(node_, owner, code));
}

Table& Hub::open_table(const std::string& code) {
  if (const auto found = by_code_.find(code); found != by_code_.end()) return *found->second;
  Table& table = add_table(code);
  table.open();
  return table;
}

Table* Hub::make_table() {
  if (stored_rooms_ >= node_.settings.max_rooms) return nullptr;
  std::string code = new_code(node_.entropy);
  while (by_code_.contains(code)) code = new_code(node_.entropy);
  Table& table = add_table(code);
  table.make(RoomId{random_id(node_.world)});
  ++stored_rooms_;
  return &table;
}

// Kept alive, since any of them may retire while the caller goes through.
std::vector<std::shared_ptr<Table>> Hub::tables() const {
  std::vector<std::shared_ptr<Table>> all;
  all.reserve(by_code_.size());
  for (const auto& [code, table] : by_code_) all.push_back(table);
  return all;
}

std::shared_ptr<Table> Hub::table_of(RoomId room) const {
  const auto found = by_id_.find(room);
  return found == by_id_.end() ? nullptr : found->second->shared_from_this();
}

void Hub::wake() {
  if (stopped_) return;
  const Time now = node_.world.now();
  while (!alarms_.empty() && alarms_.begin()->first <= now) {
    by_code_.at(alarms_.extract(alarms_.begin()).value().second)->wake();
  }
  if (sweep_due_ <= now) sweep();
  set_alarm();
}

void Hub::sweep() {
  sweep_due_ = Time::max();
  node_.journal.sweep(node_.settings.retention, [this](const tl::expected<Sweep, Miss>& swept) {
    const Time now = node_.world.now();
    const bool expires = swept && healthy_ && now >= expiry_begins_ && !swept->stale_codes.empty();
    if (swept) stored_rooms_ = swept->rooms;
    node_.metrics.rooms_stored.Set(static_cast<double>(stored_rooms_));
    if (expires) {
      for (const std::string& code : swept->stale_codes) open_table(code).expire();
    }
    // A backlog goes one batch after another, with a pause for the players between them.
    sweep_due_ = now + (expires ? 20ms : sweep_interval);
    set_alarm();
  });
}

void Hub::set_alarm() {
  node_.world.wake_at(alarms_.empty() ? sweep_due_ : std::min(sweep_due_, alarms_.begin()->first));
}

void Hub::stop() {
  stopped_ = true;
  for (const auto& table : tables()) table->abandon();
  unmatched_.clear();
  for (auto& [number, client] : clients_) {
    if (!client.dismissed) client.dismiss(std::nullopt);
  }
  node_.journal.close();
}

void Hub::appended(RoomId room, Outcome outcome) {
  if (const auto table = table_of(room)) table->appended(outcome);
}

void Hub::advanced(RoomId room, std::uint32_t seq, const std::string& entry) {
  if (const auto table = table_of(room)) table->advanced(seq, entry);
}

void Hub::overheard(RoomId room, const std::string& aside) {
  if (const auto table = table_of(room)) table->overheard(aside);
}

void Hub::weather_changed() {
  if (!healthy_ && node_.journal.healthy()) {
    node_.recovered_at = node_.world.now();
    expiry_begins_ = node_.recovered_at + std::min(return_time, node_.settings.retention.rooms);
  }
  healthy_ = node_.journal.healthy();
  const bool reborn = known_as_ != node_.journal.node();
  known_as_ = node_.journal.node();
  for (const auto& table : tables()) reborn ? table->abandon() : table->weather_changed();
}

void Hub::follow(Table& table, RoomId former) {
  by_id_.erase(former);
  by_id_[table.id()] = &table;
}

void Hub::move_alarm(Table& table, Time from, Time to) {
  alarms_.erase({from, table.code()});
  if (to == Time::max()) return;
  alarms_.emplace(to, table.code());
  if (alarms_.begin()->first == to) set_alarm();
}

void Hub::retire(Table& table) {
  by_id_.erase(table.id());
  by_code_.erase(by_code_.find(table.code()));
  node_.metrics.rooms.Decrement();
}

void Hub::reroute(Client& client) {
  client.table = nullptr;
  route(client);
}

}  // namespace ladders
