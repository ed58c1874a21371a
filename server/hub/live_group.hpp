// A group while any of this node's clients is in it or on the way in. It has the tables follow the
// group, seats newcomers, and passes the tables' deltas to the host and watchers.
//
// It stores nothing itself, and never runs a room. Each of its rooms asks it for an entry before
// doing anything else, and after they have run the hub calls `tend`.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/hub/expiry.hpp"
#include "server/hub/group_rooms.hpp"
#include "server/hub/request.hpp"

namespace ladders {

class LiveGroup {
public:
  // What the hub is to do. It makes rooms before it opens them, and has the group adopt those.
  struct Wants {
    std::vector<std::string> to_open;
    std::vector<Room> to_make;
    std::set<std::string> to_run;
  };

  LiveGroup(HubContext& context, Expiry& expiry, std::string code)
      : context_(context), expiry_(expiry), rooms_(std::move(code)) {}

  const std::string& code() const { return rooms_.code(); }

  // For the hub.
  void adopt(LiveRoom& room);
  // True if `tend` must follow.
  bool on_ran(LiveRoom& room);
  Wants tend();
  // Looks again for the rooms that were unavailable. True if `tend` must follow.
  bool retry() { return rooms_.retry(); }
  // Tells those who are waiting to reconnect, and lets go of its rooms.
  void evict();
  // It has nothing left, and is to be forgotten.
  bool is_over() const;

  // For its rooms.
  // No table plays until the group has been read, or is known to be unreadable.
  bool holds_back() const { return !is_ready() && !letting_go_; }
  bool keeps_open() const { return !letting_go_; }
  // Null until it has been read.
  const Room* room() const { return rooms_.group(); }
  std::vector<const Room*> tables() const { return rooms_.tables(); }
  // What the room must store before it does anything else.
  std::optional<v1::Entry> entry_for(const Room& room, const DecisionContext& context);
  // Their ticket has seated them, and their join has yet to reach the table.
  bool is_arriving(const v1::Member& member) const;
  void on_applied(const Room& room, const v1::Entry& entry);
  std::size_t cost_of_broadcast(const v1::Entry& entry) const;
  void run_soon(const std::string& code) { to_run_.insert(code); }

private:
  enum class Duty : std::uint8_t { none, follow, seat, begin_ending, end };

  bool is_ready() const;
  Duty duty_of(const Room& room) const;
  bool can_do_duty(const LiveRoom& room) const;
  bool may_let_go() const;
  bool has_expired() const;
  bool is_visited() const;
  void run_all_soon();

  void take(LiveRoom& from, Request request);
  void serve_waiting();
  std::optional<Request> serve(Request request, const Room& group, bool knows_all);
  void hand_over(Request request, const Room& table);
  void turn_away(Request request, const Refusal& refusal);
  std::optional<v1::Entry> seat_waiting(const Room& group, const DecisionContext& context);

  void show_changes(const Room& group);
  void welcome(Request request, const Room& group);

  HubContext& context_;
  Expiry& expiry_;
  GroupRooms rooms_;
  // Requests that the group has granted, in order. Each waits for the tables to follow it, and a
  // newcomer's join then for a ticket.
  std::vector<Request> waiting_;
  // What `tend` is to give back.
  std::set<std::string> to_run_;
  // The seq of the state that the subscribers have.
  Seq shown_seq_{};
  // As the last `tend` found them.
  bool was_ready_ = false;
  bool was_settled_ = false;
  // Nobody is here and nothing is owed, so each room is to retire when it next runs.
  bool letting_go_ = false;
};

}  // namespace ladders
