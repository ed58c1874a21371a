// A room for scripts and pipes: lines in, lines out.
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <list>
#include <utility>

#include "client-cli/commands/inputs.hpp"
#include "client-cli/commands/room.hpp"
#include "client-cli/screen/interrupt.hpp"
#include "core/wire/json.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds tick = 25ms;
constexpr std::chrono::seconds leaving_patience = 2s;

// Takes one line from standard input if one is there, and never waits. A byte at a time, so that
// the lines after it are left for later turns.
bool line_waiting() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  char byte = 0;
  for (int read_so_far = 0; read_so_far < BUFSIZ && byte != '\n'; ++read_so_far) {
    if (poll(&input, 1, 0) != 1 || read(STDIN_FILENO, &byte, 1) != 1) break;
  }
  return byte == '\n';
}

// A session that prints what it hears, up to the end of one game.
struct Reporter {
  Reporter(Network& network, Plan plan, bool as_json)
      : json{as_json},
        session{network,
                std::move(plan),
                {.heard = [this](const News& news) { print(news); },
                 .note = [this](const std::string& line) { return quiet ? void() : remark(line); },
                 .ended = [this](const SeenGame& game) { ended = game; }}} {}

  void print(const News& news) const {
    if (quiet || ended) return;
    if (json) return print_line(to_json(news.message));
    for (const std::string& line : tell_news(news, session)) print_line(line);
  }

  void print_verdict() const {
    if (ended->state.first() == 0) return;
    const Audit result = audit(*ended, session.server());
    const auto say = json ? remark : print_line;
    say(tell_audit(result));
    if (result.record) say("Replay: " + replay_link(session, *result.record));
  }

  bool json;
  bool quiet = false;
  std::optional<SeenGame> ended;
  Session session;
};

// A line on standard input does the one thing that the game is waiting for.
class Prompter {
public:
  explicit Prompter(const Plan& plan)
      : start_when_{plan.start_when.value_or(0)},
        starts_{!plan.start_when && !plan.roll_after},
        rolls_{!plan.roll_after} {}

  void advance(Session& session) {
    if (session.entered() && start_when_ > 1) {
      remark(
          fmt::format("The game starts when {} seats are taken.", std::exchange(start_when_, 0)));
    }
    const bool to_start =
        starts_ && session.may_play_on() && session.state().phase() == v1::PHASE_LOBBY;
    const bool to_roll = rolls_ && session.may_roll();
    if (!session.connected() || !(to_start || to_roll)) return;
    if (line_waiting()) {
      starts_ = false;
      return to_roll ? session.roll() : session.start();
    }
    const std::uint32_t moment = to_roll ? session.state().turn() : 0;
    if (std::exchange(prompted_, moment) == moment) return;
    remark(to_roll ? "Your turn: press Enter to roll."
                   : "Press Enter to start; bots fill empty seats.");
  }

private:
  int start_when_;
  bool starts_;
  bool rolls_;
  std::optional<std::uint32_t> prompted_;
};

// Programs cannot come back, so they free their seats for the next game.
void leave_all(Network& network, std::list<Reporter>& bots) {
  for (Reporter& bot : bots) {
    bot.quiet = true;
    bot.session.leave();
  }
  const auto staying = [](const Reporter& bot) {
    return bot.session.connected() && !bot.session.over();
  };
  const Clock::time_point limit = Clock::now() + leaving_patience;
  while (std::ranges::any_of(bots, staying) && Clock::now() < limit) {
    network.wait(tick);
    for (Reporter& bot : bots) bot.session.advance();
  }
}

}  // namespace

Outcome sit_in_pipe(Plan plan, bool json) {
  Network network;
  Prompter prompter{plan};
  Reporter reporter{network, std::move(plan), json};
  Session& session = reporter.session;
  for (session.advance(); !reporter.ended && !session.over(); session.advance()) {
    prompter.advance(session);
    network.wait(tick);
  }
  if (!reporter.ended) return failed(*session.failure());
  reporter.print_verdict();
  return {};
}

Outcome sit_as_bots(const Plan& plan, int count, bool json) {
  catch_interruptions();
  Network network;
  std::list<Reporter> bots;
  const auto playing = [](const Reporter& bot) { return !bot.ended; };
  for (; interruption() == 0; network.wait(tick)) {
    // One at a time, so that the first, which tells of the game, is sure of a seat.
    if (count > 0 && (bots.empty() || bots.front().session.entered())) {
      bots.emplace_back(network, plan, json);
      bots.back().quiet = bots.size() > 1;
      --count;
    }
    for (auto bot = bots.begin(); bot != bots.end();) {
      bot->session.advance();
      if (bot->ended || !bot->session.over()) {
        ++bot;
        continue;
      }
      if (bots.size() == 1) return failed(*bot->session.failure());
      remark("A bot has no seat. " + *bot->session.failure());
      bot = bots.erase(bot);
      bots.front().quiet = false;
    }
    if (std::ranges::none_of(bots, playing)) break;
  }
  leave_all(network, bots);
  if (!bots.empty() && bots.front().ended) bots.front().print_verdict();
  return {};
}

}  // namespace ladders
