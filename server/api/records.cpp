#include "server/api/records.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/game/fair_dice.hpp"
#include "core/text.hpp"
#include "server/journal/checksum.hpp"

namespace ladders {
namespace {

constexpr std::size_t most_recent = 16;
// So that a record is not served long after it has expired.
constexpr std::chrono::seconds recent_for{1};

ApiResponse damaged() { return failure(410, v1::ERROR_CODE_NOT_FOUND, {"record_damaged"}); }

// Nothing if it is damaged. The rest of its sense is for whoever reads it to verify.
std::optional<ApiResponse> encoded(const std::string& stored, const std::string& id) {
  v1::Record record;
  const bool sound = parse_sealed(stored, record) && game_id(record.commitment()) == id &&
                     sha256(record.secret()) == record.commitment() && record.has_board() &&
                     !record.seats().empty();
  return sound ? std::optional(json(record)) : std::nullopt;
}

WorkQueue::Task answer_with(ApiResponse (*refusal)(), const Respond& respond) {
  return WorkQueue::task_of(refusal, respond);
}

}  // namespace

Records::Records(boost::asio::io_context& loop, Archive& archive, Metrics& metrics,
                 std::function<Time()> now)
    : archive_(archive), metrics_(metrics), now_(std::move(now)), work_(loop, now_) {}

void Records::serve(std::string_view id, const Asker& asker, const Respond& respond) {
  if (!is_game_id(id)) return respond(no_such_game());
  const Wanted wanted{lower_case(id), asker.address, respond};
  if (const ApiResponse* response = recent(wanted.id)) return respond(*response);
  work_.add(asker, std::bind_front(&Records::read, this, wanted), refuse_with(respond));
}

void Records::forget(const std::string& id) {
  std::erase_if(recent_, [&](const Recent& each) { return each.id == id; });
}

const ApiResponse* Records::recent(const std::string& id) const {
  const auto found = std::ranges::find(recent_, id, &Recent::id);
  return found != recent_.end() && now_() < found->read_at + recent_for ? &found->response
                                                                        : nullptr;
}

void Records::remember(const std::string& id, const ApiResponse& response) {
  if (recent_.size() == most_recent) recent_.pop_back();
  recent_.push_front({id, now_(), response});
}

void Records::read(const Wanted& wanted, const std::function<void(WorkQueue::Task)>& run) {
  if (const ApiResponse* response = recent(wanted.id)) {
    return run(WorkQueue::task_of([copy = *response] { return copy; }, wanted.respond));
  }
  if (wanted.address && wanted.address->unread_record_bytes > limits::address_unread_record_bytes) {
    return run(answer_with(too_many_requests, wanted.respond));
  }
  archive_.record(wanted.id, [=, this](tl::expected<std::string, ReadError> stored) {
    run(task_for(wanted, std::move(stored)));
  });
}

WorkQueue::Task Records::task_for(const Wanted& wanted,
                                  tl::expected<std::string, ReadError> stored) {
  if (!stored) {
    const bool missing = stored.error() == ReadError::not_found;
    return answer_with(missing ? no_such_game : unavailable, wanted.respond);
  }
  const bool is_large = stored->size() >= limits::large_record_bytes;
  if (is_large && *unread_bytes_ > limits::unread_record_bytes) {
    return answer_with(busy, wanted.respond);
  }
  const auto done = [=, this](std::optional<ApiResponse> response) {
    if (!response) {
      metrics_.damage.report(DamageLog::Kind::record, wanted.id);
      return wanted.respond(damaged());
    }
    if (is_large) {
      response->held = hold(wanted.address, response->made.size());
    } else {
      remember(wanted.id, *response);
    }
    wanted.respond(std::move(*response));
  };
  return WorkQueue::task_of(
      [bytes = std::move(*stored), id = wanted.id] { return encoded(bytes, id); }, done);
}

std::shared_ptr<void> Records::hold(std::shared_ptr<AddressLimits> address, std::size_t bytes) {
  *unread_bytes_ += bytes;
  if (address) address->unread_record_bytes += bytes;
  return {nullptr, [total = unread_bytes_, address = std::move(address), bytes](void* /*none*/) {
            *total -= bytes;
            if (address) address->unread_record_bytes -= bytes;
          }};
}

}  // namespace ladders
