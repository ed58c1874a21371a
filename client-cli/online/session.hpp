// One client's stay in one room, whatever shows it: the screen, a pipe, --json or a bot. It enters,
// keeps the room's state, stirs, mends gaps, reconnects to the same seats, and repeats what the
// server could not take just then.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "client-cli/online/connection.hpp"
#include "client-cli/online/entropy.hpp"
#include "client-cli/online/seat_file.hpp"
#include "client-cli/online/umpire.hpp"
#include "core/game/variant.hpp"

namespace ladders {

struct Plan {
  Address server;
  // A create, join, quick or watch.
  v1::ClientMessage entry;
  // The names of others at this keyboard, who each get a seat.
  std::vector<std::string> companions;
  // Roll unprompted, this long after the turn has come.
  std::optional<std::chrono::milliseconds> roll_after;
  // As host, start the first game once this many seats are taken.
  std::optional<int> start_when;
};

struct News {
  const v1::ServerMessage& message;
  const v1::State& before;
  // It is a delta that changed the state, as one that is unknown or out of turn does not.
  bool applied = false;
};

struct Listener {
  // Every message from the first welcome on, and a refusal to enter. The session has taken it in.
  std::function<void(const News&)> heard;
  // A printable sentence about the connection, or about a refused request.
  std::function<void(const std::string&)> note;
  // A game has ended, in view or while the client was away.
  std::function<void(const SeenGame&)> ended;
};

class Session {
public:
  Session(Network& network, Plan plan, Listener listener);

  // Does whatever is due. Call it after each wait on the network.
  void advance();

  // If the connection is lost, it is sent again for as long as the turn is the same.
  void roll();
  void ask(v1::ClientMessage request);
  void start();
  // One more seat, or a spectator's first.
  void sit();
  // Gives up the seats for good. The session is over when the server has agreed.
  void leave();

  bool entered() const { return room_.has_state(); }
  bool connected() const { return connection_.settled(); }
  bool in_outage() const { return outage_; }
  bool over() const { return over_; }
  // Why it is over, unless it left.
  const std::optional<std::string>& failure() const { return failure_; }

  const Address& server() const { return plan_.server; }
  // The latest welcome, with its state, seq and audience kept up to date.
  const v1::Welcome& room() const { return room_; }
  const v1::State& state() const { return room_.state(); }
  const Variant& variant() const { return variant_; }
  bool owns(const v1::Seat& seat) const { return member() != 0 && seat.member() == member(); }
  // 0 if it has none.
  std::uint32_t first_seat() const;
  bool hosting() const { return member() != 0 && state().host() == member(); }
  // It may start the game and end a pause: as the host, or as a player while the host is away.
  bool may_play_on() const { return hosting() || (state().host_away() && first_seat() != 0); }
  // It is the turn of one of its seats, and `roll` has not been called for it.
  bool may_roll() const;
  // Of this turn, or of a quick match's wait for players or for a rematch.
  std::optional<Clock::duration> time_left() const;

private:
  enum class Purpose : std::uint8_t { enter, sync, stir, unprompted, prompted, leave };
  struct Request {
    v1::ClientMessage message;
    Purpose purpose{};
    std::optional<Clock::time_point> retry_at;
  };

  std::uint32_t member() const { return room_.member(); }
  void recall();
  void remember();
  void remember_removal();
  void enter();
  void send(v1::ClientMessage message, Purpose purpose);
  bool awaiting(Purpose purpose) const;
  void sync();

  void take(const v1::ServerMessage& message);
  void take_welcome(const v1::Welcome& welcome);
  bool take_delta(const v1::Delta& delta);
  void take_error(const v1::Error& error, std::optional<Request> request);
  bool abandons_recalled_seat(const v1::ServerMessage& message);
  void read_variant();
  void lose_connection(const std::string& why);
  void fail(std::string why);

  void act();
  void send_unprompted();
  std::optional<v1::ClientMessage> next_unprompted();

  Plan plan_;
  Listener listener_;
  Connection connection_;
  SeatFile seat_file_;
  bool remembers_ = true;
  // What it joins with. It is an earlier run's where there is one, by which the room knows whether
  // the host has removed this device.
  std::string token_ = random_token();

  v1::Welcome room_;
  Variant variant_;
  Umpire umpire_;
  Clock::time_point clock_started_;
  std::optional<Clock::time_point> deadline_;

  std::map<std::uint32_t, Request> requests_;
  std::uint32_t last_id_ = 0;
  // Each state of the room prompts at most one request, so that a refusal cannot start a loop.
  std::optional<std::uint32_t> acted_at_seq_;
  bool stir_sent_ = false;
  std::uint32_t wanted_turn_ = 0;

  std::optional<Clock::time_point> lost_at_;
  bool outage_ = false;
  bool over_ = false;
  std::optional<std::string> failure_;
};

}  // namespace ladders
