#include "client-cli/online/room_client.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/boards/rule_specs.hpp"
#include "core/room/requests.hpp"
#include "core/room/state.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr const char* unreadable_room = "The server sent a room that this release cannot read.";

void forget_removal(const std::string& token) {
  const auto matches = [&](const Membership& old) {
    return old.role == "removed" && old.token == token;
  };
  if (SeatFile file; file.claim(matches)) file.erase();
}

bool names_only_its_seats(const v1::State& state) {
  const auto seats = static_cast<std::uint32_t>(state.seats_size());
  return seats >= min_seats && seats <= max_seats && state.next() <= seats &&
         state.finished().winner() <= seats && seats_played(state).size() == state.seats_size() &&
         has_sound_places(state);
}

// A server from before revisions ignores the rules that it does not know.
bool has_lost_rules(const v1::Create& asked, const v1::State& state) {
  const auto wanted = from_proto({}, asked.rules());
  return (wanted && revision_of(wanted->rules) > to_revision(state.revision())) ||
         (asked.has_questions() && !state.has_quiz());
}

bool ends_membership(v1::ErrorCode code) {
  return code == v1::ERROR_CODE_REPLACED || code == v1::ERROR_CODE_REMOVED ||
         code == v1::ERROR_CODE_ROOM_ENDED;
}

}  // namespace

RoomClient::RoomClient(Network& network, RoomPlan plan, RoomCallbacks callbacks)
    : plan_{std::move(plan)}, callbacks_{std::move(callbacks)}, connection_{network, plan_.server} {
  saves_membership_ = !plan_.entry.join().bot() && !plan_.unattended;
  if (saves_membership_) load_membership();
}

void RoomClient::advance() {
  if (over_) return;
  if (connection_.dial_if_due()) enter();
  while (const auto message = connection_.receive()) {
    on_message(*message);
    if (over_) return;
  }
  if (const auto why = connection_.hang_up_if_dead()) return lose_connection(*why);
  for (auto& [id, request] : requests_) {
    if (!request.retry_at || Clock::now() < *request.retry_at) continue;
    request.retry_at.reset();
    connection_.send(request.message);
  }
  if (connected()) act_on_state();
}

void RoomClient::ask(v1::ClientMessage request) {
  if (!connected()) return callbacks_.on_notice("That must wait until the connection is back.");
  send(std::move(request), Purpose::prompted);
}

void RoomClient::roll() {
  wanted_turn_ = state().turn();
  if (connected()) send_unprompted();
}

void RoomClient::choose(int distance) {
  wanted_choice_.set_turn(state().turn());
  wanted_choice_.set_distance(distance);
  acted_at_seq_.reset();
  if (connected()) send_unprompted();
}

void RoomClient::answer(const v1::GiveAnswer& given) {
  wanted_answer_ = given;
  wanted_answer_.set_turn(state().turn());
  acted_at_seq_.reset();
  if (connected()) send_unprompted();
}

void RoomClient::start() {
  v1::ClientMessage request;
  request.mutable_start();
  ask(std::move(request));
}

void RoomClient::go_on() {
  v1::ClientMessage request;
  request.mutable_pause();
  ask(std::move(request));
}

void RoomClient::sit() {
  v1::ClientMessage request;
  if (member() != 0) {
    request.mutable_sit();
  } else {
    request.mutable_join()->set_code(room_.code());
    request.mutable_join()->set_token(token_);
    request.mutable_join()->set_will_stir(true);
  }
  ask(std::move(request));
}

void RoomClient::leave() {
  if (awaiting(Purpose::leave)) return;
  if (!connected()) return callbacks_.on_notice("Leaving must wait until the connection is back.");
  v1::ClientMessage request;
  request.mutable_leave();
  send(std::move(request), Purpose::leave);
}

std::uint32_t RoomClient::first_seat() const {
  const auto& seats = state().seats();
  const auto mine = std::ranges::find_if(seats, [&](const v1::Seat& seat) { return owns(seat); });
  return mine == seats.end() ? 0 : static_cast<std::uint32_t>(mine - seats.begin()) + 1;
}

bool RoomClient::is_own_turn() const {
  return state().phase() == v1::PHASE_PLAYING && !state().paused() && state().next() != 0 &&
         owns(seat_at(state(), next_seat(state())));
}

bool RoomClient::may_roll() const {
  return is_own_turn() && !state().has_rolled() && !state().has_asked() &&
         wanted_turn_ != state().turn();
}

bool RoomClient::may_choose() const {
  return is_own_turn() && state().has_rolled() && wanted_choice_.turn() != state().turn();
}

bool RoomClient::may_answer() const {
  return !state().paused() && ladders::may_answer(state(), MemberId{member()}) &&
         wanted_answer_.turn() != state().turn();
}

std::optional<Clock::duration> RoomClient::time_left() const {
  if (!deadline_ || !connected() || outage_ || state().paused() || state().asleep()) return {};
  return std::max(*deadline_ - Clock::now(), Clock::duration{});
}

void RoomClient::load_membership() {
  const auto old = seat_file_.claim(
      [&](const Membership& one) { return returns_to(plan_.server, plan_.entry, one); });
  if (!old) {
    const auto is_removal = [&](const Membership& one) {
      return one.role == "removed" && is_in_room(plan_.server, plan_.entry, one);
    };
    // It is only read, so that it outlasts this run and other terminals can read it too.
    if (const auto removal = SeatFile{}.claim(is_removal)) token_ = removal->token;
    return;
  }
  token_ = old->token;
  room_.set_code(old->code);
  room_.set_token(old->token);
  auditor_ = GameAuditor::from_text(old->witnessed);
}

// Before a join is answered, its own token is what could bring the client back.
void RoomClient::save_membership() {
  const v1::Join& join = plan_.entry.join();
  Membership membership{.server = server_key(plan_.server),
                        .invite_server = parse_address(room_.invite()).map(server_key).value_or(""),
                        .code = entered() ? shared_code() : join.code(),
                        .role = "player",
                        .name = requested_name(plan_.entry),
                        .token = entered() ? room_.token() : token_,
                        .witnessed = auditor_.to_text()};
  if (entered() && first_seat() == 0) membership.role = "screen";
  if (state().access() == v1::ACCESS_QUICK) membership.role = "quick";
  if (!saves_membership_ || membership.token.empty() || membership.code.empty()) return;
  if (const auto saved = seat_file_.save(membership); !saved) {
    saves_membership_ = false;
    callbacks_.on_notice(
        fmt::format("Your seat will not outlast this program ({}).", saved.error()));
  }
}

void RoomClient::save_removal() {
  Membership membership = seat_file_.saved();
  membership.role = "removed";
  membership.witnessed.clear();
  forget_removal(membership.token);
  if (saves_membership_ && !seat_file_.save(membership)) seat_file_.erase();
}

void RoomClient::enter() {
  requests_.clear();
  v1::ClientMessage request;
  if (!room_.token().empty()) {
    request.mutable_resume()->set_code(room_.code());
    request.mutable_resume()->set_token(room_.token());
    request.mutable_resume()->set_with_recent(true);
  } else if (entered()) {
    request.mutable_watch()->set_code(room_.code());
    request.mutable_watch()->set_with_recent(true);
  } else {
    request = plan_.entry;
    if (request.has_join()) {
      request.mutable_join()->set_token(token_);
      request.mutable_join()->mutable_companions()->Add(plan_.companions.begin(),
                                                        plan_.companions.end());
    }
    save_membership();
  }
  send(std::move(request), Purpose::enter);
}

void RoomClient::send(v1::ClientMessage message, Purpose purpose) {
  message.set_id(++last_id_);
  declare_revision(message, known_revision);
  if (plan_.with_odds) ask_for_odds(message);
  connection_.send(message);
  requests_[last_id_] = {std::move(message), purpose, std::nullopt};
}

bool RoomClient::awaiting(Purpose purpose) const {
  return std::ranges::any_of(requests_, [&](auto& sent) { return sent.second.purpose == purpose; });
}

void RoomClient::sync() {
  if (awaiting(Purpose::sync)) return;
  v1::ClientMessage request;
  request.mutable_sync()->set_with_recent(true);
  send(std::move(request), Purpose::sync);
}

void RoomClient::on_message(const v1::ServerMessage& message) {
  if (message.has_group()) {
    plan_.on_group();
    return fail("That is a group's code.");
  }
  if (drops_stale_membership(message)) return;
  std::optional<Request> request;
  if (auto answered = requests_.extract(message.id())) request = std::move(answered.mapped());

  const v1::State before = state();
  bool applied = false;
  switch (message.kind_case()) {
    case v1::ServerMessage::kWelcome: on_welcome(message.welcome()); break;
    case v1::ServerMessage::kDelta: applied = on_delta(message.delta()); break;
    case v1::ServerMessage::kError: on_error(message.error(), request); break;
    case v1::ServerMessage::kAudience: room_.set_watching(message.audience().watching()); break;
    case v1::ServerMessage::kAnswers:
      std::ranges::copy(message.answers().notes(), std::back_inserter(answers_));
      break;
    case v1::ServerMessage::kPulse:
      if (connected() && message.pulse().seq() > room_.seq()) sync();
      break;
    case v1::ServerMessage::kOutage:
      outage_ = message.outage().ongoing();
      if (!outage_) sync();
      callbacks_.on_notice(tell_outage(outage_));
      break;
    case v1::ServerMessage::kOk:
      if (request && request->purpose == Purpose::leave) {
        seat_file_.erase();
        over_ = true;
      }
      break;
    default: break;
  }
  if (entered() && !names_only_its_seats(state())) fail(unreadable_room);
  if (failure_ == unreadable_room) return room_.clear_state();

  std::optional<SeenGame> ended;
  if (entered() && (message.has_welcome() || message.has_delta())) {
    ended = auditor_.see(state(), message.has_welcome());
    // Before anyone is told, so that whatever has been shown survives a restart.
    if (!message.delta().has_move() && !message.delta().has_rolled()) save_membership();
  }
  if (entered() || over_) callbacks_.on_update({message, before, applied});
  if (ended) callbacks_.on_game_ended(*ended);
}

// A remembered seat may be gone, or its quick match over or going on without it. Then the client
// enters afresh.
bool RoomClient::drops_stale_membership(const v1::ServerMessage& message) {
  if (entered() || room_.token().empty()) return false;
  const bool gone = message.error().code() == v1::ERROR_CODE_BAD_TOKEN ||
                    message.error().code() == v1::ERROR_CODE_NO_SUCH_ROOM;
  const v1::Welcome& welcome = message.welcome();
  const bool stale = plan_.entry.has_quick() && message.has_welcome() &&
                     (welcome.state().phase() == v1::PHASE_FINISHED || welcome.seat() == 0);
  if (!gone && !stale) return false;
  seat_file_.erase();
  room_.Clear();
  auditor_ = {};
  connection_.hang_up();
  return true;
}

void RoomClient::on_welcome(const v1::Welcome& welcome) {
  // They have their seats from an earlier run, or a group has seated them all.
  if (!entered() && (!room_.token().empty() || welcome.state().has_table()))
    plan_.companions.clear();
  if (!entered() && room_.token().empty() &&
      has_lost_rules(plan_.entry.create(), welcome.state())) {
    v1::ClientMessage request;
    request.mutable_leave();
    connection_.send(request);
    return fail("This server is too old for these rules, and would play by others.");
  }
  if (entered() && lost_at_) callbacks_.on_notice("Connected again.");
  if (saves_membership_ && room_.token().empty() && !welcome.token().empty())
    forget_removal(token_);
  if (!entered() && plan_.entry.create().given_names() && !welcome.state().given_names()) {
    callbacks_.on_notice("This server is too old to give the names, so players choose their own.");
  }
  if (!connected()) {
    stir_sent_ = false;
    outage_ = false;
  }
  connection_.mark_welcomed(1ms * welcome.heartbeat_ms());
  lost_at_.reset();
  acted_at_seq_.reset();
  server_clock_.set(welcome.now_ms());
  room_ = welcome;
  room_.mutable_state();
  clock_started_ = Clock::now();
  deadline_.reset();
  if (state().remaining_ms() > 0) deadline_ = clock_started_ + 1ms * state().remaining_ms();
  read_variant();
}

bool RoomClient::on_delta(const v1::Delta& delta) {
  if (!connected() || delta.seq() <= room_.seq()) return false;
  // After a gap or an unknown event the state is in doubt, and what followed from it could pass for
  // a forgery. So nothing more is applied until the welcome, which brings the seq up to date.
  if (delta.seq() != room_.seq() + 1 || !fits(state(), delta)) {
    sync();
    return false;
  }

  room_.set_seq(delta.seq());
  apply(*room_.mutable_state(), delta);
  if (delta.has_opened() || delta.has_configured()) read_variant();
  if (delta.has_opened()) {
    // A turn that was cut short has its number again in the next game.
    wanted_turn_ = 0;
    wanted_choice_.Clear();
    wanted_answer_.Clear();
    answers_.clear();
  }
  if (delta.has_locked()) stir_sent_ = false;
  if (state().has_finished() && state().rematch().empty()) deadline_.reset();
  if (!restarts_clock(delta)) return true;
  clock_started_ = Clock::now();
  deadline_.reset();
  if (state().phase() == v1::PHASE_PLAYING && seconds_allowed(state()) > 0) {
    deadline_ = clock_started_ + 1s * seconds_allowed(state());
  }
  // Only a welcome says how long a quick match will wait.
  const bool waits = state().phase() == v1::PHASE_LOBBY || !state().rematch().empty();
  if (waits && delta.has_seated() && state().access() == v1::ACCESS_QUICK) sync();
  return true;
}

void RoomClient::on_error(const v1::Error& error, std::optional<Request> request) {
  const v1::ErrorCode code = error.code();
  const std::string why = printable(error.message());
  // A removal while the connection was down shows only as a token that no longer holds a seat.
  const bool removed = code == v1::ERROR_CODE_REMOVED || code == v1::ERROR_CODE_BAD_TOKEN;
  if ((removed || ends_membership(code)) && (!request || request->purpose == Purpose::enter)) {
    if (removed) save_removal();
    if (code == v1::ERROR_CODE_ROOM_ENDED) seat_file_.erase();
    return fail(why);
  }
  if (!request) return callbacks_.on_notice(why);

  const Purpose purpose = request->purpose;
  const bool crowded = code == v1::ERROR_CODE_RATE_LIMITED || code == v1::ERROR_CODE_BUSY;
  if (code == v1::ERROR_CODE_UNAVAILABLE ||
      (crowded && (entered() || plan_.unattended) && purpose != Purpose::prompted)) {
    if (!entered() && !std::exchange(outage_, true)) callbacks_.on_notice(why);
    request->retry_at = Clock::now() + retry_delay;
    requests_[request->message.id()] = std::move(*request);
  } else if (purpose == Purpose::enter) {
    if (!crowded) seat_file_.erase();
    fail(why);
  } else if (request->message.has_roll()) {
    // The turn ran out or the host paused, which the deltas show.
    if (wanted_turn_ == request->message.roll().turn()) wanted_turn_ = 0;
  } else if (request->message.has_choose()) {
    if (wanted_choice_.turn() == request->message.choose().turn()) wanted_choice_.Clear();
    if (code != v1::ERROR_CODE_PAUSED) callbacks_.on_notice(why);
    // The autopilot would only make the same choice again.
    if (code == v1::ERROR_CODE_BAD_CHOICE && plan_.roll_after) fail(why);
  } else if (request->message.has_answer()) {
    if (wanted_answer_.turn() == request->message.answer().turn()) wanted_answer_.Clear();
    if (code == v1::ERROR_CODE_BAD_ANSWER) callbacks_.on_notice(why);
  } else if (purpose != Purpose::stir) {
    callbacks_.on_notice(why);
  }
}

void RoomClient::read_variant() {
  auto variant = from_proto(state().board(), state().rules());
  if (!variant) return fail(unreadable_room);
  variant_ = std::move(*variant);
}

void RoomClient::lose_connection(const std::string& why) {
  if (!connection_.ever_opened()) {
    if (room_.token().empty()) seat_file_.erase();
    return fail(why);
  }
  if (!lost_at_) {
    lost_at_ = Clock::now();
    callbacks_.on_notice(why + " Reconnecting.");
  } else if (Clock::now() - *lost_at_ > (entered() ? reconnecting_timeout : entering_timeout)) {
    fail(why);
  }
}

void RoomClient::fail(std::string why) {
  failure_ = std::move(why);
  over_ = true;
}

void RoomClient::act_on_state() {
  if (state().phase() == v1::PHASE_STARTING && first_seat() != 0 && !stir_sent_) {
    stir_sent_ = true;
    v1::ClientMessage request;
    request.mutable_stir()->set_entropy(auditor_.contribution());
    save_membership();
    send(std::move(request), Purpose::stir);
  }
  if (state().phase() != v1::PHASE_LOBBY) plan_.start_when.reset();
  if (plan_.roll_after && may_roll() && Clock::now() >= clock_started_ + *plan_.roll_after) roll();
  if (plan_.roll_after && may_choose() && Clock::now() >= clock_started_ + *plan_.roll_after / 2) {
    choose(plan_.autopilot->choose(variant_, state()));
  }
  if (plan_.roll_after && may_answer() && Clock::now() >= clock_started_ + *plan_.roll_after) {
    answer(plan_.autopilot->guess(state().asked()));
  }
  send_unprompted();
}

void RoomClient::send_unprompted() {
  if (awaiting(Purpose::unprompted)) return;
  if (auto request = next_unprompted()) send(std::move(*request), Purpose::unprompted);
}

std::optional<v1::ClientMessage> RoomClient::next_unprompted() {
  v1::ClientMessage request;
  if (!plan_.companions.empty()) {
    request.mutable_sit()->set_name(plan_.companions.front());
    plan_.companions.erase(plan_.companions.begin());
    return request;
  }
  if (acted_at_seq_ == room_.seq()) return std::nullopt;
  const auto taken = state().seats_size() - std::ranges::count_if(state().seats(), is_empty);
  if (plan_.start_when && hosting() && taken >= *plan_.start_when) {
    request.mutable_start();
  } else if (state().has_asked()) {
    if (wanted_answer_.turn() != state().turn()) return std::nullopt;
    *request.mutable_answer() = wanted_answer_;
  } else if (state().has_rolled()) {
    if (wanted_choice_.turn() != state().turn()) return std::nullopt;
    *request.mutable_choose() = wanted_choice_;
  } else if (state().phase() == v1::PHASE_PLAYING && wanted_turn_ == state().turn()) {
    request.mutable_roll()->set_turn(wanted_turn_);
  } else {
    return std::nullopt;
  }
  acted_at_seq_ = room_.seq();
  return request;
}

}  // namespace ladders
