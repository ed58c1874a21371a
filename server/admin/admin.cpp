#include "server/admin/admin.hpp"

#include <openssl/crypto.h>
#include <spdlog/spdlog.h>

#include "core/game/fair_dice.hpp"
#include "core/room/views.hpp"
#include "core/text.hpp"
#include "server/hub/hub.hpp"
#include "server/hub/room_storage.hpp"

namespace ladders {
namespace {

constexpr std::string_view list_path = "/api/admin/rooms";
constexpr std::string_view room_path = "/api/admin/rooms/";
constexpr std::string_view game_path = "/api/admin/games/";

ApiResponse done() { return json(v1::Ok{}); }

ApiResponse unauthorized() {
  ApiResponse response = failure(401, v1::ERROR_CODE_BAD_TOKEN, {"bad_admin_token"});
  response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

ApiResponse refused(const Refusal& refusal) {
  const int status = refusal.code == v1::ERROR_CODE_NO_SUCH_ROOM  ? 404
                     : refusal.code == v1::ERROR_CODE_UNAVAILABLE ? 503
                                                                  : 409;
  return failure(status, refusal.code, refusal.why);
}

ApiResponse page_of(const std::vector<SavedRoom>& rooms) {
  if (rooms.empty()) return no_rooms();
  v1::AdminRoomList list;
  for (const SavedRoom& saved : rooms) {
    v1::AdminRoom& room = *list.add_rooms();
    const auto snapshot = read_snapshot(saved.snapshot);
    if (snapshot) room = admin_view_of(*snapshot);
    room.set_unreadable(!snapshot);
    room.set_code(printable(saved.code));
    room.set_active_at_ms(saved.active_at_ms);
  }
  if (rooms.size() == limits::admin_rooms_a_page) list.set_next(list.rooms().rbegin()->code());
  return json(list);
}

}  // namespace

Admin::Admin(boost::asio::io_context& loop, const std::string& token, Hub& hub,
             const Storage& storage, Records& records, const std::function<Time()>& now)
    : token_hash_(token.empty() ? "" : sha256(token)),
      hub_(hub),
      storage_(storage),
      records_(records),
      work_(loop, now) {}

void Admin::serve(const ApiRequest& request, const Respond& respond) {
  if (token_hash_.empty()) return respond(no_such_path());
  if (std::optional<ApiResponse> refusal = check_token(request)) return respond(*refusal);

  const std::string_view path = request.path;
  if (path == list_path) {
    request.only_reads() ? list_rooms(request, respond) : respond(wrong_method("GET, HEAD"));
  } else if (!path.starts_with(room_path) && !path.starts_with(game_path)) {
    respond(no_such_path());
  } else if (request.method != "DELETE") {
    respond(wrong_method("DELETE"));
  } else if (path.starts_with(room_path)) {
    end_room(path.substr(room_path.size()), respond);
  } else {
    forget_game(path.substr(game_path.size()), respond);
  }
}

// A request without a token is no guess, or any page that the operator opens could lock them out.
std::optional<ApiResponse> Admin::check_token(const ApiRequest& request) {
  constexpr std::string_view scheme = "bearer ";
  if (lower_case(request.authorization.substr(0, scheme.size())) != scheme) return unauthorized();
  auto& guesses = request.asker.address ? request.asker.address->wrong_tokens : wrong_tokens_;
  // The right token too, or the answer would still tell it from a wrong one.
  if (guesses.empty(request.received_at)) {
    return failure(429, v1::ERROR_CODE_RATE_LIMITED, {"address_wrong_tokens"});
  }
  const std::string hash = sha256(trimmed(request.authorization.substr(scheme.size())));
  if (CRYPTO_memcmp(hash.data(), token_hash_.data(), hash.size()) == 0) return std::nullopt;
  guesses.spend(request.received_at);
  return unauthorized();
}

void Admin::list_rooms(const ApiRequest& request, const Respond& respond) {
  const auto encode = [this, asker = request.asker, respond](auto rooms) {
    if (!rooms) return respond(unavailable());
    const auto job = [saved = std::move(*rooms)] { return page_of(saved); };
    work_.post(asker, job, respond, refuse_with(respond));
  };
  storage_.archive->rooms(std::string(request.parameter("after").value_or("")), encode);
}

void Admin::end_room(std::string_view typed_code, const Respond& respond) {
  hub_.end_room(typed_code, [respond](const std::optional<Refusal>& refusal) {
    respond(refusal ? refused(*refusal) : done());
  });
}

void Admin::forget_game(std::string_view id, const Respond& respond) {
  if (!is_game_id(id)) return respond(no_such_game());
  const std::string game = lower_case(id);
  storage_.journal->forget(game, [this, game, respond](tl::expected<bool, ReadError> found) {
    if (!found) return respond(refused(journal_unavailable()));
    records_.forget(game);
    if (*found) spdlog::info("The admin deleted the record of game {}.", game);
    respond(*found ? done() : no_such_game());
  });
}

}  // namespace ladders
