// What a live room tells its clients, and the gossip that it trades with other nodes for them.
#include <utility>

#include "core/invariant.hpp"
#include "core/room/recent.hpp"
#include "core/room/state.hpp"
#include "core/room/views.hpp"
#include "server/hub/live_room.hpp"

namespace ladders {
namespace {

bool wants_recent(const v1::ClientMessage& request) {
  return request.join().with_recent() || request.watch().with_recent() ||
         request.resume().with_recent() || request.sync().with_recent();
}

v1::ServerMessage outage_message(bool ongoing) {
  v1::ServerMessage message;
  message.mutable_outage()->set_ongoing(ongoing);
  return message;
}

}  // namespace

// Does what is left of a request that the room has granted, and replies to it.
void LiveRoom::complete_request(Request request) {
  Client& client = *request.client;
  switch (request.traits().completion) {
    case RequestTraits::Completion::acknowledge: break;
    case RequestTraits::Completion::welcome:
      if (client.in_room() == nullptr || !request.traits().read_only) subscribe(request);
      return welcome(std::move(request));
    case RequestTraits::Completion::leave:
      if (member_of(replica_.room(), caller(client)) == nullptr) unsubscribe(client);
      break;
    case RequestTraits::Completion::emote: emote(request); break;
  }
  acknowledge(std::move(request));
}

// As a member if the room has one on this connection, and otherwise as a spectator.
void LiveRoom::subscribe(const Request& request) {
  Client& client = *request.client;
  if (client.in_room() != nullptr) unsubscribe(client);
  const v1::Member* member = member_of(replica_.room(), caller(client));
  subscribers_.add(client, member != nullptr ? Client::InRoom{this, id_of(*member), request.token}
                                             : Client::InRoom{this});
  spectator_count_.set_local(subscribers_.spectators());
}

void LiveRoom::unsubscribe(Client& client) {
  invariant(client.in_room() != nullptr && client.in_room()->room == this, "the client is here");
  subscribers_.remove(client);
  spectator_count_.set_local(subscribers_.spectators());
}

void LiveRoom::welcome(Request request) {
  Client& client = *request.client;
  v1::ServerMessage message;
  v1::Welcome& welcome = *message.mutable_welcome();
  welcome = welcome_to(replica_.room(), client.in_room()->member, context_.now());
  welcome.set_invite(context_.settings.base_url + "/r/" + code_);
  welcome.set_token(client.in_room()->token);
  welcome.set_watching(spectator_count_.total_for_welcome());
  welcome.set_heartbeat_ms(context_.settings.heartbeat.count());
  if (wants_recent(request.message)) {
    *welcome.mutable_recent() = recent_moves(replica_.room().snapshot());
  }
  reply(std::move(request), std::move(message));
  if (!context_.journal.healthy()) client.send(outage_message(/*ongoing=*/true));
}

void LiveRoom::emote(const Request& request) {
  v1::Aside aside;
  v1::Emote& emote = *aside.mutable_emote();
  emote.set_gesture(request.message.emote().gesture());
  emote.set_seat(request.message.emote().seat());
  if (emote.seat() == 0) {
    const MemberId member = request.client->in_room()->member;
    emote.set_seat(number(first_seat(replica_.room().state(), member).value()));
  }
  broadcast(emote);
  publish(std::move(aside));
}

void LiveRoom::broadcast(v1::Delta delta) {
  v1::ServerMessage message;
  *message.mutable_delta() = std::move(delta);
  context_.metrics.deltas.Increment();
  context_.metrics.deltas_encoded.Increment(subscribers_.broadcast(message));
}

void LiveRoom::broadcast(const v1::Emote& emote) {
  v1::ServerMessage message;
  *message.mutable_emote() = emote;
  subscribers_.broadcast(message);
}

// After an outage every clock starts afresh, so that nobody loses a turn or a seat to it.
void LiveRoom::on_health_changed() {
  const bool healthy = context_.journal.healthy();
  subscribers_.broadcast(outage_message(/*ongoing=*/!healthy));
  if (!healthy) return;
  const Time now = context_.now();
  if (replica_.has_room()) replica_.clamp_clocks(now, now);
  replica_.on_recovered(now);
}

void LiveRoom::on_gossip(const std::string& aside) {
  v1::Aside parsed;
  if (!parsed.ParseFromString(aside)) return;
  if (parsed.has_emote()) broadcast(parsed.emote());
  if (parsed.has_watching()) {
    spectator_count_.on_gossip(NodeId{parsed.node()}, parsed.watching(), parsed.asking(),
                               context_.now());
  }
}

void LiveRoom::update_spectator_count(Time now) {
  const SpectatorCount::Update update = spectator_count_.update(now, context_.journal);
  if (update.gossip) publish_spectators(*update.gossip, /*asking=*/false);
  if (update.total) {
    v1::ServerMessage message;
    message.mutable_audience()->set_watching(*update.total);
    subscribers_.broadcast(message);
  }
}

void LiveRoom::publish_spectators(std::uint32_t count, bool asking) {
  v1::Aside aside;
  aside.set_watching(count);
  aside.set_asking(asking);
  publish(std::move(aside));
}

void LiveRoom::publish(v1::Aside aside) {
  aside.set_node(number(context_.journal.node()));
  context_.journal.publish(replica_.room().id(), aside.SerializeAsString());
}

// Closes the clients that the room no longer has a place for.
void LiveRoom::close_departed() {
  const Room& room = replica_.room();
  if (room.has_ended()) {
    close_subscribers(Refusal{v1::ERROR_CODE_ROOM_ENDED, "This room has ended."});
    return;
  }
  for (Client* client : subscribers_.members()) {
    if (member_of(room, caller(*client)) != nullptr) continue;
    const v1::Member* member = find_member(room.hidden(), client->in_room()->member);
    if (member == nullptr) {
      close_client(*client,
                   Refusal{v1::ERROR_CODE_REMOVED, "The host has removed you from the room."});
    } else if (is_connected(*member)) {
      close_client(*client,
                   Refusal{v1::ERROR_CODE_REPLACED,
                           "Your seat is now being played in another tab or on another device."});
    } else {
      // Another node marked this member away, so make the client resume.
      close_client(*client, std::nullopt);
    }
  }
}

void LiveRoom::close_client(Client& client, const std::optional<Refusal>& reason) {
  if (client.in_room() != nullptr) unsubscribe(client);
  client.close(reason);
}

void LiveRoom::close_subscribers(const std::optional<Refusal>& reason) {
  for (Client* client : subscribers_.all()) close_client(*client, reason);
}

}  // namespace ladders
