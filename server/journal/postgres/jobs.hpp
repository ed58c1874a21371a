// What waits for the connection. Jobs of one kind share a statement, and those for one room keep
// their order.
#pragma once

#include <list>
#include <optional>
#include <string>
#include <type_traits>
#include <unordered_set>
#include <variant>
#include <vector>

#include "server/journal/journal.hpp"

namespace ladders::postgres {

namespace job {

struct Open {
  std::string code;
  Answer<Stored> answer;
};
struct Read {
  RoomId room;
  Seq after;
  Answer<std::vector<std::string>> answer;
};
struct Save {
  RoomId room;
  Checkpoint checkpoint;
};
struct Release {
  RoomId room;
};
struct Discard {
  RoomId room;
};
struct Publish {
  RoomId room;
  std::string aside;
};
struct Forget {
  std::string game;
  Answer<bool> answer;
};
struct FindStale {
  std::chrono::milliseconds retention;
  Answer<Sweep> answer;
};
struct Tidy {
  std::chrono::milliseconds retention;
};
struct Count {};
// Makes up for lost notifications.
struct CheckHeads {};
// Makes up for opens and releases whose outcome is unknown.
struct CheckHolds {};

}  // namespace job

using Job = std::variant<Append, job::Open, job::Read, job::Save, job::Release, job::Discard,
                         job::Publish, job::Forget, job::FindStale, job::Tidy, job::Count,
                         job::CheckHeads, job::CheckHolds>;

inline constexpr std::size_t max_batch = 200;

inline std::optional<RoomId> room_of(const Job& any) {
  return std::visit(
      [](const auto& each) -> std::optional<RoomId> {
        if constexpr (requires { each.room; }) return each.room;
        return std::nullopt;
      },
      any);
}

// Takes the first job, which is a `Kind`, and the others of its kind that can go with it.
template <class Kind>
std::vector<Kind> take_batch(std::list<Job>& jobs) {
  std::vector<Kind> batch;
  std::unordered_set<RoomId> waiting;
  for (auto at = jobs.begin(); at != jobs.end() && batch.size() < max_batch;) {
    const std::optional<RoomId> room = room_of(*at);
    Kind* const same = std::get_if<Kind>(&*at);
    if (same == nullptr || (room && waiting.contains(*room))) {
      // An open names its room by code, so it could be about any room that it would overtake.
      if (room && std::is_same_v<Kind, job::Open>) break;
      if (room) waiting.insert(*room);
      ++at;
      continue;
    }
    // One statement can update a row only once.
    if (std::is_same_v<Kind, job::Save>) waiting.insert(*room);
    batch.push_back(std::move(*same));
    at = jobs.erase(at);
  }
  return batch;
}

}  // namespace ladders::postgres
