#include "tests/simulation/fakes/connection.hpp"

#include "core/room/requests.hpp"
#include "core/room/state.hpp"
#include "core/room/wall.hpp"
#include "core/text.hpp"
#include "core/wire/json.hpp"

namespace ladders::simulation {

Connection::Connection(Timeline& timeline, Ledger& ledger, Loop loop, Hub& hub, Hear hear)
    : timeline_(timeline),
      ledger_(ledger),
      loop_(std::move(loop)),
      hub_(hub),
      hear_(std::move(hear)),
      up_(timeline),
      down_(timeline) {}

void Connection::say(std::string bytes, Format format) {
  up_.carry(loop_.bind([this, frame = Frame{std::move(bytes), format}] {
    unread_.push_back(frame);
    read();
  }));
}

void Connection::hang_up(Duration unnoticed) {
  open_ = false;
  up_.carry(loop_.bind([this] { end(); }), timeline_.now() + unnoticed);
}

void Connection::take(const Frame& frame) {
  if (!open_) return;
  v1::ServerMessage message;
  expect(frame.format == Format::json ? from_json(frame.bytes, message).has_value()
                                      : message.ParseFromString(frame.bytes),
         "a client can read what it is sent");
  if (message.has_welcome()) {
    const bool same_room = message.welcome().code() == view_.code();
    expect(!same_room || message.welcome().seq() >= view_.seq(), "a room never goes back");
    view_ = message.welcome();
    view_.mutable_state()->clear_remaining_ms();
    wall_.Clear();
  } else if (message.has_group() || !wall_.code().empty()) {
    expect(apply(wall_, message), "a group's messages follow without a gap");
  } else if (message.has_delta()) {
    expect(message.delta().seq() == view_.seq() + 1, "deltas follow without a gap");
    apply(*view_.mutable_state(), message.delta());
    view_.set_seq(message.delta().seq());
  } else if (message.has_odds()) {
    check_odds(message.odds());
  } else if (message.has_audience()) {
    view_.set_watching(message.audience().watching());
  } else if (message.pulse().seq() != 0) {
    expect(message.pulse().seq() == view_.seq(), "a pulse names the last event sent");
  }
  hear_(message);
}

void Connection::check_odds(const v1::LiveOdds& odds) const {
  const v1::State& state = view_.state();
  expect(state.phase() == v1::PHASE_PLAYING || state.phase() == v1::PHASE_FINISHED,
         "odds come only once play has started");
  expect(odds.turn() <= state.turn() && state.turn() - odds.turn() <= state.rolls(),
         "odds are of a position of this game that the client has been sent");
  expect(odds.win_size() == std::ssize(seats_played(state)), "each seat has a chance");
  if (const std::uint32_t winner = state.finished().winner();
      winner != 0 && odds.turn() == state.turn()) {
    expect(odds.win(static_cast<int>(winner) - 1) == 1, "the winner's chance is 1");
  }
}

void Connection::start(const std::shared_ptr<AddressLimits>& address_limits) {
  up_.carry(loop_.bind([this, address_limits] {
    client_ = &hub_.connect(*this, address_limits);
    pulse();
  }));
}

void Connection::break_off() {
  down_.carry([self = shared_from_this()] { self->open_ = false; });
}

void Connection::read() {
  if (client_ == nullptr || closing_ || request_ || unread_.empty()) return;
  const Frame frame = std::move(unread_.front());
  unread_.pop_front();
  if (!format_) format_ = frame.format;

  Incoming incoming = decode(frame.bytes, frame.format);
  const v1::ClientMessage& message = incoming.message;
  has_asked_for_odds_ |= wants_odds(message).value_or(false);
  request_ = Pending{.id = message.id()};
  if (traits_of(message).cost == RequestTraits::Cost::roll && client_->in_room() != nullptr) {
    const Turn turn{message.roll().turn() + message.choose().turn() + message.answer().turn()};
    request_->roll = message.has_answer() ? Ledger::Roll{no_member, turn, Ledger::Play::answer}
                                          : Ledger::Roll{client_->in_room()->member, turn,
                                                         message.has_choose() ? Ledger::Play::choice
                                                                              : Ledger::Play::roll};
    ledger_.asked(code_, *request_->roll);
  }
  if (client_->in_room() != nullptr && client_->in_room()->hosts_group) {
    request_->order = {message, ledger_.room(code_).seq()};
  }
  hub_.receive(*client_, std::move(incoming));
}

void Connection::pulse() {
  if (client_ == nullptr || closing_) return;
  if (format_) Hub::pulse(*client_);
  timeline_.after(heartbeat, loop_.bind([this] { pulse(); }));
}

void Connection::end() {
  if (client_ != nullptr) hub_.disconnect(*std::exchange(client_, nullptr));
}

void Connection::send(Outgoing& outgoing) {
  expect(client_ != nullptr && !closing_, "nothing is sent to a client that has gone");
  const v1::ServerMessage& message = outgoing.message();
  check_states(message);
  for (const v1::AnswerNote& note : message.answers().notes()) {
    const Client::InRoom& place = *client_->in_room();
    expect(place.hosts_group ||
               (place.member != no_member &&
                (place.member == MemberId{note.member()} || !ledger_.room(code_).is_table())),
           "an answer goes only to its member and the host");
  }
  if (message.has_odds()) expect(has_asked_for_odds_, "odds go only to those who have asked");
  if (message.has_delta()) {
    ledger_.sent(message.room().empty() ? code_ : message.room(), message.delta());
  }
  if (message.has_welcome() || message.has_group() || message.has_ok() || message.has_error() ||
      (message.has_answers() && message.id() != 0)) {
    check_reply(message);
  }

  Frame frame{std::string(outgoing.encoded(format_.value())), *format_};
  down_.carry([self = shared_from_this(), frame = std::move(frame)] { self->take(frame); });
}

void Connection::check_states(const v1::ServerMessage& message) {
  const auto check = [&](const auto& room) {
    ledger_.sent(room.code(), Seq{room.seq()}, room.state());
  };
  if (message.has_welcome()) check(message.welcome());
  if (message.has_group_room()) check(message.group_room());
  std::ranges::for_each(message.group().rooms(), check);
  if (message.has_welcome()) code_ = message.welcome().code();
  if (message.has_group()) code_ = message.group().code();
}

void Connection::check_reply(const v1::ServerMessage& message) {
  if (message.has_error()) {
    const std::string& text = message.error().message();
    expect(!text.empty() && text.size() < 600 && printable(text) == text, "an error is a sentence");
    expect(!message.error().reason().empty(), "an error has a reason");
    const v1::ErrorCode code = message.error().code();
    const bool dismisses = code == v1::ERROR_CODE_REPLACED || code == v1::ERROR_CODE_REMOVED ||
                           code == v1::ERROR_CODE_ROOM_ENDED;
    if (dismisses && message.id() == 0) return;
  }
  expect(request_ && message.id() == request_->id && ++request_->replies == 1,
         "a request has one reply, with its id");
  if (message.has_error() && request_->roll) ledger_.refused(code_, *request_->roll);
  if (message.has_ok() && request_->order) {
    ledger_.answered(code_, request_->order->first, request_->order->second);
  }
}

void Connection::read_next() {
  expect(request_ && (request_->id == 0 || request_->replies == 1),
         "a request with an id is answered before the next");
  request_.reset();
  timeline_.after(0ms, loop_.bind([this] { read(); }));
}

void Connection::close(CloseReason /*reason*/) {
  closing_ = true;
  break_off();
  timeline_.after(timeline_.lag(), loop_.bind([this] { end(); }));
}

std::string for_trace(v1::ServerMessage message) {
  if (message.has_error()) message.mutable_error()->clear_values();
  return to_json(message);
}

}  // namespace ladders::simulation
