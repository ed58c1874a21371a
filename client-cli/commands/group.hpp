// The two ways to host or watch a group, and what they share.
#pragma once

#include <string>
#include <string_view>

#include "client-cli/commands/commands.hpp"
#include "client-cli/online/group_client.hpp"

namespace ladders {

// Does what the host's options ask for unprompted.
class Timetable {
public:
  Timetable() = default;
  Timetable(std::optional<int> start_when, std::optional<int> rounds)
      : start_when_{start_when}, rounds_{rounds} {}

  // False once the last round has been played.
  bool advance(GroupClient& client);

private:
  std::optional<int> start_when_;
  std::optional<int> rounds_;
  // When it last saw a game that could go on.
  Clock::time_point moving_at_ = Clock::now();
};

Outcome attend_group(GroupPlan plan, const ViewOptions& view, Timetable timetable = {});
// Lines of news or JSON. Each line on standard input is one of the host's commands.
Outcome follow_in_pipe(GroupPlan plan, bool json, Timetable timetable);
Outcome follow_at_screen(GroupPlan plan, Timetable timetable);

// Takes that person from their seat, or if they have left, deletes their results. Whoever has the
// seat by the time that it is sent is safe from it.
v1::ClientMessage removal_of(const v1::GroupRoom& table, const v1::Standing& standing);
// Carries out one of the host's commands. Gives what there is to say of it, if anything.
std::string obey(GroupClient& client, std::string_view command);

}  // namespace ladders
