#include "server/hub/crowd.hpp"

#include <algorithm>
#include <utility>

#include "core/room/draft.hpp"
#include "core/room/recent.hpp"
#include "core/room/views.hpp"

namespace ladders {
namespace {

constexpr std::chrono::seconds count_interval{1};
// Asides can be lost, so a count is repeated, and forgotten when it no longer is.
constexpr std::chrono::seconds retell_interval{10};
constexpr std::chrono::seconds count_lifetime{25};

bool wants_recent(const v1::ClientMessage& request) {
  return request.join().with_recent() || request.watch().with_recent() ||
         request.resume().with_recent() || request.sync().with_recent();
}

}  // namespace

bool Crowd::has_connection(std::uint64_t number) const {
  return std::ranges::find(members_, number, &Client::number) != members_.end();
}

std::vector<Client*> Crowd::everyone() const {
  std::vector<Client*> clients = members_;
  clients.insert(clients.end(), spectators_.begin(), spectators_.end());
  return clients;
}

void Crowd::grant(Client& client, const Room& room) {
  using Request = v1::ClientMessage;
  switch (client.request.request_case()) {
    case Request::kCreate:
    case Request::kJoin:
    case Request::kQuick:
    case Request::kResume: admit(client, room); return welcome(client, room);
    case Request::kWatch:
      if (!client.inside) admit(client, room);
      return welcome(client, room);
    case Request::kSync: return welcome(client, room);
    case Request::kLeave:
      if (member_of(room, client.caller()) == nullptr) remove(client);
      return client.confirm();
    case Request::kEmote: emote(client, room); return client.confirm();
    default: return client.confirm();
  }
}

void Crowd::admit(Client& client, const Room& room) {
  remove(client);
  client.inside = true;
  if (const v1::Member* member = member_of(room, client.caller())) {
    client.member = member->number();
    client.token = client.offered_token;
    members_.push_back(&client);
  } else {
    spectators_.push_back(&client);
    audience_changed();
  }
}

void Crowd::remove(Client& client) {
  if (!client.inside) return;
  std::erase(client.member != 0 ? members_ : spectators_, &client);
  if (client.member == 0) audience_changed();
  client.inside = false;
  client.member = 0;
  client.token.clear();
}

void Crowd::welcome(Client& client, const Room& room) {
  v1::ServerMessage reply;
  v1::Welcome& welcome = *reply.mutable_welcome();
  welcome = welcome_to(room, client.member, node_.world.now());
  welcome.set_invite(node_.settings.base_url + "/r/" + welcome.code());
  welcome.set_token(client.token);
  welcome.set_watching(watching());
  welcome.set_heartbeat_ms(node_.settings.heartbeat.count());
  if (wants_recent(client.request)) *welcome.mutable_recent() = recent_moves(room.snapshot());
  // This client now knows a count that the others may never be sent, if it changes back in time.
  if (welcome.watching() != shown_) shown_ = UINT32_MAX;
  client.answer(std::move(reply));

  if (!node_.journal.healthy()) {
    v1::ServerMessage notice;
    notice.mutable_outage()->set_ongoing(true);
    client.send(notice);
  }
}

void Crowd::emote(const Client& client, const Room& room) {
  v1::Aside aside;
  v1::Emote& emote = *aside.mutable_emote();
  emote.set_gesture(client.request.emote().gesture());
  const std::uint32_t seat = client.request.emote().seat();
  emote.set_seat(seat != 0 ? seat : first_seat(room.state(), client.member));
  overhear(aside);
  tell(room, std::move(aside));
}

void Crowd::broadcast(v1::Delta delta) {
  v1::ServerMessage message;
  *message.mutable_delta() = std::move(delta);
  node_.metrics.deltas.Increment();
  node_.metrics.deltas_encoded.Increment(broadcast(message));
}

void Crowd::broadcast_outage(bool ongoing) {
  v1::ServerMessage message;
  message.mutable_outage()->set_ongoing(ongoing);
  broadcast(message);
}

int Crowd::broadcast(const v1::ServerMessage& message) {
  // Each peer has left the CPU's cache since the last move. This way their fetches overlap.
  for (const Client* client : members_) __builtin_prefetch(&client->peer);
  Outgoing outgoing(message);
  for (Client* client : members_) client->peer.send(outgoing);
  for (Client* client : spectators_) client->peer.send(outgoing);
  return outgoing.encodings();
}

void Crowd::greet(const Room& room) { tell_audience(room, /*asking=*/true); }

void Crowd::overhear(const v1::Aside& aside) {
  if (aside.has_emote()) {
    v1::ServerMessage message;
    *message.mutable_emote() = aside.emote();
    broadcast(message);
  } else if (aside.has_watching()) {
    std::erase_if(elsewhere_, [&](const Elsewhere& known) { return known.node == aside.node(); });
    if (aside.watching() > 0) {
      elsewhere_.push_back({aside.node(), aside.watching(), node_.world.now()});
    }
    if (aside.asking() && told_ > 0) told_ = UINT32_MAX;
    audience_changed();
  }
}

void Crowd::count_audience(const Room& room) {
  const Time now = node_.world.now();
  std::erase_if(elsewhere_, [&](const Elsewhere& known) {
    return now - known.heard_at > count_lifetime || !node_.journal.alive(NodeId{known.node});
  });
  if (told_ != spectators_.size() || (told_ > 0 && now - told_at_ >= retell_interval)) {
    tell_audience(room, /*asking=*/false);
  }
  if (shown_ != watching()) {
    shown_ = watching();
    v1::ServerMessage message;
    message.mutable_audience()->set_watching(shown_);
    broadcast(message);
  }
  counted_at_ = now;
  audience_due_ = Time::max();
  if (!elsewhere_.empty()) audience_due_ = now + retell_interval;
  if (told_ > 0) audience_due_ = told_at_ + retell_interval;
}

void Crowd::part(const Room& room) {
  if (told_ > 0) tell_audience(room, /*asking=*/false);
}

void Crowd::tell(const Room& room, v1::Aside aside) {
  aside.set_node(node_.id());
  node_.journal.tell(RoomId{room.snapshot().id()}, aside.SerializeAsString());
}

void Crowd::tell_audience(const Room& room, bool asking) {
  told_ = spectators_.size();
  told_at_ = node_.world.now();
  v1::Aside aside;
  aside.set_watching(told_);
  aside.set_asking(asking);
  tell(room, std::move(aside));
}

void Crowd::audience_changed() { audience_due_ = counted_at_ + count_interval; }

std::uint32_t Crowd::watching() const {
  std::uint32_t count = spectators_.size();
  for (const Elsewhere& known : elsewhere_) count += known.watching;
  return count;
}

}  // namespace ladders
