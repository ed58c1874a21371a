// What the server answers over plain HTTP: the page, the API, health and metrics.
#pragma once

#include <string>

#include "server/analysis/analysis.hpp"
#include "server/api/assets.hpp"
#include "server/api/records.hpp"
#include "server/api/room_list.hpp"

namespace ladders {

class Routes {
public:
  Routes(boost::asio::io_context& loop, const Storage& storage, Metrics& metrics, OddsCache& odds,
         const std::function<Time()>& now, const std::string& base_url, const Site& site);

  // Calls `respond` once, now or later.
  void serve(const ApiRequest& request, const Respond& respond);

  Records& records() { return records_; }

private:
  void judge_board(const ApiRequest& request, const Respond& respond);
  void read_questions(const ApiRequest& request, const Respond& respond);
  template <class Query, class Report>
  void ask_odds(const ApiRequest& request, const Respond& respond,
                tl::expected<Report, Problem> (OddsCache::*answer)(const Query&));

  // Asked only whether it is healthy.
  const Journal& journal_;
  Metrics& metrics_;
  v1::ServerInfo info_;
  const Assets assets_;
  RoomList room_list_;
  Records records_;
  OddsCache& odds_cache_;
  // One each, so that a queue of slow odds holds up nothing else.
  WorkQueue board_work_;
  WorkQueue odds_work_;
};

}  // namespace ladders
