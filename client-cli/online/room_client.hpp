// A client of one room, whatever shows it: the screen, a pipe, --json or a bot. It enters,
// keeps the room's state, stirs, syncs after a gap, reconnects to the same seats, and retries what
// the server could not take.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "client-cli/online/autopilot.hpp"
#include "client-cli/online/connection.hpp"
#include "client-cli/online/entropy.hpp"
#include "client-cli/online/game_auditor.hpp"
#include "client-cli/online/seat_file.hpp"
#include "core/game/variant.hpp"

namespace ladders {

struct RoomPlan {
  Address server;
  // A create, join, quick or watch.
  v1::ClientMessage entry;
  // The names of others at this keyboard, who each get a seat.
  std::vector<std::string> companions;
  // Roll unprompted, this long after the turn has come, and choose half as long after that.
  std::optional<std::chrono::milliseconds> roll_after;
  std::shared_ptr<Autopilot> autopilot = std::make_shared<Autopilot>();
  // As host, start the first game once this many seats are taken.
  std::optional<int> start_when;
  // The server is to send live odds.
  bool with_odds = false;
  // It saves no seat for a later run, and waits for a server that is at a limit.
  bool unattended = false;
  // Called if what it asks to watch is a group, before the client fails.
  std::function<void()> on_group = [] {};
};

struct RoomUpdate {
  const v1::ServerMessage& message;
  const v1::State& before;
  // It is a delta that changed the state, as one that is unknown or out of turn does not.
  bool applied = false;
};

struct RoomCallbacks {
  // Every message from the first welcome on, and a refusal to enter. It has been applied already.
  std::function<void(const RoomUpdate&)> on_update;
  // A printable sentence about the connection, or about a refused request.
  std::function<void(const std::string&)> on_notice;
  // A game has ended, in view or while the client was away.
  std::function<void(const SeenGame&)> on_game_ended;
};

class RoomClient {
public:
  RoomClient(Network& network, RoomPlan plan, RoomCallbacks callbacks);

  // Does whatever is due. Call it after each wait on the network.
  void advance();

  // If the connection is lost, these three are sent again for as long as the turn is the same.
  void roll();
  void choose(int distance);
  void answer(const v1::GiveAnswer& given);
  void ask(v1::ClientMessage request);
  void start();
  // Ends a pause.
  void go_on();
  // One more seat, or a spectator's first.
  void sit();
  // Gives up the seats for good. The client is over when the server has agreed.
  void leave();

  bool entered() const { return room_.has_state(); }
  bool connected() const { return connection_.welcomed(); }
  bool in_outage() const { return outage_; }
  bool over() const { return over_; }
  // Why it is over, unless it left.
  const std::optional<std::string>& failure() const { return failure_; }

  const Address& server() const { return plan_.server; }
  // The latest welcome, with its state, seq and audience kept up to date.
  const v1::Welcome& room() const { return room_; }
  const v1::State& state() const { return room_.state(); }
  // The code that others come in by: the room's, or its group's.
  const std::string& shared_code() const {
    return state().has_table() ? state().table().group() : room_.code();
  }
  std::int64_t server_now_ms() const { return server_clock_.now_ms(); }
  const Variant& variant() const { return variant_; }
  bool owns(const v1::Seat& seat) const { return member() != 0 && seat.member() == member(); }
  // 0 if it has none.
  std::uint32_t first_seat() const;
  bool hosting() const { return member() != 0 && state().host() == member(); }
  // It may start the game and end a pause: as the host, or as a player while the host is away.
  bool may_play_on() const { return hosting() || (state().host_away() && first_seat() != 0); }
  // It is the turn of one of its seats, and `roll` has not been called for it.
  bool may_roll() const;
  // Likewise for `choose`, once the dice are thrown.
  bool may_choose() const;
  // Likewise for `answer`, which for a spoken question is to judge it.
  bool may_answer() const;
  // Those of the present game that it has been sent: its own, or as host everyone's.
  const std::vector<v1::AnswerNote>& answers() const { return answers_; }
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
  bool is_own_turn() const;
  void load_membership();
  void save_membership();
  void save_removal();
  void enter();
  void send(v1::ClientMessage message, Purpose purpose);
  bool awaiting(Purpose purpose) const;
  void sync();

  void on_message(const v1::ServerMessage& message);
  void on_welcome(const v1::Welcome& welcome);
  bool on_delta(const v1::Delta& delta);
  void on_error(const v1::Error& error, std::optional<Request> request);
  bool drops_stale_membership(const v1::ServerMessage& message);
  void read_variant();
  void lose_connection(const std::string& why);
  void fail(std::string why);

  void act_on_state();
  void send_unprompted();
  std::optional<v1::ClientMessage> next_unprompted();

  // What is still to be done. Companions and `start_when` are removed as they are used.
  RoomPlan plan_;
  RoomCallbacks callbacks_;
  Connection connection_;
  // Holds the membership, so that the next run of the program gets its seats back.
  SeatFile seat_file_;
  // False for a bot, and once saving has failed.
  bool saves_membership_ = true;
  // What it joins with. It is an earlier run's where there is one, by which the room knows whether
  // the host has removed this device.
  std::string token_ = random_token();

  // The latest welcome, kept up to date. Before the first, only a saved code and token.
  v1::Welcome room_;
  // The state's board and rules, in the game's own types.
  Variant variant_;
  // What has been seen of the present game.
  GameAuditor auditor_;
  // When the present turn or wait began, and when it runs out, if it does.
  Clock::time_point clock_started_;
  std::optional<Clock::time_point> deadline_;
  // Set only at a group's table.
  ServerClock server_clock_;

  // By id, those not yet answered and those waiting to be retried.
  std::map<std::uint32_t, Request> requests_;
  // The id of the latest request.
  std::uint32_t last_id_ = 0;
  // Each state of the room prompts at most one request, so that a refusal cannot start a loop.
  std::optional<std::uint32_t> acted_at_seq_;
  // Whether it has contributed to this start, on this connection.
  bool stir_sent_ = false;
  // The turn for which `roll` was called, or 0.
  std::uint32_t wanted_turn_ = 0;
  // What `choose` was last called for.
  v1::Choose wanted_choice_;
  v1::GiveAnswer wanted_answer_;
  std::vector<v1::AnswerNote> answers_;

  // When the connection was lost, until the next welcome.
  std::optional<Clock::time_point> lost_at_;
  // The server has said that it cannot store moves.
  bool outage_ = false;
  // It has left or failed, and does nothing more. `failure_` says why it failed.
  bool over_ = false;
  std::optional<std::string> failure_;
};

}  // namespace ladders
