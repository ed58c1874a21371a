#include "server/hub/room_log.hpp"

#include <fmt/format.h>

namespace ladders {
namespace {

const char* name_of_access(v1::Access access) {
  if (access == v1::ACCESS_LISTED) return "listed";
  return access == v1::ACCESS_QUICK ? "quick match" : "private";
}

const char* cause_of_end(const Room& room, Occasion occasion) {
  if (occasion == Occasion::admin) return "the admin ended it";
  if (occasion == Occasion::expiry) return "it expired";
  return room.is_group() ? "its host ended it" : "everyone left";
}

}  // namespace

std::string log_line(const Room& room, const v1::Entry& entry, Occasion occasion) {
  const v1::Hidden& after = entry.hidden();
  if (!entry.has_hidden() || after.has_table()) return "";
  const std::string& code = room.snapshot().code();
  if (!room.is_stored()) {
    if (after.has_group()) return fmt::format("Group {} opened.", code);
    return fmt::format("Room {} opened: {}.", code,
                       name_of_access(entry.deltas(0).opened().access()));
  }
  const bool ends =
      room.is_group() ? after.group().ending() && !room.hidden().group().ending() : after.ended();
  if (!ends) return "";
  return fmt::format("{} {} ended: {}.", room.is_group() ? "Group" : "Room", code,
                     cause_of_end(room, occasion));
}

}  // namespace ladders
