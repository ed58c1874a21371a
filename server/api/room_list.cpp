#include "server/api/room_list.hpp"

#include <utility>

#include "ladders/v1/api.pb.h"

namespace ladders {
namespace {

v1::RoomList with_playing(const std::vector<std::string>& listings) {
  v1::RoomList list;
  for (const std::string& stored : listings) {
    const bool is_quick = stored.starts_with(quick_match_mark);
    v1::Listing listing;
    if (!listing.ParseFromString(stored.substr(is_quick ? 1 : 0))) continue;
    listing.set_access(is_quick ? v1::ACCESS_QUICK : v1::ACCESS_LISTED);
    if (!is_quick) *list.add_rooms() = listing;
    if (listing.phase() == v1::PHASE_PLAYING && !listing.paused()) *list.add_playing() = listing;
  }
  return list;
}

v1::RoomList without_playing(v1::RoomList list) {
  list.clear_playing();
  for (v1::Listing& listing : *list.mutable_rooms()) {
    listing.clear_access();
    listing.clear_people();
    listing.clear_paused();
  }
  return list;
}

ApiResponse encoded(const v1::RoomList& list) {
  return list.rooms().empty() && list.playing().empty() ? no_rooms() : json(list);
}

}  // namespace

void RoomList::serve(const ApiRequest& request, const Respond& respond) {
  waiting_.push_back({request.parameter("playing").has_value(), respond});
  if (!reading_) read();
}

// One read answers all who asked before it began, so a crowd costs no more than one visitor.
void RoomList::read() {
  reading_ = true;
  archive_.list([this, askers = std::exchange(waiting_, {})](const auto& listings) {
    const v1::RoomList list = listings ? with_playing(*listings) : v1::RoomList{};
    std::optional<ApiResponse> full;
    std::optional<ApiResponse> plain;
    if (!listings) full = plain = unavailable();
    for (const auto& [wants_playing, respond] : askers) {
      std::optional<ApiResponse>& response = wants_playing ? full : plain;
      if (!response) response = encoded(wants_playing ? list : without_playing(list));
      respond(*response);
    }
    reading_ = false;
    if (!waiting_.empty()) read();
  });
}

}  // namespace ladders
