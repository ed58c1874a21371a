#include "client-cli/online/group_client.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/room/wall.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

// Those who have a standing at that table.
std::vector<std::uint32_t> members_at(const v1::Group& wall, const std::string& table) {
  std::vector<std::uint32_t> members;
  for (const v1::GroupRoom& room : wall.rooms()) {
    if (room.code() != table) continue;
    for (const v1::Standing& each : room.state().table().standings())
      members.push_back(each.member());
  }
  return members;
}

}  // namespace

GroupClient::GroupClient(Network& network, GroupPlan plan, GroupCallbacks callbacks)
    : plan_{std::move(plan)}, callbacks_{std::move(callbacks)}, connection_{network, plan_.server} {
  const auto is_own = [&](const Membership& old) {
    return plan_.entry.has_watch() && returns_to(plan_.server, plan_.entry, old);
  };
  if (const auto old = seat_file_.claim(is_own)) {
    plan_.entry.mutable_resume()->set_code(old->code);
    plan_.entry.mutable_resume()->set_token(old->token);
  }
}

void GroupClient::advance() {
  if (over_) return;
  if (connection_.dial_if_due()) enter();
  while (const auto message = connection_.receive()) {
    on_message(*message);
    if (over_) return;
  }
  if (const auto why = connection_.hang_up_if_dead()) return lose_connection(*why);
  if (send_at_ && Clock::now() >= *send_at_) send_next();
}

void GroupClient::ask(v1::ClientMessage request) {
  if (!connected()) return callbacks_.on_notice("That must wait until the connection is back.");
  requests_.push_back(std::move(request));
  if (requests_.size() == 1) send_next();
}

void GroupClient::enter() {
  requests_ = {plan_.entry};
  send_next();
}

void GroupClient::send_next() {
  send_at_.reset();
  if (requests_.empty()) return;
  requests_.front().set_id(++last_id_);
  connection_.send(requests_.front());
}

void GroupClient::on_message(const v1::ServerMessage& message) {
  const bool is_reply = message.id() != 0 && message.id() == last_id_ && !requests_.empty();
  const std::vector<std::uint32_t> before = members_at(wall_, message.room());
  if (message.has_error()) {
    on_error(message.error(), is_reply);
  } else if (message.has_welcome()) {
    failure_ = "That is the code of a single room, not of a group.";
    over_ = true;
  } else if (!apply(wall_, message) &&
             std::ranges::none_of(requests_, &v1::ClientMessage::has_sync)) {
    v1::ClientMessage sync;
    sync.mutable_sync();
    ask(std::move(sync));
  }
  awaits_standings_ = !message.delta().finished().ranks().empty();
  if (message.has_group()) on_group();
  if (message.has_group_room() && message.group_room().state().turn() > 1)
    fetch_answers(message.group_room().code());
  // Answers go with their standings, which may have been deleted or given back.
  if (answers_.contains(message.room()) && members_at(wall_, message.room()) != before)
    fetch_answers(message.room());
  if (message.has_answers()) {
    std::vector<v1::AnswerNote>& notes = answers_[message.room()];
    if (is_reply) notes.clear();
    if (const std::uint32_t dropped = message.answers().dropped(); dropped > 0) {
      callbacks_.on_notice(
          fmt::format("The server no longer has a table's first {} answers.", dropped));
    }
    std::ranges::copy(message.answers().notes(), std::back_inserter(notes));
  }
  if (message.has_outage()) callbacks_.on_notice(tell_outage(message.outage().ongoing()));
  if (is_reply && !message.has_error()) {
    requests_.pop_front();
    send_next();
  }
  if (entered() || over_) callbacks_.on_message(message);
}

void GroupClient::on_group() {
  if (std::exchange(lost_at_, std::nullopt)) callbacks_.on_notice("Connected again.");
  connection_.mark_welcomed(std::chrono::milliseconds{wall_.heartbeat_ms()});
  server_clock_.set(wall_.now_ms());
  wall_.mutable_state();
  if (!hosting()) return;
  for (const v1::GroupRoom& room : wall_.rooms()) {
    if (room.state().turn() > 1) fetch_answers(room.code());
  }

  plan_.entry.mutable_resume()->set_code(wall_.code());
  plan_.entry.mutable_resume()->set_token(wall_.token());
  const auto saved =
      seat_file_.save({.server = server_key(plan_.server),
                       .invite_server = parse_address(wall_.invite()).map(server_key).value_or(""),
                       .code = wall_.code(),
                       .role = "screen",
                       .token = wall_.token()});
  if (!saved) {
    callbacks_.on_notice(
        fmt::format("Keep the host's link: it cannot be saved ({}).", saved.error()));
  }
}

void GroupClient::fetch_answers(const std::string& table) {
  const bool may_have_any = wall_.state().has_quiz() || wall_.state().round().number() > 1;
  if (!hosting() || !may_have_any) return;
  v1::ClientMessage request;
  request.set_room(table);
  request.mutable_list_answers();
  ask(std::move(request));
}

void GroupClient::on_error(const v1::Error& error, bool is_reply) {
  const v1::ErrorCode code = error.code();
  const bool is_crowded = code == v1::ERROR_CODE_RATE_LIMITED || code == v1::ERROR_CODE_BUSY;
  const bool is_gone = code == v1::ERROR_CODE_ROOM_ENDED || code == v1::ERROR_CODE_NO_SUCH_ROOM ||
                       code == v1::ERROR_CODE_BAD_TOKEN;
  if (is_reply && (code == v1::ERROR_CODE_UNAVAILABLE || (is_crowded && entered()))) {
    send_at_ = Clock::now() + retry_delay;
  } else if (is_gone && entered()) {
    seat_file_.erase();
    over_ = true;
  } else if (!connected()) {
    failure_ = code == v1::ERROR_CODE_UNKNOWN_REQUEST ? "This server is too old to have groups."
               : code == v1::ERROR_CODE_BAD_TOKEN
                   ? "The group has ended, or that is not its host's link."
                   : printable(error.message());
    over_ = true;
  } else {
    requests_.clear();
    callbacks_.on_notice(printable(error.message()));
  }
}

void GroupClient::lose_connection(const std::string& why) {
  requests_.clear();
  send_at_.reset();
  const Clock::duration patience = entered() ? reconnecting_timeout : entering_timeout;
  if (!connection_.ever_opened() || (lost_at_ && Clock::now() - *lost_at_ > patience)) {
    failure_ = why;
    over_ = true;
  } else if (!lost_at_) {
    lost_at_ = Clock::now();
    callbacks_.on_notice(why + " Reconnecting.");
  }
}

}  // namespace ladders
