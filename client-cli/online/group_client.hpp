// A group's host or watcher. It follows every table on one connection, syncs after a gap, and
// reconnects.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client-cli/online/connection.hpp"
#include "client-cli/online/seat_file.hpp"

namespace ladders {

using AnswersByTable = std::map<std::string, std::vector<v1::AnswerNote>>;

struct GroupPlan {
  Address server;
  // A create_group or a watch, or a resume with the host's token.
  v1::ClientMessage entry;
};

struct GroupCallbacks {
  // Every message from the first `group` on, and a refusal to enter. It has been applied already.
  std::function<void(const v1::ServerMessage&)> on_message;
  // A printable sentence about the connection, or about a refused request.
  std::function<void(const std::string&)> on_notice;
};

class GroupClient {
public:
  GroupClient(Network& network, GroupPlan plan, GroupCallbacks callbacks);

  // Does whatever is due. Call it after each wait on the network.
  void advance();
  // Requests are sent one at a time, and wait out an outage. If one is refused, or the connection
  // is lost, those behind it are dropped.
  void ask(v1::ClientMessage request);

  bool entered() const { return wall_.has_state(); }
  bool connected() const { return connection_.welcomed(); }
  // A game has just ended, and its table's standings are in the event that follows.
  bool awaits_standings() const { return awaits_standings_; }
  // It is connected, and neither those nor an answer are still to come.
  bool is_idle() const { return connected() && requests_.empty() && !awaits_standings_; }
  bool hosting() const { return !wall_.token().empty(); }
  // The group has ended, or else there is a `failure`.
  bool over() const { return over_; }
  const std::optional<std::string>& failure() const { return failure_; }

  // The latest `group`, kept up to date.
  const v1::Group& wall() const { return wall_; }
  // For the host, what has been answered at each table, by its code.
  const AnswersByTable& answers() const { return answers_; }
  std::int64_t server_now_ms() const { return server_clock_.now_ms(); }

private:
  void enter();
  void send_next();
  void on_message(const v1::ServerMessage& message);
  void on_group();
  void fetch_answers(const std::string& table);
  void on_error(const v1::Error& error, bool is_reply);
  void lose_connection(const std::string& why);

  GroupPlan plan_;
  GroupCallbacks callbacks_;
  Connection connection_;
  // Holds the host's token, so that the next run of the program hosts again.
  SeatFile seat_file_;
  v1::Group wall_;
  AnswersByTable answers_;
  ServerClock server_clock_;
  // The first has been sent, unless it is waiting for `send_at_`.
  std::deque<v1::ClientMessage> requests_;
  std::optional<Clock::time_point> send_at_;
  std::uint32_t last_id_ = 0;
  // When the connection was lost, until the next `group`.
  std::optional<Clock::time_point> lost_at_;
  bool awaits_standings_ = false;
  bool over_ = false;
  std::optional<std::string> failure_;
};

}  // namespace ladders
