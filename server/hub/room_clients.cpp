#include "server/hub/room_clients.hpp"

#include <utility>

#include "core/invariant.hpp"
#include "core/room/quiz.hpp"
#include "core/room/recent.hpp"
#include "core/room/state.hpp"
#include "core/room/views.hpp"
#include "server/hub/group_rooms.hpp"
#include "server/hub/live_room.hpp"

namespace ladders {
namespace {

v1::ServerMessage outage_message(bool ongoing) {
  v1::ServerMessage message;
  message.mutable_outage()->set_ongoing(ongoing);
  return message;
}

void list_answers(const Room& room, Request request) {
  const Client::InRoom& place = *request.client->in_room();
  v1::ServerMessage message;
  *message.mutable_answers() = answers_for(room, place.member, place.hosts_group);
  if (place.hosts_group) message.set_room(room.snapshot().code());
  request.client->charge(room.snapshot().answers().size() / limits::encoding_divisor);
  reply(std::move(request), std::move(message));
}

// They take no account of questions.
bool can_have_odds(const Room& room) { return !room.state().has_quiz(); }

}  // namespace

void RoomClients::complete_request(const Room& room, Request request) {
  Client& client = *request.client;
  switch (request.traits().completion) {
    case RequestTraits::Completion::acknowledge: break;
    case RequestTraits::Completion::welcome:
      if (client.in_room() == nullptr || !request.traits().read_only) subscribe(room, request);
      return welcome(room, std::move(request));
    case RequestTraits::Completion::leave:
      if (member_on(room, client) == nullptr) unsubscribe(client);
      break;
    case RequestTraits::Completion::emote: emote(room, request); break;
    case RequestTraits::Completion::answers: return list_answers(room, std::move(request));
  }
  acknowledge(std::move(request));
}

// As a member if the room has one on this connection, and otherwise as a spectator.
void RoomClients::subscribe(const Room& room, const Request& request) {
  Client& client = *request.client;
  const v1::Member* member = member_on(room, client);
  subscribe(client, member != nullptr ? Client::InRoom{&owner_, id_of(*member), request.token}
                                      : Client::InRoom{&owner_});
}

// It may be watching this room already, or another of the same group.
void RoomClients::subscribe(Client& client, Client::InRoom place) {
  if (client.in_room() != nullptr) client.in_room()->room->unsubscribe(client);
  subscribers_.add(client, std::move(place));
  spectator_count_.set_local(subscribers_.spectators());
}

void RoomClients::unsubscribe(Client& client) {
  invariant(client.in_room() != nullptr && client.in_room()->room == &owner_, "the client is here");
  subscribers_.remove(client);
  spectator_count_.set_local(subscribers_.spectators());
}

void RoomClients::welcome(const Room& room, Request request) {
  Client& client = *request.client;
  v1::ServerMessage message;
  v1::Welcome& welcome = *message.mutable_welcome();
  welcome = welcome_to(room, client.in_room()->member, context_.now());
  welcome.set_invite(invite_to(room));
  welcome.set_token(client.in_room()->token);
  welcome.set_watching(spectator_count_.total_for_welcome());
  welcome.set_heartbeat_ms(context_.settings.heartbeat.count());
  if (wants_recent(request.message)) {
    *welcome.mutable_recent() = recent_moves(room.snapshot());
  }
  if (const auto wanted = wants_odds(request.message)) subscribers_.set_with_odds(client, *wanted);
  reply(std::move(request), std::move(message));
  if (client.in_room()->with_odds && can_have_odds(room) &&
      room.state().phase() == v1::PHASE_PLAYING) {
    odds_feed(room).catch_up(client);
  }
  if (!context_.journal.healthy()) client.send(outage_message(/*ongoing=*/true));
}

void RoomClients::welcome_to_group(const Room& group, Request request, v1::ServerMessage message) {
  Client& client = *request.client;
  if (!request.traits().read_only) {
    subscribe(client,
              {.room = &owner_, .member = creator, .token = request.token, .hosts_group = true});
  } else if (client.in_room() == nullptr) {
    subscribe(client, {&owner_});
  }
  v1::Group& view = *message.mutable_group();
  view.set_code(group.snapshot().code());
  view.set_invite(invite_to(group));
  view.set_token(client.in_room()->token);
  view.set_heartbeat_ms(context_.settings.heartbeat.count());
  view.set_now_ms(to_ms(context_.now()));
  reply(std::move(request), std::move(message));
  if (!context_.journal.healthy()) client.send(outage_message(/*ongoing=*/true));
}

std::string RoomClients::invite_to(const Room& room) const {
  const std::string& code = room.is_table() ? group_code_of(room) : room.snapshot().code();
  return context_.settings.base_url + "/r/" + code;
}

void RoomClients::emote(const Room& room, const Request& request) {
  v1::Aside aside;
  v1::Emote& emote = *aside.mutable_emote();
  emote.set_gesture(request.message.emote().gesture());
  emote.set_seat(request.message.emote().seat());
  if (emote.seat() == 0) {
    const MemberId member = request.client->in_room()->member;
    emote.set_seat(number(first_seat(room.state(), member).value()));
  }
  request.client->charge(cost_of_broadcast(emote));
  broadcast(emote);
  publish(room, std::move(aside));
}

void RoomClients::broadcast(const Room& room, v1::Entry& entry) {
  // First, so that whoever sees a game end has all its answers.
  if (entry.has_answered()) {
    v1::ServerMessage message;
    *message.mutable_answers()->add_notes() = entry.answered();
    send_to_members(
        message, [&](MemberId member) { return may_see(room.state(), member, entry.answered()); });
  }
  bool is_new_position = false;
  for (v1::Delta& delta : *entry.mutable_deltas()) {
    if (delta.has_opened()) odds_feed_.reset();
    is_new_position |= delta.has_started() || delta.has_move();
    v1::ServerMessage message;
    *message.mutable_delta() = std::move(delta);
    context_.metrics.deltas.Increment();
    context_.metrics.deltas_encoded.Increment(subscribers_.broadcast(message));
  }
  if (is_new_position && subscribers_.any_with_odds() && can_have_odds(room))
    odds_feed(room).on_position();
}

void RoomClients::send_to_members(const v1::ServerMessage& message,
                                  const std::function<bool(MemberId)>& gets_it) {
  for (Client* client : subscribers_.members()) {
    if (gets_it(client->in_room()->member)) client->send(message);
  }
}

OddsFeed& RoomClients::odds_feed(const Room& room) {
  if (!odds_feed_) odds_feed_ = std::make_shared<OddsFeed>(context_, subscribers_, room);
  return *odds_feed_;
}

void RoomClients::broadcast(const v1::Emote& emote) {
  v1::ServerMessage message;
  *message.mutable_emote() = emote;
  subscribers_.broadcast(message);
}

std::size_t RoomClients::cost_of_broadcast(const google::protobuf::Message& message) const {
  return subscribers_.size() *
         (limits::bytes_a_message + message.ByteSizeLong() / limits::copy_divisor);
}

void RoomClients::announce_health() {
  subscribers_.broadcast(outage_message(/*ongoing=*/!context_.journal.healthy()));
}

void RoomClients::begin_gossip(const Room& room) { publish_count(room, 0, /*asking=*/true); }

void RoomClients::end_gossip(const Room& room) {
  if (spectator_count_.is_counted_elsewhere()) publish_count(room, 0, /*asking=*/false);
}

void RoomClients::on_gossip(const std::string& aside) {
  v1::Aside parsed;
  if (!parsed.ParseFromString(aside)) return;
  if (parsed.has_emote()) broadcast(parsed.emote());
  if (parsed.has_watching()) {
    spectator_count_.on_gossip(NodeId{parsed.node()}, parsed.watching(), parsed.asking(),
                               context_.now());
  }
}

void RoomClients::update_count(const Room& room, Time now) {
  const SpectatorCount::Update update = spectator_count_.update(now, context_.journal);
  if (update.gossip) publish_count(room, *update.gossip, /*asking=*/false);
  if (update.total) {
    v1::ServerMessage message;
    message.mutable_audience()->set_watching(*update.total);
    subscribers_.broadcast(message);
  }
}

void RoomClients::publish_count(const Room& room, std::uint32_t count, bool asking) {
  v1::Aside aside;
  aside.set_watching(count);
  aside.set_asking(asking);
  publish(room, std::move(aside));
}

void RoomClients::publish(const Room& room, v1::Aside aside) {
  aside.set_node(number(context_.journal.node()));
  context_.journal.publish(room.id(), aside.SerializeAsString());
}

void RoomClients::close_departed(const Room& room) {
  if (room.has_ended()) {
    close_all(Refusal{v1::ERROR_CODE_ROOM_ENDED, group_code_of(room).empty()
                                                     ? Sentence{"room_ended"}
                                                     : Sentence{"group_ended"}});
    return;
  }
  if (room.is_group()) return;
  for (Client* client : subscribers_.members()) {
    if (member_on(room, *client) != nullptr) continue;
    const v1::Member* member = find_member(room.hidden(), client->in_room()->member);
    if (member == nullptr) {
      dismiss(*client, Refusal{v1::ERROR_CODE_REMOVED, {"removed"}});
    } else if (is_connected(*member)) {
      dismiss(*client, Refusal{v1::ERROR_CODE_REPLACED, {"replaced"}});
    } else {
      // Another node marked this member away, so make the client resume.
      dismiss(*client, std::nullopt);
    }
  }
}

void RoomClients::close_all(const std::optional<Refusal>& reason) {
  for (Client* client : subscribers_.all()) dismiss(*client, reason);
}

const v1::Member* RoomClients::member_on(const Room& room, const Client& client) const {
  return member_of(room, {context_.journal.node(), client.id()});
}

void dismiss(Client& client, const std::optional<Refusal>& reason) {
  if (client.in_room() != nullptr) client.in_room()->room->unsubscribe(client);
  client.close(reason);
}

}  // namespace ladders
