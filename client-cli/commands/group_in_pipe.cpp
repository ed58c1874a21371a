// A group for scripts and pipes: commands in, lines out.
#include <fmt/format.h>

#include <map>

#include "client-cli/commands/group.hpp"
#include "client-cli/commands/group_report.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/commands/room_news.hpp"
#include "client-cli/screen/interrupt.hpp"
#include "core/text.hpp"
#include "core/wire/json.hpp"

namespace ladders {
namespace {

class GroupReporter {
public:
  GroupReporter(GroupPlan plan, bool json)
      : json_{json},
        client_{network_,
                std::move(plan),
                {.on_message = [this](const v1::ServerMessage& message) { hear(message); },
                 .on_notice = remark}} {}

  Outcome run(Timetable timetable) {
    catch_interruptions();
    for (client_.advance(); !client_.over() && interruption() == 0; client_.advance()) {
      if (!timetable.advance(client_)) break;
      if (client_.is_idle() && client_.hosting()) take_command();
      network_.wait(pipe_tick);
    }
    if (client_.failure()) return failed(*client_.failure());
    if (client_.over()) remark("The group has ended.");
    return {};
  }

private:
  void take_command() {
    const std::optional<std::string> line = take_line(begun_);
    if (!line) return;
    if (lower_case(trimmed(*line)) == "results") return print_standings();
    const std::string said = obey(client_, trimmed(*line).empty() ? "start" : *line);
    if (!said.empty()) remark(said);
  }

  void hear(const v1::ServerMessage& message) {
    if (json_) print_line(to_json(message));
    if (!client_.entered()) return;
    const v1::Group& wall = client_.wall();
    if (round_.empty()) greet();
    if (std::exchange(round_, tell_round(wall.state())) != round_) say(round_);
    for (const v1::GroupRoom& room : wall.rooms()) {
      const bool is_named =
          message.room() == room.code() || message.group_room().code() == room.code();
      if (is_named || message.has_group()) tell_of(room);
    }
    if (client_.awaits_standings()) return;
    if (!std::exchange(was_played_out_, is_played_out(wall)) && was_played_out_ && !json_) {
      print_standings();
    }
  }

  void greet() const {
    for (const std::string& line : tell_links(client_.wall())) say(line);
    if (!client_.hosting()) return;
    remark(tell_hosts_link(client_.wall()));
    remark("Press Enter to start, or type help.");
  }

  void tell_of(const v1::GroupRoom& room) {
    const v1::State before = std::exchange(tables_[room.code()], room.state());
    for (const std::string& line : tell_table(before, room.state())) {
      say(fmt::format("Table {}: {}", room.state().table().number(), line));
    }
  }

  void say(const std::string& line) const {
    if (!json_) print_line(line);
  }

  void print_standings() const {
    std::vector<std::string> lines = standings_table(entrants_of(client_.wall()));
    std::ranges::move(tell_answers(client_.wall(), client_.answers()), std::back_inserter(lines));
    for (const std::string& line : lines) {
      json_ ? remark(line) : print_line(line);
    }
  }

  // It prints messages as JSON, and not as sentences.
  const bool json_;
  Network network_;
  GroupClient client_;
  // What has been read of a line that has not yet ended.
  std::string begun_;
  // As they were last told of.
  std::string round_;
  std::map<std::string, v1::State> tables_;
  bool was_played_out_ = false;
};

}  // namespace

Outcome follow_in_pipe(GroupPlan plan, bool json, Timetable timetable) {
  return GroupReporter{std::move(plan), json}.run(timetable);
}

}  // namespace ladders
