// Rooms by code, quick match, deadlines and expiry. The hub knows no sockets, clock or threads:
// it is handed peers, a world and a journal, and everything happens on one loop.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/hub/table.hpp"

namespace ladders {

class Hub : private Journal::Listener, private Table::Owner {
public:
  Hub(const HubSettings& settings, World& world, Journal& journal, Metrics& metrics);

  // The client lasts until `disconnect`. A null allowance lifts its limits.
  Client& connect(Peer& peer, std::shared_ptr<Allowance> allowance);
  // One message from the client. Its next must wait for `Peer::proceed`.
  void receive(Client& client, std::string_view bytes, Format format);
  void disconnect(Client& client);
  // Shows a quiet client that the connection is alive, and which event it should have reached.
  void pulse(Client& client);

  void wake();

  // Tells every client to come back, and closes the journal.
  void stop();

private:
  void vet_variant(Client& client);
  void route(Client& client);
  void enter_by_code(Client& client, std::string_view typed);
  void find_match();
  void match_found(const tl::expected<Stored, Miss>& stored);

  Table& add_table(const std::string& code);
  Table& open_table(const std::string& code);
  // Null if there are as many rooms as there may be.
  Table* make_table();
  std::vector<std::shared_ptr<Table>> tables() const;
  std::shared_ptr<Table> table_of(RoomId room) const;

  void sweep();
  void set_alarm();

  void appended(RoomId room, Outcome outcome) override;
  void advanced(RoomId room, std::uint32_t seq, const std::string& entry) override;
  void overheard(RoomId room, const std::string& aside) override;
  void weather_changed() override;

  void follow(Table& table, RoomId former) override;
  void move_alarm(Table& table, Time from, Time to) override;
  void retire(Table& table) override;
  void reroute(Client& client) override;

  Node node_;
  NodeId known_as_;
  bool healthy_ = true;
  bool stopped_ = false;

  std::uint64_t last_client_ = 0;
  std::unordered_map<std::uint64_t, Client> clients_;
  std::unordered_map<std::string, std::shared_ptr<Table>> by_code_;
  std::unordered_map<RoomId, Table*> by_id_;

  // Clients waiting to learn which lobby quick match is filling.
  std::vector<Client*> unmatched_;
  bool matching_ = false;

  // Ties go by code rather than by address, so that a simulation repeats exactly.
  std::set<std::pair<Time, std::string>> alarms_;
  Time sweep_due_;
  Time expiry_begins_;
  std::size_t stored_rooms_ = 0;
};

}  // namespace ladders
