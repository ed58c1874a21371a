// A room's live odds. Each position is worked out once, and only while somebody here has asked.
//
// Quick ones are sent at once, and so share the move's write. The others wait for a worker, one at
// a time and in order, and are dropped when too many wait, or for too long.
#pragma once

#include <list>
#include <memory>

#include "core/room/room.hpp"
#include "server/hub/subscribers.hpp"

namespace ladders {

class OddsFeed : public std::enable_shared_from_this<OddsFeed> {
public:
  // It is for the room's present game, and must go when the next lobby opens.
  OddsFeed(HubContext& context, Subscribers& subscribers, const Room& room)
      : context_(context), subscribers_(subscribers), room_(room) {}

  // For everyone who has asked, once they have been sent the position. Those who play pay for an
  // estimate, since they chose the board and set the pace.
  void on_position() { want(subscribers_.first()); }
  // For one who has just been welcomed, and who pays if they must be worked out for that.
  void catch_up(Client& client);

private:
  struct Wanted {
    std::uint32_t turn = 0;
    Position position;
    bool is_won = false;
    Time since;
    std::shared_ptr<AddressLimits> payer;
  };

  void want(const Client& payer);
  bool send_if_quick(const Wanted& wanted);
  void work();
  void send(std::uint32_t turn, const std::optional<Outlook>& outlook);
  void drop() const { context_.metrics.odds_dropped.Increment(); }

  HubContext& context_;
  Subscribers& subscribers_;
  const Room& room_;
  // Not held, so that what rooms keep of solved boards is bounded by the cache.
  std::weak_ptr<const Odds> odds_;
  // The oldest first, behind the one that a worker has.
  std::list<Wanted> waiting_;
  bool working_ = false;
  // The turn of the latest position to be wanted, and the latest odds to be sent.
  std::uint32_t wanted_turn_ = 0;
  v1::ServerMessage latest_;
};

}  // namespace ladders
