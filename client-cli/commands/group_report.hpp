// What the terminal says of a group. All of it is printable.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "client-cli/online/group_client.hpp"

namespace ladders {

struct Entrant {
  const v1::Standing* standing = nullptr;
  const v1::GroupRoom* table = nullptr;
};

// Those who are seated.
int people_in(const v1::Group& wall);
// The round has started, and no table with people at it has a game to finish. A table whose people
// are all away stands still, and counts as done only with `sleepers_too`.
bool is_played_out(const v1::Group& wall, bool sleepers_too = false);

// Everyone who has a standing: by wins, then by mean place, then by table.
std::vector<Entrant> entrants_of(const v1::Group& wall);
// A heading, and a line for each, in columns. Names are cut to fit the width.
std::vector<std::string> standings_table(const std::vector<Entrant>& entrants, int width = 100);
// For a spreadsheet, in which no name is taken for a formula.
std::string results_csv(const v1::Group& wall);

// How many each person got right, and then the questions that were missed most.
std::vector<std::string> tell_answers(const v1::Group& wall, const AnswersByTable& answers);
// Like the results, with a row for each answer.
std::string answers_csv(const v1::Group& wall, const AnswersByTable& answers);

// The code and the links. The host's own link is private, so it is apart.
std::vector<std::string> tell_links(const v1::Group& wall);
std::string tell_hosts_link(const v1::Group& wall);
std::string tell_round(const v1::GroupState& state);
// Like "12:05 left". Empty without a limit.
std::string tell_time_left(const v1::Round& round, std::int64_t server_now_ms);

}  // namespace ladders
