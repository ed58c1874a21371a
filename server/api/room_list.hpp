// The answers to GET /api/rooms.
#pragma once

#include <vector>

#include "server/api/response.hpp"
#include "server/journal/storage.hpp"

namespace ladders {

class RoomList {
public:
  explicit RoomList(Archive& archive) : archive_(archive) {}

  void serve(const ApiRequest& request, const Respond& respond);

private:
  struct Waiting {
    bool wants_playing = false;
    Respond respond;
  };

  void read();

  Archive& archive_;
  // The archive has yet to answer a read.
  bool reading_ = false;
  // Those who asked after that read began.
  std::vector<Waiting> waiting_;
};

}  // namespace ladders
