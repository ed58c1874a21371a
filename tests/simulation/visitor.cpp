#include "tests/simulation/visitor.hpp"

#include "core/boards/rule_specs.hpp"
#include "core/game/fair_dice.hpp"
#include "core/room/requests.hpp"
#include "core/room/state.hpp"
#include "core/room/table.hpp"
#include "core/wire/json.hpp"
#include "tests/room/random_request.hpp"

namespace ladders::simulation {

Visitor::Visitor(Cluster& cluster, std::vector<std::string>& codes, std::string name, Role role)
    : cluster_(cluster),
      timeline_(cluster.timeline),
      codes_(codes),
      name_(std::move(name)),
      role_(role),
      is_program_(role != Role::creator && timeline_.one_in(5)),
      is_old_(role != Role::creator && timeline_.one_in(6)) {
  timeline_.after(timeline_.up_to(role == Role::creator ? 1s : 8s), [this] { act(); });
}

void Visitor::depart() {
  gone_ = true;
  if (connection_) connection_->hang_up(timeline_.up_to(2 * heartbeat));
}

const v1::Welcome* Visitor::view() const {
  const bool inside = connection_ && connection_->is_open() && !connection_->view().code().empty();
  return inside ? &connection_->view() : nullptr;
}

bool Visitor::is_content() const {
  if (gone_) return true;
  if (view() == nullptr || answered_id_ != last_id_) return false;
  if (cluster_.ledger.is_damaged(code_)) return true;
  const Room& stored = cluster_.ledger.room(code_);
  if (Seq{view()->seq()} != stored.seq()) return false;
  const v1::State& state = view()->state();
  expect(state.SerializeAsString() == stored.state().SerializeAsString(),
         "a client's state equals the stored one");

  const bool is_seated = first_seat(state, member_).has_value();
  if (state.has_table() && !cluster_.ledger.has_followed(code_)) return false;
  if (state.asleep()) return !is_seated;
  if (state.has_table()) {
    return state.paused() || !(is_under_way(state) || starts_by_itself(state));
  }
  const bool could_host =
      (is_seated && !is_program_) || (member_ != no_member && host_of(state) == member_);
  const bool needs_host =
      state.paused() || (state.phase() == v1::PHASE_LOBBY && state.access() != v1::ACCESS_QUICK);
  return state.phase() == v1::PHASE_FINISHED || (needs_host && !could_host);
}

void Visitor::act() {
  if (gone_) return;
  Duration pause = timeline_.up_to(600ms);
  if (timeline_.mishap("visitor gone for good", 500)) {
    depart();
  } else if (!connection_ || !connection_->is_open()) {
    connect();
  } else if (timeline_.now() - heard_at_ > 2 * heartbeat || timeline_.mishap("drop", 50)) {
    connection_->hang_up(timeline_.one_in(2) ? 0s : timeline_.up_to(2 * heartbeat));
    if (timeline_.mishap("long absence", 4)) pause = timeline_.up_to(10s);
  } else if (timeline_.mishap("dawdling", 40)) {
    pause = timeline_.up_to(4s);
  } else if (answered_id_ == last_id_) {
    view() != nullptr ? play(*view()) : enter();
  }
  timeline_.after(pause, [this] { act(); });
}

void Visitor::connect() {
  const auto& node = cluster_.nodes[timeline_.random.bits() % cluster_.nodes.size()];
  if (!node) return;
  if (timeline_.tracing()) {
    timeline_.trace(fmt::format("{} calls node {}", name_, number(node->journal.node())));
  }
  connection_ = node->accept([this](const v1::ServerMessage& message) { hear(message); });
  heard_at_ = timeline_.now();
  answered_id_ = last_id_;
  enter();
}

void Visitor::enter() {
  if (code_.empty() && role_ != Role::creator && role_ != Role::stranger) {
    if (codes_.empty()) {
      if (!timeline_.stormy) depart();
      return;
    }
    code_ = codes_[timeline_.random.bits() % codes_.size()];
    if (role_ == Role::pupil) group_code_ = codes_.front();
  }
  v1::ClientMessage request;
  if (member_ != no_member) {
    request.mutable_resume()->set_code(!group_code_.empty() && timeline_.one_in(2) ? group_code_
                                                                                   : code_);
    request.mutable_resume()->set_token(token_);
    request.mutable_resume()->set_with_recent(true);
  } else if (role_ == Role::spectator) {
    request.mutable_watch()->set_code(code_);
  } else if (role_ == Role::guest || role_ == Role::pupil) {
    v1::Join& join = *request.mutable_join();
    join.set_code(code_);
    join.set_token("the token of " + name_);
    join.set_bot(is_program_);
    join.set_will_stir(timeline_.one_in(2));
    if (role_ == Role::pupil && timeline_.one_in(6)) join.add_companions("Tom");
  } else if (role_ == Role::stranger) {
    request.mutable_quick()->set_bot(is_program_);
    request.mutable_quick()->set_will_stir(timeline_.one_in(2));
  } else {
    create(*request.mutable_create());
  }
  if (!is_old_) declare_revision(request, known_revision);
  if (timeline_.one_in(8)) ask_for_odds(request);
  say(std::move(request));
}

// A small board, so that many games fit in a storm.
void Visitor::create(v1::Create& request) {
  request.set_seats(timeline_.random.between(min_seats, max_seats));
  request.set_spectate(timeline_.one_in(6));
  request.set_listed(timeline_.one_in(3));
  request.set_will_stir(timeline_.one_in(2));
  if (!timeline_.one_in(3)) request.set_turn_seconds(timeline_.random.between(0, 3));
  if (!request.listed() && timeline_.one_in(3)) {
    *request.mutable_questions() = random_deck(timeline_.random);
    request.set_answer_seconds(timeline_.random.between(0, 3));
  }
  v1::Board& board = *request.mutable_board();
  board.set_columns(5);
  board.set_rows(5);
  board.add_extra_turn_squares(4);
  board.add_missed_turn_squares(9);
  v1::Jump& snake = *board.add_snakes();
  snake.set_from(23);
  snake.set_to(2);
  request.mutable_rules()->set_collisions(timeline_.one_in(2));
  request.mutable_rules()->set_extra_turn(v1::TRIGGER_TOP);
  request.mutable_rules()->set_first_player(v1::FIRST_PLAYER_ROULETTE);
  if (timeline_.one_in(2)) return;
  v1::Rules& rules = *request.mutable_rules();
  rules.set_dice(2);
  rules.set_sides(3);
  rules.set_overshoot(v1::OVERSHOOT_BOUNCE);
  rules.set_choice(true);
  rules.set_places(timeline_.one_in(2));
  if (timeline_.one_in(2)) {
    rules.set_enter(v1::ENTER_TOP);
    rules.set_extra_turn(v1::TRIGGER_DOUBLES);
    rules.set_third_in_a_row(v1::THIRD_IN_A_ROW_LOSE_TURN);
  }
  request.set_bot_level(static_cast<v1::BotLevel>(timeline_.random(v1::BotLevel_MAX)));
}

void Visitor::play(const v1::Welcome& room) {
  const v1::State& state = room.state();
  const bool hosts =
      member_ != no_member &&
      (host_of(state) == member_ || (state.host_away() && is_seated_person(state, member_)));
  const bool is_next = member_ != no_member && state.next() != 0 &&
                       holder_of(seat_at(state, next_seat(state))) == member_;
  const bool has_turn =
      !state.paused() && (state.has_asked() ? may_answer(state, member_) : is_next);
  v1::ClientMessage request;
  if (std::exchange(was_limited_, false)) {
    // What was refused may have been the request that would show whether they are still in the
    // room.
    request.mutable_sync();
  } else if (timeline_.mishap("emotes repeated", 150)) {
    request.mutable_emote()->set_gesture(v1::GESTURE_WAVE);
    for (int sent = 0; sent < limits::emotes.burst; ++sent) say(request);
  } else if (timeline_.mishap("meddling", state.phase() == v1::PHASE_STARTING ? 2 : 12)) {
    say(random_request(timeline_.random, state));
    // The answer shows whether they are still in the room.
    request.mutable_sync();
  } else if (state.phase() == v1::PHASE_STARTING && stirred_ != state.commitment()) {
    stirred_ = state.commitment();
    request.mutable_stir()->set_entropy(sha256(name_ + stirred_).substr(0, stir_bytes));
  } else if (has_turn) {
    request = random_play(timeline_.random, state);
    if (timeline_.mishap("roll repeated", 5)) say(request);
  } else if (hosts && state.paused() && timeline_.one_in(5)) {
    request.mutable_pause();
  } else if (hosts && state.phase() == v1::PHASE_LOBBY && timeline_.mishap("new rules", 20)) {
    request.mutable_configure()->mutable_rules()->set_places(timeline_.one_in(2));
  } else if (hosts && state.phase() == v1::PHASE_LOBBY && timeline_.one_in(10)) {
    request.mutable_start();
  } else if (state.phase() == v1::PHASE_FINISHED && timeline_.mishap("rematch", 5)) {
    request.mutable_restart()->set_commitment(state.commitment());
  } else {
    return;
  }
  say(std::move(request));
}

void Visitor::say(v1::ClientMessage request) {
  request.set_id(++last_id_);
  if (timeline_.tracing()) timeline_.trace(name_ + " > " + to_json(request));
  connection_->say(request.SerializeAsString(), Format::binary);
}

void Visitor::hear(const v1::ServerMessage& message) {
  if (timeline_.tracing()) timeline_.trace(name_ + " < " + for_trace(message));
  heard_at_ = timeline_.now();
  if (message.id() != 0) answered_id_ = message.id();
  if (message.has_error()) refused(message.error());
  if (!message.has_welcome()) return;

  const v1::Welcome& welcome = message.welcome();
  expect(member_ == no_member || MemberId{welcome.member()} == member_, "a token keeps its place");
  code_ = welcome.code();
  token_ = welcome.token();
  member_ = MemberId{welcome.member()};
  // Some pupils pass on their table's own code.
  const bool tells = role_ != Role::pupil || timeline_.one_in(6);
  if (tells && std::ranges::count(codes_, code_) == 0) codes_.push_back(code_);
}

void Visitor::refused(const v1::Error& error) {
  const auto stored = [&]() -> const v1::Hidden& { return cluster_.ledger.room(code_).hidden(); };
  const auto is_damaged = [&] { return cluster_.ledger.is_damaged(code_); };
  switch (error.code()) {
    case v1::ERROR_CODE_RATE_LIMITED:
      timeline_.count("request rate-limited");
      was_limited_ = true;
      break;
    case v1::ERROR_CODE_CLIENT_TOO_OLD: timeline_.count("old client refused"); [[fallthrough]];
    case v1::ERROR_CODE_ROOM_FULL:
    case v1::ERROR_CODE_ROOM_CLOSED:
      expect(!code_.empty(), "quick match turns nobody away");
      if (member_ == no_member && role_ == Role::pupil) depart();
      if (member_ == no_member) role_ = Role::spectator;
      break;
    case v1::ERROR_CODE_NO_SUCH_ROOM:
    case v1::ERROR_CODE_ROOM_ENDED:
      expect(stored().ended() || is_damaged(), "no room is lost");
      if (!stored().ended()) timeline_.count("damaged room refused");
      depart();
      break;
    case v1::ERROR_CODE_BAD_TOKEN:
    case v1::ERROR_CODE_REMOVED:
    case v1::ERROR_CODE_NOT_IN_ROOM:
      expect(find_member(stored(), member_) == nullptr || is_damaged(), "no seat is lost");
      depart();
      break;
    default: expect(error.code() != v1::ERROR_CODE_ALREADY_IN_ROOM, "nobody enters twice");
  }
}

}  // namespace ladders::simulation
