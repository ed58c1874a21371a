// A group on the full screen: the live standings, and a key for each of the host's commands.
#include <fmt/core.h>

#include <algorithm>

#include "client-cli/commands/group.hpp"
#include "client-cli/commands/group_report.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/screen/interrupt.hpp"
#include "client-cli/screen/terminal.hpp"
#include "client-cli/screen/words.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

struct Shortcut {
  int key = 0;
  std::string label;
  // For `obey`, unless there is a question, to which `answers` are the keys.
  std::string command{};
  std::string question{};
  std::vector<Shortcut> answers{};
};

Shortcut confirmed(int key, std::string label, std::string question, std::string command) {
  return {key, std::move(label), "", std::move(question), {{'y', "yes", std::move(command)}}};
}

Shortcut picked(int key, const std::string& verb, std::string label, std::string question,
                std::initializer_list<const char*> values) {
  Shortcut menu{key, std::move(label), "", std::move(question)};
  for (const char* value : values) {
    menu.answers.push_back(
        {static_cast<int>('1' + menu.answers.size()), value, verb + " " + value});
  }
  return menu;
}

class GroupScreen {
public:
  explicit GroupScreen(GroupPlan plan)
      : client_{network_,
                std::move(plan),
                {.on_message = [](const v1::ServerMessage&) {},
                 .on_notice = [this](const std::string& line) { say(line); }}} {}

  Outcome run(Timetable timetable) {
    catch_interruptions();
    for (client_.advance(); !client_.over() && !quit_ && interruption() == 0; client_.advance()) {
      if (!timetable.advance(client_)) break;
      if (client_.entered()) frame();
      network_.wait(pipe_tick);
    }
    terminal_.reset();
    if (client_.entered()) print_summary();
    return client_.failure() ? failed(*client_.failure()) : Outcome{};
  }

private:
  const v1::GroupState& state() const { return client_.wall().state(); }
  // Until the group is entered there is no screen, so that a refusal reads like any other error.
  void say(const std::string& line) { terminal_ ? void(notice_ = line) : remark(line); }

  std::vector<Shortcut> shortcuts(const std::vector<Entrant>& entrants) const {
    if (asking_) return asking_->answers;
    if (!client_.hosting()) return {{'s', "save results", "save"}};
    const v1::Round& round = state().round();
    std::vector<Shortcut> all;
    if (round.phase() == v1::PHASE_LOBBY) {
      all.push_back({key::space, "start", "start"});
      all.push_back(
          picked('b', "board", "board", "Play", {"classic", "arcade", "party", "tactics"}));
    } else if (is_played_out(client_.wall())) {
      all.push_back({'n', "next round", "next"});
    } else {
      all.push_back(round.paused() ? Shortcut{'p', "go on", "go"}
                                   : Shortcut{'p', "pause", "pause"});
      all.push_back(confirmed('e', "end round", "End every game, ranked by squares?", "end"));
    }
    all.push_back(picked('t', "minutes", "time limit",
                         "Minutes, or 0 for no limit:", {"0", "5", "10", "15", "20", "30"}));
    all.push_back(state().closed() ? Shortcut{'o', "open door", "open"}
                                   : Shortcut{'o', "close door", "close"});
    all.push_back(picked('g', "names", "names", "Names are", {"given", "typed"}));
    if (const auto chosen = std::ranges::find(entrants, chosen_, place_of);
        chosen != entrants.end() && chosen_.second != 0) {
      const std::string seat = fmt::format("{} {}", chosen_.first, chosen_.second);
      all.push_back({'r', "reset name", "rename " + seat});
      all.push_back(confirmed('x', "remove",
                              fmt::format("Remove {}, and all who share that device?",
                                          printable(chosen->standing->name())),
                              "remove " + seat));
    }
    all.push_back({'s', "save results", "save"});
    all.push_back(
        confirmed('d', "delete group", "End the group, and delete its results?", "delete"));
    return all;
  }

  static std::pair<std::uint32_t, std::uint32_t> place_of(const Entrant& entrant) {
    return {entrant.table->table().number(), entrant.standing->seat()};
  }

  void press(int key, const std::vector<Entrant>& entrants) {
    const std::vector<Shortcut> offered = shortcuts(entrants);
    const bool was_asking = std::exchange(asking_, std::nullopt).has_value();
    notice_.clear();
    if (const auto found = std::ranges::find(offered, key, &Shortcut::key);
        found != offered.end()) {
      found->question.empty() ? say(obey(client_, found->command)) : void(asking_ = *found);
    } else if ((key == key::up || key == key::down) && !entrants.empty()) {
      row_ = std::clamp<int>(row_ + (key == key::up ? -1 : 1), 0, std::ssize(entrants) - 1);
      chosen_ = place_of(entrants[row_]);
    } else if (!was_asking && (key == 'q' || key == key::escape)) {
      quit_ = true;
    }
  }

  std::string key_line(const std::vector<Entrant>& entrants) const {
    std::string line = asking_ ? asking_->question : "";
    for (const Shortcut& each : shortcuts(entrants)) {
      const std::string name =
          each.key == key::space ? "Space" : std::string(1, static_cast<char>(each.key));
      line += fmt::format(" [{}]\u00a0{}", name, each.label);
    }
    return line + (asking_ ? " [Esc]\u00a0back" : " [↑↓]\u00a0choose [q]\u00a0quit");
  }

  std::string status() const {
    if (!client_.connected()) return "Reconnecting…";
    const auto variant = from_proto(state().board(), state().rules());
    return fmt::format(
        "{} {}, {} at {}. {}", tell_round(state()), variant ? title_of(variant->board) : "",
        counted(people_in(client_.wall()), "player"), counted(client_.wall().rooms_size(), "table"),
        tell_time_left(state().round(), client_.server_now_ms()));
  }

  void frame() {
    if (!terminal_) terminal_.emplace();
    const std::vector<Entrant> entrants = entrants_of(client_.wall());
    while (const auto key = terminal_->next_key()) press(*key, entrants);
    // The choice stays with its person as the order changes.
    const auto chosen = std::ranges::find(entrants, chosen_, place_of);
    if (chosen != entrants.end() && chosen_.second != 0)
      row_ = static_cast<int>(chosen - entrants.begin());

    Canvas canvas = terminal_->blank();
    int y = 0;
    for (const std::string& line : tell_links(client_.wall())) {
      canvas.write(0, y, line, y == 0 ? bold : Style{});
      ++y;
    }
    canvas.write(0, y++, status(), bold);
    std::vector<std::string> footer = wrap(trimmed(key_line(entrants)), canvas.width());
    footer.insert(footer.begin(), clip(notice_, canvas.width()));
    const int footer_y = canvas.height() - static_cast<int>(footer.size());

    const std::vector<std::string> lines = standings_table(entrants);
    canvas.write(1, ++y, lines.front(), dim);
    const int first = std::max(row_ + 1 - (footer_y - ++y), 0);
    for (int row = first; row < std::ssize(entrants) && y < footer_y; ++row, ++y) {
      canvas.write(0, y, (row == row_ ? ">" : " ") + lines[row + 1], row == row_ ? bold : Style{});
    }
    y = footer_y;
    for (const std::string& line : footer) canvas.write(0, y++, line);
    terminal_->show(canvas);
  }

  // What is worth keeping once the screen has gone.
  void print_summary() const {
    for (const std::string& line : standings_table(entrants_of(client_.wall()))) print_line(line);
    if (client_.over() && !client_.failure()) return remark("The group has ended.");
    if (!client_.hosting()) return;
    remark("The group goes on. Come back with: ladders watch " +
           printable(client_.wall().invite()));
    remark(tell_hosts_link(client_.wall()));
  }

  Network network_;
  GroupClient client_;
  // Empty until the group is entered.
  std::optional<Terminal> terminal_;
  std::string notice_;
  // The shortcut whose question is open.
  std::optional<Shortcut> asking_;
  // The row that the arrows are on, if they have been used, and its table and seat.
  int row_ = -1;
  std::pair<std::uint32_t, std::uint32_t> chosen_;
  bool quit_ = false;
};

}  // namespace

Outcome follow_at_screen(GroupPlan plan, Timetable timetable) {
  return GroupScreen{std::move(plan)}.run(timetable);
}

}  // namespace ladders
