// `ladders group new`, and the host's commands.
#include "client-cli/commands/group.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#include "client-cli/commands/group_report.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/commands/room.hpp"
#include "core/boards/settings.hpp"
#include "core/room/state.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

using Request = v1::ClientMessage;

constexpr int seconds_a_minute = 60;
constexpr const char* host_commands =
    "The commands are start, pause, go, end, next, board PRESET, minutes N, close, open, "
    "names given, names typed, rename TABLE SEAT NAME, remove TABLE SEAT, readmit TABLE, results, "
    "save FILE and delete.";

std::string_view take_word(std::string_view& words) {
  const std::string_view word = words.substr(0, words.find(' '));
  words = trimmed(words.substr(word.size()));
  return word;
}

void ask_for_next_round(GroupClient& client) {
  Request request;
  request.mutable_restart()->set_round(client.wall().state().round().number());
  client.ask(request);
}

void ask_to_start(GroupClient& client) {
  Request request;
  request.mutable_start();
  client.ask(request);
}

// The request is left empty if the words name no table or seat.
void fill_for_table(Request& request, std::string_view verb, std::string_view words,
                    const v1::Group& wall) {
  const std::optional<int> number = whole_number(take_word(words));
  const auto table = std::ranges::find(wall.rooms(), number, [](const v1::GroupRoom& room) {
    return std::optional(static_cast<int>(room.state().table().number()));
  });
  if (table == wall.rooms().end()) return;
  const v1::State& state = table->state();
  request.set_room(table->code());
  if (verb == "readmit" && !state.removed().empty()) {
    request.mutable_readmit()->set_member(state.removed().rbegin()->member());
  }
  const Seat seat{whole_number(take_word(words)).value_or(0)};
  if (!has_seat(state, seat)) return;
  const auto aim = [&](auto& kind) {
    kind.set_seat(ladders::number(seat));
    kind.set_member(seat_at(state, seat).member());
  };
  if (verb == "remove") aim(*request.mutable_remove());
  if (verb == "rename" && words.empty())
    request.mutable_reset_name()->set_seat(ladders::number(seat));
  if (verb == "rename" && !words.empty()) {
    aim(*request.mutable_rename());
    request.mutable_rename()->set_name(printable(words));
  }
}

Request request_for(std::string_view verb, std::string_view words, const v1::Group& wall) {
  const std::uint32_t round = wall.state().round().number();
  const std::optional<int> minutes = whole_number(words);
  Request request;
  if (verb == "start") request.mutable_start();
  if (verb == "pause" || verb == "go") request.mutable_pause()->set_paused(verb == "pause");
  if (verb == "end") request.mutable_end_round()->set_round(round);
  if (verb == "next") request.mutable_restart()->set_round(round);
  if (verb == "close" || verb == "open") request.mutable_admit()->set_closed(verb == "close");
  if (verb == "delete") request.mutable_end_group();
  if (verb == "board" && !words.empty()) {
    request.mutable_configure()->set_preset(lower_case(printable(words)));
  }
  if (verb == "minutes" && minutes >= 0 && minutes <= longest_round_minutes) {
    request.mutable_configure()->set_round_seconds(*minutes * seconds_a_minute);
  }
  if (verb == "names" && (words == "given" || words == "typed")) {
    request.mutable_configure()->set_given_names(words == "given");
  }
  if (verb == "rename" || verb == "remove" || verb == "readmit") {
    fill_for_table(request, verb, words, wall);
  }
  return request;
}

std::string save_results(const v1::Group& wall, std::string_view named) {
  const std::string path =
      named.empty() ? fmt::format("ladders-{}.csv", printable(wall.code())) : std::string{named};
  std::ofstream file{path, std::ios::binary};
  file << results_csv(wall) << std::flush;
  if (!file) return fmt::format("Cannot write {}: {}.", printable(path), std::strerror(errno));
  return fmt::format("The results are in {}.", printable(path));
}

}  // namespace

std::string obey(GroupClient& client, std::string_view command) {
  std::string_view words = trimmed(command);
  const std::string verb = lower_case(take_word(words));
  if (verb == "help") return host_commands;
  if (verb == "save") return save_results(client.wall(), words);
  const Request request = request_for(verb, words, client.wall());
  if (request.request_case() == Request::REQUEST_NOT_SET) {
    return fmt::format("\"{}\" cannot be done. {}", excerpt(command), host_commands);
  }
  client.ask(request);
  return {};
}

bool Timetable::advance(GroupClient& client) {
  if (!client.is_idle() || !client.hosting()) return true;
  const v1::Round& round = client.wall().state().round();
  if (round.phase() != v1::PHASE_LOBBY) start_when_.reset();
  if (start_when_ && people_in(client.wall()) >= *start_when_) ask_to_start(client);
  if (!rounds_ || !is_played_out(client.wall())) return true;
  if (std::cmp_greater_equal(round.number(), *rounds_)) return false;
  ask_for_next_round(client);
  start_when_ = 0;
  return true;
}

Outcome attend_group(GroupPlan plan, const ViewOptions& view, Timetable timetable) {
  return wants_screen(view) ? follow_at_screen(std::move(plan), timetable)
                            : follow_in_pipe(std::move(plan), view.json, timetable);
}

Outcome run_group(const GroupOptions& options) {
  const auto server = choose_server(options.server);
  if (!server) return tl::unexpected{server.error()};
  GroupPlan plan{.server = *server};
  v1::CreateGroup& create = *plan.entry.mutable_create_group();
  create.set_round_seconds(options.minutes * seconds_a_minute);
  return describe_game(create, options.game).and_then([&] {
    return attend_group(std::move(plan), options.view, {options.start_when, options.rounds});
  });
}

}  // namespace ladders
