// The full-screen game: one view for playing, watching and replaying. Its owner says what happens
// and what can be done; the view animates it, shows the odds, and runs the action of each key.
#pragma once

#include <functional>
#include <map>

#include "client-cli/screen/board_window.hpp"
#include "client-cli/screen/odds_worker.hpp"
#include "client-cli/screen/terminal.hpp"

namespace ladders {

struct Action {
  int key = 0;
  // Without one, the key works but is not listed.
  std::string label;
  std::function<void()> run;
};

class GameView {
public:
  explicit GameView(bool show_chances);

  // Any variant will do: what cannot be drawn is left out.
  void set_variant(const Variant& variant);
  const Variant& variant() const { return variant_; }
  // How many times faster than usual the user wants moves animated.
  double speed() const { return speed_; }
  // Every position of a game that is over, for showing how the chances swung; or none.
  void set_history(std::vector<Position> positions) { history_ = std::move(positions); }
  // It is shown once the animation has reached its position. Any others are worked out here.
  void add_forecast(Forecast forecast) { given_[forecast.rolls] = std::move(forecast); }
  // The history and the forecasts.
  void forget_game();

  Animator& animator() { return animator_; }
  // Animates a move and then narrates it. The move starts from `before`.
  void animate(const Move& move, const Position& before, std::span<const std::string> names);

  // A key for each option, once the animation has come to them. `choose` is given its distance.
  std::vector<Action> option_actions(const std::function<void(int)>& choose) const;

  // The next key chooses among these, and any other key cancels.
  void offer(std::string question, std::vector<Action> choices);
  // Covers the game until a key is pressed.
  void open_page(std::string title, std::vector<std::string> paragraphs);

  // Draws the present moment, and takes one key if any is waiting.
  void frame(const Caption& caption, std::vector<Action> actions);
  // How long the next frame can wait.
  std::chrono::milliseconds frame_delay() const;
  // The user has quit, or the program was interrupted.
  bool closed() const;

private:
  struct Page {
    std::string title;
    // Draws on a canvas as large as the page's inside.
    std::function<void(Canvas&, const Caption&)> draw;
  };

  void update_forecasts(const Caption& caption);
  void add_own_actions(std::vector<Action>& actions);
  void type(char32_t character, const Card& card);
  void press(int pressed, const std::vector<Action>& actions);
  void draw_game(Canvas& canvas, const Caption& caption);
  void draw_page(Canvas& canvas, const Caption& caption) const;
  void draw_keys(Canvas& canvas, const std::vector<Action>& actions) const;

  // It may take a moment to stop, so it outlives the terminal.
  OddsWorker odds_worker_;
  Terminal terminal_;
  // What is drawn: the variant as given, less what cannot be drawn.
  Variant variant_;
  Animator animator_;
  BoardWindow board_;
  // When the last frame was drawn.
  std::chrono::steady_clock::time_point drawn_at_ = std::chrono::steady_clock::now();
  // The last frame before the game was over, from which the confetti is timed.
  std::chrono::steady_clock::time_point last_in_play_;
  // How many times faster than usual moves are animated.
  double speed_ = 1;

  // The user has not hidden the chances.
  bool show_chances_;
  // Every position of a game that is over; otherwise empty.
  std::vector<Position> history_;
  // By their rolls, those that the animation has not yet left behind.
  std::map<int, Forecast> given_;
  // One for the present position, or many for the swing of a game that is over.
  std::vector<Forecast> forecasts_;

  // What covers the game, if anything does.
  std::optional<Page> page_;
  // What `offer` has asked and the keys that answer it, until a key is pressed.
  std::string question_;
  std::vector<Action> choices_;
  // The answer so far to a card that is to be typed, and whether Esc has given the keys back.
  std::string typed_;
  bool typing_paused_ = false;
  // Which card that was for, and when its last key came.
  std::string typed_for_;
  std::chrono::steady_clock::time_point typed_at_;
  // The last frame took a key, so the next should not wait.
  bool pressed_ = false;
  // The user has asked to quit.
  bool quit_ = false;
};

}  // namespace ladders
