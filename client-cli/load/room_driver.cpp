#include "client-cli/load/room_driver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/boards/rule_specs.hpp"
#include "core/game/fair_dice.hpp"
#include "core/room/requests.hpp"
#include "core/text.hpp"

namespace ladders::load {
namespace {

// So that a wave of connections fits any server's listen backlog.
constexpr int max_entering = 100;
// A room that is abandoned in play sees at most this many rolls.
constexpr std::uint64_t max_rolls_before_abandoning = 40;

// For a stir or a token.
std::string random_bytes(std::mt19937_64& random) {
  std::string bytes(16, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

}  // namespace

struct Client final : Listener {
  enum class Stage { outside, entering, inside };

  Client(RoomDriver& owner, int index) : driver(owner), number(index) {}

  void on_open() override { driver.enter(*this); }
  void on_message(std::string_view payload, std::size_t frame_bytes) override {
    driver.receive(*this, payload, frame_bytes);
  }
  void on_ping(std::size_t frame_bytes) override {
    if (driver.run_.measures(Clock::now())) driver.run_.tally.bytes += frame_bytes;
  }
  void on_lost(const std::string& reason, bool limited) override {
    driver.run_.limited |= limited;
    driver.fail(Fault::disconnection, reason);
  }

  void send(v1::ClientMessage request) {
    if (driver.run_.options.wants_odds()) ask_for_odds(request);
    if (driver.run_.options.as_page) request.set_id(++last_id);
    if (std::string payload = dialect->encode(request); !payload.empty()) {
      socket->send(std::move(payload));
    }
  }

  RoomDriver& driver;
  // Its place in the room: 0 is the host.
  int number;
  std::unique_ptr<Dialect> dialect;
  // Null while it is outside.
  std::shared_ptr<Socket> socket;
  // Null until it first wants a record.
  std::shared_ptr<Fetcher> fetcher;
  Stage stage = Stage::outside;
  std::uint32_t last_id = 0;
  // The present game's.
  std::string commitment;
  // The latest turn whose odds are not to be counted: they have come, or are of no move.
  std::uint32_t odds_turn = 0;
  // 0 for a spectator.
  std::uint32_t seat = 0;
  // The last event that it has had, and the room's turn after it.
  std::uint32_t seq = 0;
  std::uint32_t turn = 0;
  // It has contributed to a start that has not yet happened.
  bool stirred = false;
  // The game started without its stir, so the refusal of that stir is expected.
  bool stirred_late = false;
};

RoomDriver::RoomDriver(Run& run, int number) : run_(run), number_(number) {
  for (int index = 0; index < run.options.players + run.options.spectators; ++index) {
    clients_.push_back(std::make_unique<Client>(*this, index));
  }
  open_room();
}

RoomDriver::~RoomDriver() { disconnect(); }

bool RoomDriver::ready() const {
  if (run_.options.idle) return inside_ == clients_.size() && !probing_;
  return roller_ != nullptr && in_flight_.empty();
}

void RoomDriver::roll(Time now) {
  if (!roller_ || now < run_.begins) return;
  const Time due = next_due(now);
  if (due > now || due >= run_.closes) return;

  v1::ClientMessage request;
  request.mutable_roll()->set_turn(roller_->turn);
  std::exchange(roller_, nullptr)->send(std::move(request));
  unanswered_ = due;
  ++rolls_;
}

void RoomDriver::probe() {
  if (failed_) return;
  v1::ClientMessage request;
  request.mutable_sync();
  clients_.front()->send(std::move(request));
  probing_ = true;
}

void RoomDriver::give_up(Time now) {
  const auto count = [&](std::optional<Time> due) {
    if (due && run_.measures(*due)) run_.tally.latencies.add(now - *due);
  };
  for (const InFlight& event : in_flight_) count(event.due);
  count(unanswered_);
  for (; run_.options.rate > 0 && next_due(now) < run_.closes; ++rolls_) count(next_due(now));
  fail(Fault::stall, fmt::format("Room {} was still waiting for the server {} s after the end.",
                                 code_, run_.options.timeout_seconds));
}

void RoomDriver::open_room() {
  constexpr auto phases = static_cast<std::uint64_t>(AbandonAt::never);
  abandon_at_ = run_.options.churn ? static_cast<AbandonAt>(rooms_++ % phases) : AbandonAt::never;
  last_roll_ = rolls_ + 1 + run_.random() % max_rolls_before_abandoning;
  run_.queue.push_back(clients_.front().get());
  connect_queued();
}

void RoomDriver::abandon(Time now) {
  if (run_.measures(now)) ++run_.tally.rooms_abandoned;
  disconnect();
  open_room();
}

void RoomDriver::disconnect() {
  for (const auto& client : clients_) {
    if (client->socket) std::exchange(client->socket, nullptr)->drop();
    if (client->fetcher) std::exchange(client->fetcher, nullptr)->drop();
    if (client->stage == Client::Stage::entering) --run_.entering;
    client->stage = Client::Stage::outside;
    client->stirred = client->stirred_late = false;
  }
  inside_ = 0;
  common_seq_.reset();
  in_flight_.clear();
  roller_ = nullptr;
  unanswered_.reset();
}

void RoomDriver::fail(Fault fault, const std::string& reason) {
  // The first of a kind says what is wrong, and thousands more would only bury it.
  if (run_.tally.faults[static_cast<std::size_t>(fault)]++ == 0) fmt::print(stderr, "{}\n", reason);
  failed_ = true;
  disconnect();
  connect_queued();
}

void RoomDriver::connect_queued() {
  while (run_.entering < max_entering && !run_.queue.empty()) {
    Client& client = *run_.queue.front();
    run_.queue.pop_front();
    if (client.driver.failed_) continue;

    client.dialect = run_.dialects(client.driver.number_, client.number);
    client.socket = run_.network.open(server_of(client), client.dialect->route(), client);
    client.stage = Client::Stage::entering;
    ++run_.entering;
  }
}

std::size_t RoomDriver::server_of(const Client& client) const {
  const int place = client.driver.number_ + (run_.options.spread ? client.number : 0);
  return static_cast<std::size_t>(place) % run_.options.servers.size();
}

void RoomDriver::enter(Client& client) {
  v1::ClientMessage request;
  if (client.number == 0) {
    v1::Create& create = *request.mutable_create();
    create.set_preset(run_.options.preset);
    create.set_seats(static_cast<std::uint32_t>(run_.options.players));
    create.set_turn_seconds(0);  // However slow the rate, no bot rolls for us.
    create.set_will_stir(true);
  } else if (client.number < run_.options.players) {
    request.mutable_join()->set_code(code_);
    request.mutable_join()->set_will_stir(true);
    if (run_.options.as_page) {
      request.mutable_join()->set_token(hex(random_bytes(run_.random)));
      request.mutable_join()->set_with_recent(true);
    }
  } else {
    request.mutable_watch()->set_code(code_);
    request.mutable_watch()->set_with_recent(run_.options.as_page);
  }
  declare_revision(request, known_revision);
  client.send(std::move(request));
}

void RoomDriver::receive(Client& client, std::string_view payload, std::size_t frame_bytes) {
  const Time now = Clock::now();
  v1::ServerMessage message;
  std::string reply;
  if (!client.dialect->decode(payload, message, reply)) {
    return fail(Fault::bad_message, "The server sent a message that cannot be read.");
  }
  if (!reply.empty()) client.socket->send(std::move(reply));

  if (run_.measures(now)) {
    run_.tally.bytes += frame_bytes;
    if (message.delta().has_move()) {
      run_.tally.move_bytes += frame_bytes;
      ++run_.tally.deliveries;
    }
  }

  switch (message.kind_case()) {
    case v1::ServerMessage::kDelta: return follow(client, message.delta(), payload, now);
    case v1::ServerMessage::kWelcome: return welcomed(client, message.welcome(), now);
    case v1::ServerMessage::kError: return refused(client, message.error());
    case v1::ServerMessage::kOdds: return take_odds(client, message.odds(), now);
    case v1::ServerMessage::kPulse:
      if (client.stage == Client::Stage::inside && message.pulse().seq() > client.seq) {
        fail(Fault::gap, fmt::format("In room {}, event {} never came.", code_, client.seq + 1));
      }
      return;
    default: return;
  }
}

void RoomDriver::welcomed(Client& client, const v1::Welcome& welcome, Time now) {
  if (client.stage == Client::Stage::inside) {
    if (!std::exchange(probing_, false)) {
      fail(Fault::bad_message, fmt::format("In room {}, a welcome came unasked.", code_));
    }
    return;
  }
  client.stage = Client::Stage::inside;
  client.seat = welcome.seat();
  client.seq = welcome.seq();
  client.turn = client.odds_turn = welcome.state().turn();
  client.commitment = welcome.state().commitment();
  --run_.entering;
  ++run_.entered;

  if (client.number == 0) {
    code_ = printable(welcome.code());
    for (std::size_t guest = 1; guest < clients_.size(); ++guest) {
      run_.queue.push_back(clients_[guest].get());
    }
  }
  connect_queued();

  if (++inside_ < clients_.size() || run_.options.idle) return;
  if (abandon_at_ == AbandonAt::lobby) return abandon(now);
  common_seq_ = 0;
  for (const auto& other : clients_) common_seq_ = std::max(*common_seq_, other->seq);
  start();
}

void RoomDriver::refused(Client& client, const v1::Error& error) {
  if (std::exchange(client.stirred_late, false)) return;
  run_.limited |=
      error.code() == v1::ERROR_CODE_RATE_LIMITED || error.code() == v1::ERROR_CODE_BUSY;
  fail(Fault::refusal, fmt::format("The server refused: {}", printable(error.message())));
}

void RoomDriver::follow(Client& client, const v1::Delta& delta, std::string_view payload,
                        Time now) {
  if (client.stage != Client::Stage::inside) {
    return fail(Fault::bad_message, "The server sent an event before its welcome.");
  }
  if (delta.seq() != client.seq + 1) {
    return fail(Fault::gap, fmt::format("In room {}, event {} came after event {}.", code_,
                                        delta.seq(), client.seq));
  }
  client.seq = delta.seq();
  if (!common_seq_ || delta.seq() <= *common_seq_) return;

  const std::size_t digest = std::hash<std::string_view>{}(payload);
  const std::size_t index = delta.seq() - *common_seq_ - 1;
  if (index == in_flight_.size()) {
    in_flight_.push_back({digest, clients_.size(), std::nullopt});
    if (delta.has_move()) in_flight_.back().due = std::exchange(unanswered_, std::nullopt);
  }
  InFlight& event = in_flight_[index];
  if (event.digest != digest) {
    return fail(Fault::fork,
                fmt::format("In room {}, the clients disagree on event {}.", code_, delta.seq()));
  }

  react(client, delta, now);

  // Every client gets the events in order, so the one that all now have is the oldest.
  if (--event.recipients_left > 0) return;
  const std::optional<Time> due = event.due;
  in_flight_.pop_front();
  ++*common_seq_;
  delivered(delta, due, now);
}

void RoomDriver::react(Client& client, const v1::Delta& delta, Time now) {
  if (delta.has_move()) ++client.turn;
  if (delta.has_started()) client.odds_turn = client.turn;
  if (delta.has_opened()) client.commitment = delta.opened().commitment();
  if (delta.has_finished() && run_.options.as_page) fetch_record(client);
  if (client.seat == 0) return;
  std::uint32_t next = 0;
  if (delta.has_locked()) {
    if (abandon_at_ != AbandonAt::starting) stir(client);
  } else if (delta.has_started()) {
    const auto own = [&](const v1::Stir& given) { return given.seat() == client.seat; };
    client.stirred_late =
        std::exchange(client.stirred, false) && std::ranges::none_of(delta.started().stirs(), own);
    next = delta.started().first();
  } else if (delta.rolled().seat() == client.seat && !delta.rolled().options().empty()) {
    v1::ClientMessage request;
    request.mutable_choose()->set_turn(client.turn);
    request.mutable_choose()->set_distance(*delta.rolled().options().rbegin());
    client.send(std::move(request));
  } else if (delta.has_move()) {
    next = delta.move().next();
    if (next == 0 && client.number == 0 && abandon_at_ == AbandonAt::never) {
      v1::ClientMessage request;
      v1::Restart& restart = *request.mutable_restart();
      if (run_.options.as_page) restart.set_commitment(client.commitment);
      client.send(std::move(request));
      start();
    }
  }

  if (next != client.seat || (abandon_at_ == AbandonAt::playing && rolls_ == last_roll_)) return;
  roller_ = &client;
  roll(now);
}

void RoomDriver::delivered(const v1::Delta& delta, std::optional<Time> due, Time now) {
  if (delta.has_locked() && abandon_at_ == AbandonAt::starting) return abandon(now);
  if (!delta.has_move()) return;

  const bool over = delta.move().next() == 0;
  if (due && run_.measures(*due)) run_.tally.latencies.add(now - *due);
  if (run_.measures(now)) {
    ++run_.tally.moves;
    if (over) ++run_.tally.games;
  }

  const bool played_out = rolls_ == last_roll_ && !unanswered_ && in_flight_.empty();
  if ((over && abandon_at_ != AbandonAt::never) ||
      (played_out && abandon_at_ == AbandonAt::playing))
    abandon(now);
}

void RoomDriver::take_odds(Client& client, const v1::LiveOdds& odds, Time now) {
  if (odds.turn() > client.turn || odds.win_size() != run_.options.players) {
    return fail(Fault::bad_message, fmt::format("In room {}, odds came for no position.", code_));
  }
  if (odds.turn() <= client.odds_turn) return;
  client.odds_turn = odds.turn();
  if (run_.measures(now)) ++run_.tally.odds;
}

void RoomDriver::fetch_record(Client& client) {
  const auto fetched = [this](unsigned status) {
    if (status != 200 && status != 503) {
      run_.limited |= status == 429;
      return fail(Fault::refusal, fmt::format("Room {} got no record: status {}.", code_, status));
    }
    if (run_.measures(Clock::now()))
      ++(status == 200 ? run_.tally.records : run_.tally.records_refused);
  };
  if (!client.fetcher) client.fetcher = run_.network.fetcher(server_of(client), fetched);
  client.fetcher->get("/api/games/" + game_id(client.commitment));
}

void RoomDriver::start() {
  v1::ClientMessage request;
  request.mutable_start();
  clients_.front()->send(std::move(request));
}

void RoomDriver::stir(Client& client) {
  v1::ClientMessage request;
  request.mutable_stir()->set_entropy(random_bytes(run_.random));
  client.send(std::move(request));
  client.stirred = true;
}

Time RoomDriver::next_due(Time now) const {
  if (run_.options.rate == 0) return now;
  return run_.due(rolls_ * static_cast<std::uint64_t>(run_.options.rooms) +
                  static_cast<std::uint64_t>(number_));
}

}  // namespace ladders::load
