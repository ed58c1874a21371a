// One game of an arena on a server, in a room of its own. It seats the players one by one, in
// order, and then hosts without a seat.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client-cli/arena/child.hpp"
#include "client-cli/online/room_client.hpp"

namespace ladders {

// One of the arena's own bots, or else a command to run with the invite link.
struct Contestant {
  std::shared_ptr<Autopilot> autopilot;
  std::string command;
};

struct MatchResult {
  std::optional<Seat> winner;
  // The program that spoilt the game, if one did.
  std::optional<Seat> culprit;
  // What it did, to follow its name. With no culprit, a sentence on why the server failed.
  std::string trouble;
};

class Match {
public:
  // A program gets `timeout` to take its seat, and then for each roll and choice.
  Match(Network& network, const Address& server, const Variant& variant,
        std::vector<Contestant> by_seat, Clock::duration timeout);

  // Call it after each wait on the network, until it gives the result.
  std::optional<MatchResult> advance();

private:
  void seat_next();
  std::optional<MatchResult> judge();
  std::optional<Seat> awaited() const;
  bool has_wound_up();

  Network& network_;
  const std::vector<Contestant> by_seat_;
  const Clock::duration timeout_;
  RoomClient host_;
  std::list<RoomClient> bots_;
  // One for each seat that has been called so far; null for a bot.
  std::vector<std::unique_ptr<Child>> programs_;
  // Each seat's member, as it was first taken.
  std::vector<std::uint32_t> members_;
  bool asked_to_start_ = false;
  // When the room last changed, a seat was called, or the result came.
  Clock::time_point changed_at_ = Clock::now();
  // When the awaited program was first seen to have ended, since then.
  std::optional<Clock::time_point> ended_at_;
  std::optional<MatchResult> result_;
};

}  // namespace ladders
