// The operator's routes, under /api/admin/: list the rooms, end one, and delete a record.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/api/records.hpp"

namespace ladders {

class Hub;

inline bool is_admin_path(std::string_view path) { return path.starts_with("/api/admin/"); }

class Admin {
public:
  // Without a token there are no such routes.
  Admin(boost::asio::io_context& loop, const std::string& token, Hub& hub, const Storage& storage,
        Records& records, const std::function<Time()>& now);

  // Calls `respond` once, now or later.
  void serve(const ApiRequest& request, const Respond& respond);

private:
  std::optional<ApiResponse> check_token(const ApiRequest& request);
  void list_rooms(const ApiRequest& request, const Respond& respond);
  void end_room(std::string_view typed_code, const Respond& respond);
  void forget_game(std::string_view id, const Respond& respond);

  // Empty if there is no token. Hashes are compared, so that not even its length shows.
  const std::string token_hash_;
  Hub& hub_;
  const Storage& storage_;
  Records& records_;
  // Guesses are limited even when all else is not, and then for all addresses together.
  TokenBucket<limits::address_wrong_tokens> wrong_tokens_;
  // For reading snapshots, which can be long.
  WorkQueue work_;
};

}  // namespace ladders
