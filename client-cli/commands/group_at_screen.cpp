// A group on the full screen: the live standings, and a key for each of the host's commands.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <tuple>

#include "client-cli/commands/group.hpp"
#include "client-cli/commands/group_report.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/screen/game_view.hpp"
#include "client-cli/screen/interrupt.hpp"
#include "client-cli/screen/words.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

using Actions = std::vector<Action>;

// A person's table, member and seat.
auto identity_of(const Entrant& each) {
  return std::tuple(each.table->code(), each.standing->member(), each.standing->seat());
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
  void say(const std::string& line) {
    if (!terminal_) return remark(line);
    notice_ = line;
  }

  Action command(int key, std::string label, const std::string& words) {
    return {key, std::move(label), [this, words] { say(obey(client_, words)); }};
  }

  Action request(int key, std::string label, const v1::ClientMessage& message) {
    return {key, std::move(label), [this, message] { client_.ask(message); }};
  }

  Action menu(int key, std::string label, const std::string& question, const Actions& choices) {
    return {key, std::move(label), [=, this] {
              question_ = question;
              choices_ = choices;
            }};
  }

  Action picker(int key, std::string label, const std::string& question, const std::string& verb,
                std::initializer_list<const char*> values) {
    Actions choices;
    for (const char* value : values) {
      choices.push_back(command(static_cast<int>('1' + choices.size()), value, verb + " " + value));
    }
    return menu(key, std::move(label), question, choices);
  }

  Actions round_keys() {
    const v1::Round& round = state().round();
    if (round.phase() == v1::PHASE_LOBBY) {
      return {command(key::space, "start", "start"),
              picker('b', "board", "Play", "board",
                     {"classic", "arcade", "party", "tactics", "little"})};
    }
    if (round.phase() == v1::PHASE_FINISHED || is_played_out(client_.wall()))
      return {command('n', "next round", "next")};
    return {
        round.paused() ? command('p', "go on", "go") : command('p', "pause", "pause"),
        menu('e', "end round", "End every game, ranked by squares?", {command('y', "yes", "end")}),
        menu('n', "next round", "Games that are under way will not count. Go on?",
             {command('y', "yes", "next")})};
  }

  void add_persons_keys(Actions& actions, const Entrant& person) {
    const v1::Standing& standing = *person.standing;
    const std::string name = printable(standing.name());
    const Actions yes{request('y', "yes", removal_of(*person.table, standing))};
    if (standing.seat() == 0) {
      actions.push_back(menu('x', "forget", fmt::format("Delete {}'s results?", name), yes));
      return;
    }
    const std::uint32_t table = person.table->state().table().number();
    actions.push_back(
        command('r', "reset name", fmt::format("rename {} {}", table, standing.seat())));
    actions.push_back(
        menu('x', "remove", fmt::format("Remove {}, and all who share that device?", name), yes));
  }

  Actions readmissions() {
    constexpr std::size_t digits = 9;
    Actions choices;
    for (const v1::GroupRoom& room : client_.wall().rooms()) {
      for (const v1::Removal& removal : room.state().removed()) {
        if (choices.size() == digits) return choices;
        v1::ClientMessage message;
        message.set_room(room.code());
        message.mutable_readmit()->set_member(removal.member());
        choices.push_back(
            request(static_cast<int>('1' + choices.size()), printable(removal.name()), message));
      }
    }
    return choices;
  }

  Actions actions(const std::vector<Entrant>& entrants) {
    if (!question_.empty()) return choices_;
    if (!client_.hosting()) return {command('s', "save results", "save")};
    Actions all = round_keys();
    all.push_back(picker('t', "time limit", "Minutes, or 0 for no limit:", "minutes",
                         {"0", "5", "10", "15", "20", "30"}));
    all.push_back(state().closed() ? command('o', "open door", "open")
                                   : command('o', "close door", "close"));
    all.push_back(picker('g', "names", "Names are", "names", {"given", "typed"}));
    if (const auto chosen = std::ranges::find(entrants, chosen_, identity_of);
        chosen != entrants.end()) {
      add_persons_keys(all, *chosen);
    }
    if (const Actions removed = readmissions(); !removed.empty()) {
      all.push_back(menu('w', "allow back", "Allow back", removed));
    }
    all.push_back(command('s', "save results", "save"));
    if (std::ranges::any_of(client_.answers(),
                            [](const auto& table) { return !table.second.empty(); }))
      all.push_back(command('a', "save answers", "answers"));
    all.push_back({'h', "host's link", [this] { say(tell_hosts_link(client_.wall())); }});
    all.push_back(menu('d', "delete group", "End the group, and delete its results?",
                       {command('y', "yes", "delete")}));
    return all;
  }

  void press(int key, const std::vector<Entrant>& entrants) {
    const Actions offered = actions(entrants);
    const bool was_asking = !std::exchange(question_, {}).empty();
    notice_.clear();
    if (const auto found = std::ranges::find(offered, key, &Action::key); found != offered.end()) {
      found->run();
    } else if ((key == key::up || key == key::down) && !entrants.empty()) {
      const int last = static_cast<int>(entrants.size()) - 1;
      row_ = std::clamp(row_ + (key == key::up ? -1 : 1), 0, last);
      chosen_ = identity_of(entrants[row_]);
    } else if (!was_asking && (key == 'q' || key == key::escape)) {
      quit_ = true;
    }
  }

  std::vector<std::string> footer(const std::vector<Entrant>& entrants, int width) {
    std::string keys = question_;
    for (const Action& each : actions(entrants)) {
      const std::string name =
          each.key == key::space ? "Space" : std::string(1, static_cast<char>(each.key));
      keys +=
          fmt::format(" [{}]\u00a0{}", name, boost::replace_all_copy(each.label, " ", "\u00a0"));
    }
    keys += question_.empty() ? " [↑↓]\u00a0choose [q]\u00a0quit" : " [Esc]\u00a0back";
    std::vector<std::string> lines = wrap(notice_, width);
    std::ranges::move(wrap(trimmed(keys), width), std::back_inserter(lines));
    return lines;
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
    const auto chosen = std::ranges::find(entrants, chosen_, identity_of);
    if (chosen != entrants.end()) row_ = static_cast<int>(chosen - entrants.begin());

    Canvas canvas = terminal_->blank();
    int y = 0;
    for (const std::string& line : tell_links(client_.wall())) {
      canvas.write(0, y, line, y == 0 ? bold : Style{});
      ++y;
    }
    canvas.write(0, y++, status(), bold);
    const std::vector<std::string> keys = footer(entrants, canvas.width());
    const int keys_y = canvas.height() - static_cast<int>(keys.size());

    const std::vector<std::string> lines = standings_table(entrants, canvas.width() - 1);
    canvas.write(1, y++, lines.front(), dim);
    int row = std::max(row_ + 2 - (keys_y - y), 0);
    for (; row < std::ssize(entrants) && y < keys_y - 1; ++row, ++y) {
      const bool is_chosen = row == row_ && chosen != entrants.end();
      canvas.write(0, y, (is_chosen ? ">" : " ") + lines[row + 1], is_chosen ? bold : Style{});
    }
    if (row < std::ssize(entrants))
      canvas.write(1, y, fmt::format("↓ {} more", std::ssize(entrants) - row), dim);
    y = keys_y;
    for (const std::string& line : keys) canvas.write(0, y++, line);
    terminal_->show(canvas);
  }

  // What is worth keeping once the screen has gone.
  void print_summary() const {
    for (const std::string& line : standings_table(entrants_of(client_.wall()))) print_line(line);
    for (const std::string& line : tell_answers(client_.wall(), client_.answers()))
      print_line(line);
    if (client_.over() && !client_.failure()) return remark("The group has ended.");
    if (!client_.hosting()) return;
    remark("The group goes on. Come back with: ladders watch " +
           printable(client_.wall().invite()));
  }

  Network network_;
  GroupClient client_;
  // Empty until the group is entered.
  std::optional<Terminal> terminal_;
  std::string notice_;
  // What a menu asks and the keys that answer it, until a key is pressed.
  std::string question_;
  Actions choices_;
  // The row that the arrows are on, if they have been used, and who was in it.
  int row_ = -1;
  decltype(identity_of({})) chosen_;
  bool quit_ = false;
};

}  // namespace

Outcome follow_at_screen(GroupPlan plan, Timetable timetable) {
  return GroupScreen{std::move(plan)}.run(timetable);
}

}  // namespace ladders
