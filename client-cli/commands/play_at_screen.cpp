// `ladders play` on the full screen.
#include <future>
#include <thread>

#include "client-cli/commands/commentary.hpp"
#include "client-cli/commands/game_review.hpp"
#include "client-cli/commands/looks.hpp"
#include "client-cli/commands/offline.hpp"
#include "client-cli/commands/questions.hpp"
#include "core/game/narration.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds bot_delay = 500ms;
constexpr std::chrono::milliseconds reading_time = 3s;

class OfflineGame {
public:
  OfflineGame(const PlayOptions& options, OfflineTable& table)
      : table_{table},
        level_{options.level},
        wins_(table.names.size()),
        view_{!options.view.hide_chances} {
    view_.set_variant(table.variant);
    begin();
  }

  std::optional<std::string> run() {
    for (; !view_.closed(); std::this_thread::sleep_for(view_.frame_delay())) {
      const auto now = std::chrono::steady_clock::now();
      if (!view_.animator().idle()) idle_since_ = now;
      if (!over() && bot_is_next() &&
          now - idle_since_ > (asking_ ? reading_time : bot_delay) / view_.speed()) {
        play_on();
      }
      if (reviewing_.valid() && reviewing_.wait_for(0s) == std::future_status::ready) {
        review_ = reviewing_.get();
      }
      view_.frame(caption(), actions());
    }
    keep_game();
    return over() ? std::optional{ending()} : std::nullopt;
  }

private:
  const Position& position() const { return history_.positions.back(); }
  bool over() const { return game_.over(position()); }
  bool bot_is_next() const { return bots_[index(position().next)]; }
  std::string ending() const { return table_.tell_end(position()); }

  // A new game does not replace the one before it until a move has been made.
  void keep_game() {
    if (!history_.moves.empty() || table_.last_game.moves.empty()) table_.last_game = history_;
  }

  void begin() {
    keep_game();
    history_ = {.positions = {table_.begin()}};
    thrown_.reset();
    asking_.reset();
    reviewing_ = {};
    review_ = {};
    view_.set_history({});
    view_.animator().set(position());
    view_.animator().say(tell_beginning(names_[index(position().next)]));
    idle_since_ = std::chrono::steady_clock::now();
  }

  // Throws the dice, or if they are thrown, chooses or answers as a bot.
  void play_on() {
    if (asking_) return move_marked(table_.mark_bots(position().next));
    if (thrown_) return play(*thrown_, table_.bot(position(), *thrown_));
    const Faces faces = game_.roll(position(), std::ref(table_.dice));
    const Prospects prospects = prospects_of(game_, position(), faces);
    if (prospects.empty()) return play(faces, 0);
    thrown_ = faces;
    view_.animator().await_choice(faces, prospects, table_.variant);
    view_.animator().say(narrate_options(position().next, faces, prospects, names_));
  }

  void play(const Faces& faces, int distance) {
    if (!game_.asks(position(), faces, distance)) return move(faces, distance, Mark::none);
    thrown_ = faces;
    asking_ = table_.ask(position().next);
    asking_->set_distance(distance);
    if (distance != 0) view_.animator().set(position());
    idle_since_ = std::chrono::steady_clock::now();
  }

  void move_marked(Mark mark) {
    move(*thrown_, static_cast<int>(std::exchange(asking_, std::nullopt)->distance()), mark);
  }

  void move(const Faces& faces, int distance, Mark mark) {
    Position after = position();
    history_.moves.push_back(game_.move(after, faces, distance, mark));
    view_.animate(history_.moves.back(), position(), names_);
    if (mark != Mark::none && !table_.question().right().empty()) {
      view_.animator().say(tell_right(table_.question().right()));
    }
    history_.positions.push_back(after);
    thrown_.reset();
    if (!over()) return;
    if (const std::optional<Seat> winner = game_.winner(after)) ++wins_[index(*winner)];
    view_.animator().say(ending());
    if (!table_.deck.items().empty()) return;
    view_.set_history(history_.positions);
    reviewing_ = std::async(std::launch::async, [&table = table_, history = history_] {
      return review_of(table.variant, history, table.names);
    });
  }

  Caption caption() {
    Caption caption{.title = "Offline", .has_questions = !table_.deck.items().empty()};
    for (std::size_t seat = 0; seat < names_.size(); ++seat) {
      caption.players.push_back({names_[seat], player_colours[seat], player_pieces[seat],
                                 bots_[seat] ? bot_note(level_) : ""});
    }
    const bool idle = view_.animator().idle();
    const std::string& name = names_[index(view_.animator().pose().position.next)];
    caption.urgent = idle && (over() || !bot_is_next());
    if (idle && over()) {
      caption.phase = Caption::Phase::over;
      caption.status = ending();
      if (auto score = tell_score(wins_, names_)) caption.notes.push_back(std::move(*score));
    } else if (idle && asking_) {
      caption.status = tell_answering(name);
      caption.card = card_of(*asking_, name, bot_is_next() ? nullptr : answerer_);
    } else if (idle && thrown_) {
      caption.status = tell_choosing(name, caption.urgent);
    } else {
      caption.status = caption.urgent ? tell_prompt(name) : tell_rolling(name);
    }
    return caption;
  }

  std::vector<Action> actions() {
    std::vector<Action> actions;
    if (asking_ && !bot_is_next()) {
      if (view_.animator().idle()) actions = answer_keys(*asking_, answerer_);
    } else if (thrown_ && !bot_is_next()) {
      actions = view_.option_actions([this](int distance) { play(*thrown_, distance); });
    } else if (!over()) {
      actions.push_back({key::space, bot_is_next() ? "hurry" : "roll", [this] { play_on(); }});
    }
    if (const auto key = review_key(review_, view_)) actions.push_back(*key);
    actions.push_back({'n', "new game", [this] {
                         if (over()) return begin();
                         view_.offer("End this game?", {{'y', "yes", [this] { begin(); }}});
                       }});
    actions.push_back({'b', "person or bot", [this] { offer_seats(); }});
    return actions;
  }

  void offer_seats() {
    std::vector<Action> choices;
    choices.reserve(names_.size());
    for (std::size_t seat = 0; seat < names_.size(); ++seat) {
      choices.push_back({static_cast<int>('1' + seat), bots_[seat] ? "to person" : "to bot",
                         [this, seat] { bots_[seat].flip(); }});
    }
    view_.offer("Give seat", std::move(choices));
  }

  OfflineTable& table_;
  const SnakesAndLadders& game_ = table_.game;
  const std::vector<std::string>& names_ = table_.names;
  BotLevel level_;
  std::vector<bool>& bots_ = table_.bots;
  // The games that each seat has won.
  std::vector<int> wins_;
  // Of the present game. The last position is the present one.
  History history_;
  // The dice that await a choice or an answer, and the question if it is that.
  std::optional<Faces> thrown_;
  std::optional<v1::Asking> asking_;
  const Answerer answerer_ = [this](const v1::GiveAnswer& given) {
    move_marked(table_.mark(position().next, given));
  };
  // Of the present game, once it is over.
  std::future<GameReview> reviewing_;
  GameReview review_;
  // When the animation last ended, from which a bot's delay is counted.
  std::chrono::steady_clock::time_point idle_since_;
  GameView view_;
};

}  // namespace

std::optional<std::string> play_at_screen(const PlayOptions& options, OfflineTable& table) {
  return OfflineGame{options, table}.run();
}

}  // namespace ladders
