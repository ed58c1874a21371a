// `ladders verify` and `ladders replay`.
#include <fmt/format.h>

#include <thread>

#include "client-cli/commands/commentary.hpp"
#include "client-cli/commands/game_review.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/commands/looks.hpp"
#include "client-cli/commands/record_source.hpp"
#include "client-cli/screen/game_view.hpp"
#include "client-cli/screen/words.hpp"
#include "core/game/fair_dice.hpp"
#include "core/game/narration.hpp"
#include "core/wire/convert.hpp"
#include "core/wire/json.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds between_moves = 400ms;
constexpr long long_step = 10;

std::string result_line(const v1::Record& record) {
  return tell_ending(record, names_of(record.seats()));
}

void print_verdict(const CheckedRecord& loaded) {
  if (loaded.fault) return print_line("Forged. " + *loaded.fault);
  const v1::Record& record = loaded.record;
  const std::string moves = counted(record.moves_size(), "move");
  print_line(
      loaded.offline
          ? fmt::format(
                "Offline. The game has {} by the rules, but no secret to check its dice against.",
                moves)
          : fmt::format("Genuine. Game {} has {}, which all follow from its secret and {}.",
                        game_id(record.commitment()), moves,
                        counted(record.stirs_size(), "contribution")));
  print_line(result_line(record));
}

// Nothing that a forged record claims is repeated.
std::string verdict_as_json(const CheckedRecord& loaded) {
  if (loaded.fault) {
    return fmt::format(R"({{"verdict":"forged","reason":{}}})", json_string(*loaded.fault));
  }
  const v1::Record& record = loaded.record;
  const std::string play = fmt::format(R"("moves":{},"winner":{},"result":{})", record.moves_size(),
                                       record.winner(), json_string(result_line(record)));
  if (loaded.offline) return fmt::format(R"({{"verdict":"offline",{}}})", play);
  return fmt::format(R"({{"verdict":"genuine","id":"{}","contributions":{},{}}})",
                     game_id(record.commitment()), record.stirs_size(), play);
}

void replay_in_words(const v1::Record& record, const Variant& variant, const History& history) {
  const std::vector<std::string> names = names_of(record.seats());
  const GameReview review = review_of(variant, history, names);
  for (int roll = 0; const Move& move : history.moves) {
    const Square from = history.positions[roll++].pieces[index(move.seat)].square;
    for (const auto& line : narrate(variant, move, from, names)) print_line(line);
    const auto mistake = std::ranges::find(review.mistakes, roll, &Mistake::roll);
    if (mistake != review.mistakes.end()) print_line(tell_mistake(*mistake, review.exact, names));
  }
  print_line(result_line(record));
}

class Replay {
public:
  Replay(const CheckedRecord& loaded, const Variant& variant, const History& history,
         bool show_chances)
      : loaded_{loaded},
        history_{history},
        review_{review_of(variant, history, names())},
        view_{show_chances} {
    view_.set_variant(variant);
    view_.set_history(history.positions);
    seek(0);
  }

  void run() {
    for (; !view_.closed(); std::this_thread::sleep_for(view_.frame_delay())) {
      const auto now = std::chrono::steady_clock::now();
      if (!view_.animator().idle()) idle_since_ = now;
      if (!paused_ && now - idle_since_ > between_moves / view_.speed()) step();
      view_.frame(caption(), actions());
    }
  }

private:
  long length() const { return std::ssize(history_.moves); }

  std::vector<std::string> names() const { return names_of(loaded_.record.seats()); }

  // Stops before the next marked choice, or else the first, with its options on the board.
  void show_mistake() {
    const Mistake mistake = std::ranges::min(review_.mistakes, {}, [&](const Mistake& each) {
      return std::pair{each.roll <= played_ + (showing_mistake_ ? 1 : 0), each.roll};
    });
    paused_ = true;
    seek(mistake.roll - 1);
    showing_mistake_ = true;
    const Faces& faces = history_.moves[played_].dice;
    const SnakesAndLadders game{view_.variant()};
    view_.animator().await_choice(faces, prospects_of(game, history_.positions[played_], faces),
                                  view_.variant());
    view_.animator().say(tell_mistake(mistake, review_.exact, names()));
  }

  void step() {
    if (played_ == length()) return;
    view_.animate(history_.moves[played_], history_.positions[played_], names());
    showing_mistake_ = false;
    const auto mistake = std::ranges::find(review_.mistakes, ++played_, &Mistake::roll);
    if (mistake != review_.mistakes.end()) {
      view_.animator().say(tell_mistake(*mistake, review_.exact, names()));
    }
    if (played_ == length()) view_.animator().say(result_line(loaded_.record));
  }

  void seek(long to) {
    played_ = std::clamp(to, 0L, length());
    const Position& position = history_.positions[played_];
    view_.animator().set(position,
                         played_ > 0 ? std::optional{history_.moves[played_ - 1]} : std::nullopt);
    view_.animator().say(tell_standing(position, names()));
    showing_mistake_ = false;
    idle_since_ = std::chrono::steady_clock::now();
  }

  Caption caption() {
    Caption caption{.title = "Replay",
                    .players = players_of(loaded_.record.seats()),
                    .has_questions = loaded_.record.asked() != v1::ASKED_UNSPECIFIED};
    caption.status =
        fmt::format("{} {} of {}", paused_ ? "Paused at roll" : "Roll", played_, length());
    if (played_ == length() && view_.animator().idle()) {
      caption.phase = Caption::Phase::over;
      caption.status = result_line(loaded_.record);
      caption.urgent = true;
    }
    caption.notes = {loaded_.fault     ? "This record is forged."
                     : loaded_.offline ? "This game was played offline."
                                       : "This record is genuine."};
    return caption;
  }

  std::vector<Action> actions() {
    std::vector<Action> actions{
        {key::space, paused_ ? "play" : "pause", [this] { paused_ = !paused_; }},
        {',', "back", [this] { paused_ = true, seek(played_ - 1); }},
        {'.', "step", [this] { paused_ = true, step(); }},
        {'[', "back 10", [this] { seek(played_ - long_step); }},
        {']', "on 10", [this] { seek(played_ + long_step); }},
        {'e', "end", [this] { seek(length()); }},
        {'0', "start", [this] { seek(0); }}};
    if (!review_.mistakes.empty() && !loaded_.fault) {
      actions.insert(actions.begin() + 1, {'m', "next mistake", [this] { show_mistake(); }});
    }
    return actions;
  }

  const CheckedRecord& loaded_;
  const History& history_;
  const GameReview review_;
  // The options of the next move are on the board.
  bool showing_mistake_ = false;
  // How many moves have been shown.
  long played_ = 0;
  // Moves are shown only when the user steps.
  bool paused_ = false;
  // When the animation last ended, from which the next move is timed.
  std::chrono::steady_clock::time_point idle_since_;
  GameView view_;
};

}  // namespace

Outcome run_verify(const RecordOptions& options) {
  const auto loaded = load_record(options);
  if (!loaded) return tl::unexpected{loaded.error()};
  options.view.json ? print_line(verdict_as_json(*loaded)) : print_verdict(*loaded);
  // Or a forger could pass by taking the secret out.
  if (loaded->fault || loaded->offline) return failed({});
  return {};
}

Outcome run_replay(const RecordOptions& options) {
  const auto loaded = load_record(options);
  if (!loaded) return tl::unexpected{loaded.error()};
  const v1::Record& record = loaded->record;
  const auto variant = from_proto(record.board(), record.rules());
  const History history = history_of(record);
  if (!variant || history.positions.empty()) {
    return failed("This record cannot be played back. " + loaded->fault.value_or(""));
  }
  if (wants_screen(options.view)) {
    Replay{*loaded, *variant, history, !options.view.hide_chances}.run();
  } else if (options.view.json) {
    for (const Move& move : history.moves) print_line(to_json(to_proto(move)));
  } else {
    replay_in_words(record, *variant, history);
  }
  if (loaded->fault) return failed("This record is forged. " + *loaded->fault);
  if (loaded->offline) remark("This record has no secret, as offline, so its dice are unchecked.");
  return {};
}

}  // namespace ladders
