// A room for scripts and pipes: lines in, lines out.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <list>
#include <utility>

#include "client-cli/commands/game_review.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/commands/questions.hpp"
#include "client-cli/commands/room.hpp"
#include "client-cli/screen/interrupt.hpp"
#include "core/boards/settings.hpp"
#include "core/room/state.hpp"
#include "core/text.hpp"
#include "core/wire/json.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds leaving_timeout = 2s;

// A client that prints what it hears, up to the end of one game.
struct Reporter {
  Reporter(Network& network, RoomPlan plan, bool as_json)
      : json{as_json},
        client{
            network,
            std::move(plan),
            {.on_update = [this](const RoomUpdate& update) { print(update); },
             .on_notice = [this](const std::string& line) { return quiet ? void() : remark(line); },
             .on_game_ended = [this](const SeenGame& game) { ended = game; }}} {}

  void print(const RoomUpdate& update) const {
    if (quiet || ended) return;
    if (json) return print_line(to_json(update.message));
    for (const std::string& line : tell_update(update, client)) print_line(line);
  }

  // Gives the record, if the game had started and it could be had.
  std::optional<v1::Record> print_verdict() const {
    if (ended->state.first() == 0) return std::nullopt;
    const Audit result = audit(*ended, client.server());
    const auto say = json ? remark : print_line;
    say(tell_audit(result));
    if (result.record) say("Replay: " + replay_link(client, *result.record));
    return result.record;
  }

  // It prints messages as JSON, and not as sentences.
  bool json;
  // It prints nothing, as another client reports the game or the program is ending.
  bool quiet = false;
  // The game, once it has ended.
  std::optional<SeenGame> ended;
  RoomClient client;
};

// A line on standard input does the one thing that the game is waiting for.
class Prompter {
public:
  explicit Prompter(const RoomPlan& plan)
      : start_when_{plan.start_when.value_or(0)},
        starts_{!plan.start_when && !plan.roll_after},
        rolls_{!plan.roll_after} {}

  void advance(RoomClient& client) {
    if (client.entered() && start_when_ > 1) {
      remark(
          fmt::format("The game starts when {} seats are taken.", std::exchange(start_when_, 0)));
    }
    if (!client.connected()) return;
    const v1::State& state = client.state();
    if (rolls_ && client.may_roll()) {
      if (answer_to("Your turn: press Enter to roll.", state.turn())) client.roll();
    } else if (rolls_ && client.may_choose()) {
      choose(client);
    } else if (rolls_ && client.may_answer()) {
      answer(client);
    } else if (starts_ && client.may_play_on() && state.phase() == v1::PHASE_LOBBY) {
      if (answer_to("Press Enter to start; bots fill empty seats.", 0)) client.start();
    } else if (client.may_play_on() && state.paused() && answered_pause_ != client.room().seq()) {
      if (!answer_to("Press Enter to end the pause.", state.turn())) return;
      answered_pause_ = client.room().seq();
      client.go_on();
    }
  }

private:
  void choose(RoomClient& client) {
    const auto line = answer_to("Type a distance and Enter, or Enter alone to go furthest.",
                                client.state().turn());
    if (!line) return;
    if (trimmed(*line).empty())
      return client.choose(Autopilot{}.choose(client.variant(), client.state()));
    if (const std::optional<int> distance = whole_number(*line); distance > 0) {
      return client.choose(*distance);
    }
    remark(fmt::format("\"{}\" is no distance. Choose among {}.", excerpt(*line),
                       fmt::join(client.state().rolled().options(), ", ")));
  }

  void answer(RoomClient& client) {
    const v1::Asking& asking = client.state().asked();
    const auto line = answer_to(prompt_for(asking), client.state().turn());
    if (!line) return;
    if (const auto given = answer_in(*line, asking)) return client.answer(*given);
    remark(fmt::format("\"{}\" will not do. {}", excerpt(*line), prompt_for(asking)));
  }

  // Takes a line if one is waiting, and otherwise prompts for it, once.
  std::optional<std::string> answer_to(std::string_view prompt, std::uint32_t turn) {
    if (std::optional<std::string> line = take_line(begun_)) {
      starts_ = false;
      return line;
    }
    const std::pair moment{prompt, turn};
    if (std::exchange(prompted_, moment) != moment) remark(prompt);
    return std::nullopt;
  }

  // What has been read of a line that has not yet ended.
  std::string begun_;
  // The number of seats that starts the game, until that has been announced.
  int start_when_;
  // Whether a line starts the game, and whether one rolls.
  bool starts_;
  bool rolls_;
  // The latest prompt, and the turn that it was for.
  std::pair<std::string_view, std::uint32_t> prompted_;
  // The room's seq when a line last ended a pause, so that the next line is left for a roll.
  std::uint32_t answered_pause_ = 0;
};

// Bots save no membership to come back with, so they free their seats for the next game.
void leave_all(Network& network, std::list<Reporter>& bots) {
  for (Reporter& bot : bots) {
    bot.quiet = true;
    bot.client.leave();
  }
  const auto staying = [](const Reporter& bot) {
    return bot.client.connected() && !bot.client.over();
  };
  const Clock::time_point limit = Clock::now() + leaving_timeout;
  while (std::ranges::any_of(bots, staying) && Clock::now() < limit) {
    network.wait(pipe_tick);
    for (Reporter& bot : bots) bot.client.advance();
  }
}

// Readies the bots for a rematch. False once nobody is left to call one.
bool stay_on(std::list<Reporter>& bots) {
  if (bots.front().ended) bots.front().print_verdict();
  for (Reporter& bot : bots) bot.ended.reset();
  const RoomClient& client = bots.front().client;
  const v1::State& state = client.state();
  const auto is_present = [](const v1::Seat& seat) { return is_person(seat) && !seat.covered(); };
  const bool has_screen =
      state.host() != 0 && !first_seat(state, host_of(state)) && !state.host_away();
  return !client.entered() || state.has_table() ||
         (state.phase() == v1::PHASE_PLAYING && !state.paused()) || has_screen ||
         std::ranges::any_of(state.seats(), is_present);
}

}  // namespace

Outcome sit_in_pipe(RoomPlan plan, bool json) {
  Network network;
  Prompter prompter{plan};
  Reporter reporter{network, std::move(plan), json};
  RoomClient& client = reporter.client;
  for (client.advance(); !reporter.ended && !client.over(); client.advance()) {
    prompter.advance(client);
    network.wait(pipe_tick);
  }
  if (!reporter.ended) return failed(*client.failure());
  for (const std::string& line : tell_missed(client.answers()))
    json ? remark(line) : print_line(line);
  if (const auto record = reporter.print_verdict(); record && !json) {
    for (const std::string& line : review_of(*record).lines) print_line(line);
  }
  return {};
}

Outcome sit_as_bots(const RoomPlan& plan, const BotOptions& options) {
  int count = options.count;
  catch_interruptions();
  Network network;
  std::list<Reporter> bots;
  const auto playing = [](const Reporter& bot) { return !bot.ended; };
  for (; interruption() == 0; network.wait(pipe_tick)) {
    // One at a time, so that the first, which reports the game, is sure of a seat.
    if (count > 0 && (bots.empty() || bots.front().client.entered())) {
      bots.emplace_back(network, plan, options.json);
      bots.back().quiet = bots.size() > 1;
      --count;
    }
    for (auto bot = bots.begin(); bot != bots.end();) {
      bot->client.advance();
      if (bot->ended || !bot->client.over()) {
        ++bot;
        continue;
      }
      if (bots.size() == 1) return failed(*bot->client.failure());
      remark("A bot has no seat. " + *bot->client.failure());
      bot = bots.erase(bot);
      bots.front().quiet = false;
    }
    if (options.stay ? !stay_on(bots) : std::ranges::none_of(bots, playing)) break;
  }
  leave_all(network, bots);
  if (!bots.empty() && bots.front().ended) bots.front().print_verdict();
  return {};
}

}  // namespace ladders
