// `ladders group new`, and the host's commands.
#include "client-cli/commands/group.hpp"

#include <fmt/format.h>

#include <algorithm>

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
// For tables whose people are all away, once the others have finished.
constexpr std::chrono::seconds wait_for_sleepers{10};
constexpr const char* host_commands =
    "The commands are start, pause, go, end, next, board PRESET, minutes N, close, open, "
    "names given, names typed, rename TABLE SEAT NAME, remove TABLE SEAT, readmit TABLE, forget "
    "TABLE NAME, results, "
    "save FILE, answers FILE and delete.";

std::string_view take_word(std::string_view& words) {
  const std::string_view word = words.substr(0, words.find(' '));
  words = trimmed(words.substr(word.size()));
  return word;
}

tl::expected<Request, std::string> request_for_table(std::string_view verb, std::string_view words,
                                                     const v1::Group& wall) {
  const auto lacks = [](std::string_view what, std::string_view named) {
    return tl::unexpected{fmt::format("There is no {} \"{}\".", what, excerpt(named))};
  };
  const std::string_view table_word = take_word(words);
  const auto table = std::ranges::find(wall.rooms(), table_word, [](const v1::GroupRoom& room) {
    return std::to_string(room.state().table().number());
  });
  if (table == wall.rooms().end()) return lacks("table", table_word);
  const v1::State& state = table->state();
  Request request;
  request.set_room(table->code());
  if (verb == "readmit") {
    if (state.removed().empty())
      return tl::unexpected{std::string{"Nobody has been removed there."}};
    request.mutable_readmit()->set_member(state.removed().rbegin()->member());
    return request;
  }

  const bool has_left = verb == "forget";
  const std::string_view named = has_left ? words : take_word(words);
  const auto person =
      std::ranges::find_if(state.table().standings(), [&](const v1::Standing& each) {
        return has_left == (each.seat() == 0) &&
               named == (has_left ? each.name() : std::to_string(each.seat()));
      });
  if (person == state.table().standings().end())
    return lacks(has_left ? "former player" : "player in seat", named);
  if (verb != "rename") return removal_of(*table, *person);
  if (words.empty()) {
    request.mutable_reset_name()->set_seat(person->seat());
  } else {
    request.mutable_rename()->set_seat(person->seat());
    request.mutable_rename()->set_member(person->member());
    request.mutable_rename()->set_name(printable(words));
  }
  return request;
}

tl::expected<Request, std::string> request_for(std::string_view verb, std::string_view words,
                                               const v1::Group& wall) {
  if (verb == "rename" || verb == "remove" || verb == "readmit" || verb == "forget") {
    return request_for_table(verb, words, wall);
  }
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
  if (request.request_case() != Request::REQUEST_NOT_SET) return request;
  return tl::unexpected{fmt::format("\"{}\" cannot be done so. {}", excerpt(verb), host_commands)};
}

std::string save_csv(const std::string& csv, std::string_view named, const std::string& usual) {
  const std::string path = named.empty() ? printable(usual) : std::string{named};
  if (const Outcome written = write_file(path, csv); !written) return written.error().message;
  return fmt::format("Saved as {}.", printable(path));
}

}  // namespace

std::string obey(GroupClient& client, std::string_view command) {
  std::string_view words = trimmed(command);
  const std::string verb = lower_case(take_word(words));
  if (verb == "help") return host_commands;
  const v1::Group& wall = client.wall();
  if (verb == "save") return save_csv(results_csv(wall), words, "ladders-" + wall.code() + ".csv");
  if (verb == "answers") {
    return save_csv(answers_csv(wall, client.answers()), words,
                    "ladders-" + wall.code() + "-answers.csv");
  }
  const auto request = request_for(verb, words, wall);
  if (!request) return request.error();
  client.ask(*request);
  return {};
}

Request removal_of(const v1::GroupRoom& table, const v1::Standing& standing) {
  Request request;
  request.set_room(table.code());
  request.mutable_remove()->set_seat(standing.seat());
  request.mutable_remove()->set_member(standing.member());
  return request;
}

bool Timetable::advance(GroupClient& client) {
  const v1::Group& wall = client.wall();
  if (!client.connected() || !is_played_out(wall, /*sleepers_too=*/true)) moving_at_ = Clock::now();
  if (!client.is_idle() || !client.hosting()) return true;
  const v1::Round& round = wall.state().round();
  if (round.phase() != v1::PHASE_LOBBY) start_when_.reset();
  if (start_when_ && people_in(wall) >= *start_when_) obey(client, "start");
  if (!rounds_) return true;
  if (!is_played_out(wall)) {
    if (!round.paused() && Clock::now() > moving_at_ + wait_for_sleepers) obey(client, "end");
    return true;
  }
  if (std::cmp_greater_equal(round.number(), *rounds_)) return false;
  obey(client, "next");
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
