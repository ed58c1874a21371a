#include "server/api/routes.hpp"

#include "core/questions/file.hpp"
#include "core/wire/json.hpp"

namespace ladders {
namespace {

constexpr std::string_view text_type = "text/plain; charset=utf-8";
constexpr std::string_view games_path = "/api/games/";

ApiResponse wants_websocket() {
  ApiResponse response = failure(426, v1::ERROR_CODE_BAD_REQUEST, {"websocket_only"});
  response.headers.emplace_back("Upgrade", "websocket");
  return response;
}

// Reads a query from a request's body and answers it, both on the worker.
template <class Query, class Answer>
void consult(WorkQueue& work, const ApiRequest& request, const Respond& respond, Answer answer) {
  const auto job = [body = std::string(request.body), answer]() -> ApiResponse {
    Query query;
    const auto read = from_json(body, query);
    return read ? answer(query) : failure(400, v1::ERROR_CODE_BAD_REQUEST, read.error());
  };
  work.post(request.asker, job, respond, refuse_with(respond));
}

}  // namespace

Routes::Routes(boost::asio::io_context& loop, const Storage& storage, Metrics& metrics,
               OddsCache& odds, const std::function<Time()>& now, const std::string& base_url,
               const Site& site)
    : journal_(*storage.journal),
      metrics_(metrics),
      assets_(site),
      room_list_(*storage.archive),
      records_(loop, *storage.archive, metrics, now),
      odds_cache_(odds),
      board_work_(loop, now),
      odds_work_(loop, now) {
  info_.set_url(base_url);
}

void Routes::serve(const ApiRequest& request, const Respond& respond) {
  const std::string_view path = request.path;
  const bool takes_post = path == "/api/board" || path == "/api/odds" || path == "/api/review" ||
                          path == "/api/questions";
  if (takes_post ? request.method != "POST" : !request.only_reads()) {
    respond(wrong_method(takes_post ? "POST" : "GET, HEAD"));
  } else if (request.asker.address &&
             !request.asker.address->requests.try_spend(request.received_at)) {
    respond(too_many_requests());
  } else if (path == "/healthz") {
    respond(journal_.healthy() ? fresh(200, text_type, "ok\n")
                               : fresh(503, text_type, "The journal cannot be written.\n"));
  } else if (path == "/metrics") {
    respond(fresh(200, "text/plain; version=0.0.4; charset=utf-8", metrics_.text()));
  } else if (path == "/api/server") {
    respond(json(info_));
  } else if (path == "/api/rooms") {
    room_list_.serve(request, respond);
  } else if (path.starts_with(games_path)) {
    records_.serve(path.substr(games_path.size()), request.asker, respond);
  } else if (path == "/api/board") {
    judge_board(request, respond);
  } else if (path == "/api/questions") {
    read_questions(request, respond);
  } else if (path == "/api/odds") {
    ask_odds(request, respond, &OddsCache::answer);
  } else if (path == "/api/review") {
    ask_odds(request, respond, &OddsCache::review);
  } else if (path == "/ws") {
    respond(wants_websocket());
  } else {
    respond(assets_.serve(request));
  }
}

void Routes::judge_board(const ApiRequest& request, const Respond& respond) {
  if (request.asker.address && !request.asker.address->boards.try_spend(request.received_at)) {
    respond(too_many_requests());
    return;
  }
  consult<v1::BoardQuery>(board_work_, request, respond, [](const v1::BoardQuery& query) {
    return json(ladders::judge_board(query));
  });
}

void Routes::read_questions(const ApiRequest& request, const Respond& respond) {
  if (request.asker.address && !request.asker.address->boards.try_spend(request.received_at)) {
    respond(too_many_requests());
    return;
  }
  const auto job = [file = std::string(request.body)] { return json(read_deck(file)); };
  board_work_.post(request.asker, job, respond, refuse_with(respond));
}

template <class Query, class Report>
void Routes::ask_odds(const ApiRequest& request, const Respond& respond,
                      tl::expected<Report, Problem> (OddsCache::*answer)(const Query&)) {
  if (request.asker.address && !request.asker.address->odds.try_spend(request.received_at)) {
    respond(too_many_requests());
    return;
  }
  consult<Query>(odds_work_, request, respond, [this, answer](const Query& query) {
    const auto report = (odds_cache_.*answer)(query);
    return report ? json(*report) : failure(400, v1::ERROR_CODE_BAD_BOARD, report.error().why);
  });
}

}  // namespace ladders
