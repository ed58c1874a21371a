#include "server/hub/subscribers.hpp"

#include <algorithm>
#include <utility>

#include "core/invariant.hpp"

namespace ladders {

bool Subscribers::has_member_on(ConnectionId connection) const {
  return std::ranges::find(members_, connection, &Client::id) != members_.end();
}

std::vector<Client*> Subscribers::all() const {
  std::vector<Client*> clients = members_;
  clients.insert(clients.end(), spectators_.begin(), spectators_.end());
  return clients;
}

void Subscribers::add(Client& client, Client::InRoom place) {
  client.enter(std::move(place));
  list_for(client).push_back(&client);
}

void Subscribers::remove(Client& client) {
  const std::size_t erased = std::erase(list_for(client), &client);
  invariant(erased == 1, "the client is a subscriber, once");
  client.leave_room();
}

int Subscribers::broadcast(const v1::ServerMessage& message) {
  Outgoing outgoing(message);
  for (Client* client : members_) client->send(outgoing);
  for (Client* client : spectators_) client->send(outgoing);
  return outgoing.encodings();
}

std::vector<Client*>& Subscribers::list_for(const Client& client) {
  return client.in_room()->member == no_member ? spectators_ : members_;
}

}  // namespace ladders
