// Serves the records of finished games. One may be megabytes long, so it is read only when its turn
// for a worker has come, and only while not too much is waiting for slow readers.
#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <string>
#include <string_view>

#include "server/api/response.hpp"
#include "server/journal/storage.hpp"
#include "server/metrics/metrics.hpp"
#include "server/work/work_queue.hpp"

namespace ladders {

class Records {
public:
  Records(boost::asio::io_context& loop, Archive& archive, Metrics& metrics,
          std::function<Time()> now);

  void serve(std::string_view id, const Asker& asker, const Respond& respond);
  // The record has been deleted, so no copy is to be served.
  void forget(const std::string& id);

private:
  struct Wanted {
    std::string id;
    std::shared_ptr<AddressLimits> address;
    Respond respond;
  };

  // All the pages in a room ask for its record at about the same time.
  struct Recent {
    std::string id;
    Time read_at;
    ApiResponse response;
  };

  const ApiResponse* recent(const std::string& id) const;
  void remember(const std::string& id, const ApiResponse& response);
  void read(const Wanted& wanted, const std::function<void(WorkQueue::Task)>& run);
  WorkQueue::Task task_for(const Wanted& wanted, tl::expected<std::string, ReadError> stored);
  // Counts the bytes as unread until the result is let go of.
  std::shared_ptr<void> hold(std::shared_ptr<AddressLimits> address, std::size_t bytes);

  Archive& archive_;
  Metrics& metrics_;
  const std::function<Time()> now_;
  // Small ones only, and the newest first.
  std::deque<Recent> recent_;
  // Of all addresses. A response may outlast this object.
  const std::shared_ptr<std::size_t> unread_bytes_ = std::make_shared<std::size_t>();
  WorkQueue work_;
};

}  // namespace ladders
