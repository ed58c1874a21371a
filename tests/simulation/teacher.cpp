#include "tests/simulation/teacher.hpp"

#include "core/room/views.hpp"
#include "core/wire/json.hpp"
#include "tests/room/random_request.hpp"

namespace ladders::simulation {

Teacher::Teacher(Cluster& cluster, std::vector<std::string>& codes, bool hosts)
    : cluster_(cluster), timeline_(cluster.timeline), codes_(codes), hosts_(hosts) {
  timeline_.after(timeline_.up_to(hosts ? 1s : 8s), [this] { act(); });
}

void Teacher::depart() {
  gone_ = true;
  if (connection_) connection_->hang_up(timeline_.up_to(2 * heartbeat));
}

bool Teacher::is_content() const {
  if (gone_) return true;
  if (!connection_ || !connection_->is_open() || answered_id_ != last_id_) return false;
  const v1::Group& wall = connection_->wall();
  if (wall.code().empty()) return false;
  if (cluster_.ledger.is_damaged(code_)) return true;
  const v1::GroupState stored = group_state_of(cluster_.ledger.room(code_));
  if (wall.state().seq() != stored.seq() || wall.rooms_size() != stored.rooms_size()) return false;
  for (v1::GroupRoom room : wall.rooms()) {
    const Room& table = cluster_.ledger.room(room.code());
    if (Seq{room.seq()} != table.seq() || !cluster_.ledger.has_followed(room.code())) return false;
    room.mutable_state()->clear_remaining_ms();
    expect(room.state().SerializeAsString() == table.state().SerializeAsString(),
           "a wall's tables equal the stored ones");
  }
  const v1::Round& round = stored.round();
  return !hosts_ ||
         (round.phase() != v1::PHASE_LOBBY && !round.paused() && round.ends_at_ms() == 0);
}

void Teacher::act() {
  if (gone_) return;
  Duration pause = timeline_.up_to(800ms);
  if (timeline_.mishap("teacher gone for good", 400)) {
    depart();
  } else if (!connection_ || !connection_->is_open()) {
    if (const auto& node = cluster_.nodes[timeline_.random.bits() % cluster_.nodes.size()]) {
      connection_ = node->accept([this](const v1::ServerMessage& message) { hear(message); });
      heard_at_ = timeline_.now();
      answered_id_ = last_id_;
      enter();
    }
  } else if (timeline_.now() - heard_at_ > 2 * heartbeat || timeline_.mishap("drop", 25)) {
    connection_->hang_up(timeline_.one_in(2) ? 0s : timeline_.up_to(2 * heartbeat));
    if (timeline_.mishap("long absence", 4)) pause = timeline_.up_to(10s);
  } else if (answered_id_ == last_id_) {
    connection_->wall().code().empty() ? enter() : say(order(connection_->wall()));
  }
  timeline_.after(pause, [this] { act(); });
}

void Teacher::enter() {
  v1::ClientMessage request;
  if (!token_.empty()) {
    request.mutable_resume()->set_code(code_);
    request.mutable_resume()->set_token(token_);
  } else if (hosts_) {
    v1::CreateGroup& create = *request.mutable_create_group();
    create.set_seats(timeline_.random.between(min_seats, max_seats));
    create.set_turn_seconds(timeline_.random.between(0, 3));
    create.set_round_seconds(timeline_.one_in(2) ? 0 : timeline_.random(10));
    if (timeline_.one_in(3)) *create.mutable_questions() = random_deck(timeline_.random);
    create.mutable_board()->set_columns(4);
    create.mutable_board()->set_rows(4);
    create.mutable_rules()->set_overshoot(v1::OVERSHOOT_WIN);
  } else if (!codes_.empty()) {
    request.mutable_watch()->set_code(code_ = codes_.front());
  } else if (!timeline_.stormy) {
    depart();
  }
  say(std::move(request));
}

v1::ClientMessage Teacher::order(const v1::Group& wall) {
  const v1::Round& round = wall.state().round();
  const bool is_playing = round.phase() == v1::PHASE_PLAYING;
  v1::ClientMessage request;
  if (!hosts_) {
    if (timeline_.mishap("meddling", 10)) request = random_request(timeline_.random, {});
    if (request.has_leave()) request.Clear();
  } else if (round.phase() == v1::PHASE_LOBBY && timeline_.mishap("new rules", 8)) {
    request.mutable_configure()->mutable_rules()->set_places(timeline_.one_in(2));
  } else if (round.phase() == v1::PHASE_LOBBY && timeline_.mishap("new deck", 8)) {
    *request.mutable_configure()->mutable_questions() = random_deck(timeline_.random);
  } else if (round.phase() == v1::PHASE_LOBBY && timeline_.one_in(4)) {
    request.mutable_start();
  } else if (round.paused() ? timeline_.one_in(3) : is_playing && timeline_.mishap("pause", 12)) {
    request.mutable_pause()->set_paused(!round.paused());
  } else if (timeline_.mishap("next round", is_playing ? 25 : 4)) {
    request.mutable_restart()->set_round(round.number());
  } else if (timeline_.mishap("round ended", 40)) {
    request.mutable_end_round()->set_round(round.number());
  } else if (timeline_.mishap("door moved", wall.state().closed() ? 3 : 40)) {
    request.mutable_admit()->set_closed(!wall.state().closed());
  } else if (!wall.rooms().empty() && timeline_.mishap("table meddled with", 12)) {
    request.set_room(wall.rooms(timeline_.random(wall.rooms_size()) - 1).code());
    if (timeline_.one_in(3)) {
      request.mutable_remove()->set_seat(timeline_.random(max_seats));
    } else {
      request.mutable_rename()->set_seat(timeline_.random(max_seats));
      request.mutable_rename()->set_name("Tom");
    }
  } else if (timeline_.mishap("group ended", 150)) {
    request.mutable_end_group();
  }
  return request;
}

void Teacher::say(v1::ClientMessage request) {
  if (request.request_case() == v1::ClientMessage::REQUEST_NOT_SET) return;
  request.set_id(++last_id_);
  if (timeline_.tracing()) timeline_.trace("teacher > " + to_json(request));
  connection_->say(request.SerializeAsString(), Format::binary);
}

void Teacher::hear(const v1::ServerMessage& message) {
  if (timeline_.tracing()) timeline_.trace("teacher < " + for_trace(message));
  heard_at_ = timeline_.now();
  if (message.id() != 0) answered_id_ = message.id();
  if (message.has_group()) {
    expect(message.group().token().empty() != hosts_, "only the host is given the host's token");
    if (code_.empty()) codes_.push_back(message.group().code());
    code_ = message.group().code();
    token_ = message.group().token();
  }
  const v1::ErrorCode code = message.error().code();
  if (code == v1::ERROR_CODE_NO_SUCH_ROOM || code == v1::ERROR_CODE_BAD_TOKEN ||
      code == v1::ERROR_CODE_ROOM_ENDED) {
    expect(cluster_.ledger.room(code_).has_ended() || cluster_.ledger.is_damaged(code_),
           "no group is lost");
    depart();
  }
}

}  // namespace ladders::simulation
