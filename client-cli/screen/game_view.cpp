#include "client-cli/screen/game_view.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "client-cli/screen/charts.hpp"
#include "client-cli/screen/confetti.hpp"
#include "client-cli/screen/interrupt.hpp"
#include "client-cli/screen/panel.hpp"
#include "client-cli/screen/words.hpp"
#include "core/boards/check.hpp"
#include "core/game/narration.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr int least_width = 50;
constexpr int least_height = 17;
// The panel's sizes include the gap between it and the board.
constexpr int narrow_panel = 28;
constexpr int wide_panel = 48;
constexpr int widest_panel = 80;
constexpr int panel_height = 19;
constexpr int least_narration = 2;
constexpr std::chrono::seconds typing_pause = 1s;
constexpr double slowest = 0.5;
constexpr double fastest = 16;
constexpr const char* legend =
    "▲38 is the foot of a ladder to 38, and ▼6 the head of a snake to 6.";

Variant drawable(Variant variant) {
  Board& board = variant.board;
  board.columns = std::clamp(board.columns, min_side, max_side);
  board.rows = std::clamp(board.rows, min_side, max_side);
  const auto strays = [&](const auto& jump) {
    const auto [low, high] = std::minmax(jump.first, jump.second);
    return low <= start_square || high > board.last() || low == high;
  };
  std::erase_if(board.snakes, strays);
  std::erase_if(board.ladders, strays);
  Dice& dice = variant.rules.dice;
  dice = {std::clamp(dice.count, 1, max_dice), std::max(dice.sides, min_die_sides)};
  return variant;
}

std::string name_of_key(int pressed) {
  switch (pressed) {
    case key::space: return "Space";
    case key::escape: return "Esc";
    case key::up: return "↑";
    case key::down: return "↓";
    case key::left: return "←";
    case key::right: return "→";
    default: return {static_cast<char>(pressed)};
  }
}

int width_of_hint(const Action& action) {
  return width_of(name_of_key(action.key)) + width_of(action.label) + 3;
}

int draw_hint(Canvas& canvas, int x, int y, const Action& action) {
  x = canvas.write(x, y, name_of_key(action.key), bold);
  return canvas.write(x + 1, y, action.label, dim) + 2;
}

// The latest lines that fit, with the very latest brightest.
void draw_narration(Canvas& canvas, Box box, const std::deque<std::string>& narration) {
  std::deque<std::pair<std::string, Style>> rows;
  for (const std::string& line : std::views::reverse(narration)) {
    const std::vector<std::string> parts = wrap(line, box.width);
    if (!rows.empty() && std::ssize(rows) + std::ssize(parts) > box.height) break;
    const Style style = rows.empty() ? Style{} : dim;
    for (const std::string& part : std::views::reverse(parts)) rows.emplace_front(part, style);
  }
  while (std::ssize(rows) > box.height) rows.pop_front();
  for (int y = box.y; const auto& [text, style] : rows) canvas.write(box.x, y++, text, style);
}

void draw_title(Canvas& canvas, const Caption& caption) {
  int x = canvas.write(0, 0, "Ladders", bold) + 2;
  x = canvas.write(x, 0, clip(caption.title, canvas.width() - x));
  const int link = canvas.width() - width_of(caption.link);
  if (link >= x + 2) canvas.write(link, 0, caption.link, dim);
}

void draw_help(Canvas& canvas, std::vector<Action> actions, const Variant& variant) {
  std::erase_if(actions, [](const Action& action) { return action.label.empty(); });
  const int rows = (static_cast<int>(actions.size()) + 1) / 2;
  for (int place = 0; const Action& action : actions) {
    const int x = place / rows * std::min(canvas.width() / 2, narrow_panel);
    const int y = place++ % rows;
    canvas.write(x, y, name_of_key(action.key), bold);
    canvas.write(x + 7, y, action.label);
  }
  int y = rows + 1;
  canvas.write(0, y++, title_of(variant.board), bold);
  for (const std::string& text : {summary_of(variant.rules), std::string{legend}}) {
    for (const std::string& line : wrap(text, canvas.width())) canvas.write(0, y++, line);
  }
}

}  // namespace

GameView::GameView(bool show_chances) : show_chances_{show_chances} { catch_interruptions(); }

void GameView::set_variant(const Variant& variant) { variant_ = drawable(variant); }

void GameView::forget_game() {
  history_.clear();
  given_.clear();
}

void GameView::animate(const Move& move, const Position& before,
                       std::span<const std::string> names) {
  animator_.animate(move, variant_);
  for (std::string& line : narrate(variant_, move, before.pieces[index(move.seat)].square, names)) {
    animator_.say(std::move(line));
  }
}

std::vector<Action> GameView::option_actions(const std::function<void(int)>& choose) const {
  std::vector<Action> actions;
  if (!animator_.idle()) return actions;
  for (const Prospect& prospect : animator_.pose().prospects) {
    actions.push_back({option_keys.at(actions.size()), fmt::format("move {}", prospect.distance),
                       [choose, distance = prospect.distance] { choose(distance); }});
  }
  return actions;
}

void GameView::offer(std::string question, std::vector<Action> choices) {
  question_ = std::move(question);
  choices_ = std::move(choices);
}

void GameView::open_page(std::string title, std::vector<std::string> paragraphs) {
  page_ = {std::move(title), [paragraphs = std::move(paragraphs)](Canvas& canvas, const Caption&) {
             for (int y = 0; const std::string& paragraph : paragraphs) {
               for (const auto& line : wrap(paragraph, canvas.width())) canvas.write(0, y++, line);
               ++y;
             }
           }};
}

void GameView::frame(const Caption& caption, std::vector<Action> actions) {
  const Card* card = caption.card && animator_.idle() && !page_ ? &*caption.card : nullptr;
  const bool may_type = card != nullptr && card->on_typed;
  if (card != nullptr && std::exchange(typed_for_, card->heading + card->text) != typed_for_)
    typed_.clear();
  // If the question goes in mid-word, the rest of the word must not be taken for keys.
  if (!caption.card && !typed_.empty()) {
    while (terminal_.next_character()) typed_at_ = drawn_at_;
    if (drawn_at_ > typed_at_ + typing_pause) typed_.clear();
  }
  if (!may_type) typing_paused_ = false;
  if (typing_paused_)
    actions.insert(actions.begin(), {key::space, "type", [this] { typing_paused_ = false; }});
  add_own_actions(actions);
  const bool is_typing = may_type && !typing_paused_;
  const auto character = is_typing ? terminal_.next_character() : std::nullopt;
  const auto pressed = is_typing ? std::nullopt : terminal_.next_key();
  pressed_ = character || pressed;
  // The key may have made the caption stale, so the drawing is left to the next frame.
  if (character) return type(*character, *card);
  if (pressed) return press(*pressed, actions);

  update_forecasts(caption);
  Canvas canvas = terminal_.blank();
  if (canvas.width() < least_width || canvas.height() < least_height) {
    const auto lines = wrap(fmt::format("{} Make the window at least {}x{} to see the board.",
                                        caption.status, least_width, least_height),
                            canvas.width());
    for (int y = 0; const std::string& line : lines) canvas.write(0, y++, line);
  } else {
    draw_title(canvas, caption);
    page_ ? draw_page(canvas, caption) : draw_game(canvas, caption);
  }
  if (card != nullptr) {
    const Canvas drawn = draw_card(*card, typed_, canvas.width());
    canvas.paste(0, std::max(canvas.height() - 1 - drawn.height(), 0), drawn);
  }
  if (is_typing) {
    canvas.write(0, canvas.height() - 1,
                 "Type the answer, and Enter. Esc gives the other keys back.", dim);
  } else {
    draw_keys(canvas, actions);
  }
  terminal_.show(canvas);

  const auto now = std::chrono::steady_clock::now();
  animator_.advance(std::min<Animator::Duration>(now - std::exchange(drawn_at_, now), 250ms) *
                    speed_);
}

std::chrono::milliseconds GameView::frame_delay() const {
  if (pressed_) return 0ms;
  return animator_.idle() ? 50ms : 25ms;
}

bool GameView::closed() const { return quit_ || interruption() != 0; }

// While the next answer is being worked out, the last one stays up.
void GameView::update_forecasts(const Caption& caption) {
  const bool over = caption.phase == Caption::Phase::over;
  const bool wanted = !caption.has_questions &&
                      (over ? history_.size() > 1 : caption.phase == Caption::Phase::playing);
  if (!wanted || !show_chances_ || over != (forecasts_.size() > 1)) forecasts_.clear();
  const int rolls = animator_.settled().rolls;
  given_.erase(given_.begin(), given_.lower_bound(rolls));
  if (!wanted || !show_chances_) return;
  if (!over && given_.contains(rolls)) {
    forecasts_ = {given_.at(rolls)};
    return;
  }
  const auto* answer = over ? odds_worker_.ask(variant_, history_)
                            : odds_worker_.ask(variant_, {animator_.settled()});
  if (answer != nullptr) forecasts_ = *answer;
}

void GameView::add_own_actions(std::vector<Action>& actions) {
  if (forecasts_.size() > 1) {
    const auto chart = [swing = forecasts_](Canvas& canvas, const Caption& caption) {
      if (caption.players.size() != swing.front().win.size()) return;
      canvas = draw_swing(swing, caption.players, canvas.width(), canvas.height());
    };
    actions.insert(actions.begin(),
                   {'s', "swing", [this, chart] { page_ = {"How the chances swung", chart}; }});
  }
  if (board_.cramped()) {
    actions.push_back({'z', "zoom", [this] { board_.zoom(); }});
    actions.push_back({key::up, "scroll (any arrow)", [this] { board_.scroll(0, -1); }});
    actions.push_back({key::down, "", [this] { board_.scroll(0, 1); }});
    actions.push_back({key::left, "", [this] { board_.scroll(-1, 0); }});
    actions.push_back({key::right, "", [this] { board_.scroll(1, 0); }});
  }
  actions.push_back({'c', show_chances_ ? "hide chances" : "show chances",
                     [this] { show_chances_ = !show_chances_; }});
  actions.push_back({'+', "faster", [this] { speed_ = std::min(speed_ * 2, fastest); }});
  actions.push_back({'-', "slower", [this] { speed_ = std::max(speed_ / 2, slowest); }});
  actions.push_back({'h', "history", [this] {
                       page_ = {"History", [this](Canvas& canvas, const Caption&) {
                                  draw_narration(canvas, {0, 0, canvas.width(), canvas.height()},
                                                 animator_.narration());
                                }};
                     }});
  actions.push_back({'?', "keys", {}});
  actions.push_back({'q', "quit", [this] { quit_ = true; }});
}

void GameView::type(char32_t character, const Card& card) {
  typed_at_ = drawn_at_;
  if (character == U'\n') {
    // The Enter that rolled may come twice.
    if (!trimmed(typed_).empty()) card.on_typed(std::exchange(typed_, {}));
  } else if (character == U'\b') {
    if (!typed_.empty()) typed_.resize(typed_.size() - characters(typed_).back().size());
  } else if (character == key::escape) {
    typing_paused_ = true;
  } else if (character >= U' ' && characters(typed_).size() < limits::answer_characters) {
    utf8::append(character, std::back_inserter(typed_));
  }
}

void GameView::press(int pressed, const std::vector<Action>& actions) {
  if (std::exchange(page_, std::nullopt)) return;
  const std::vector<Action> open = question_.empty() ? actions : choices_;
  question_.clear();
  const auto action = std::ranges::find(open, pressed, &Action::key);
  if (action == open.end()) return;
  if (action->key != '?') return action->run();
  page_ = {"Keys and rules",
           [this, open](Canvas& canvas, const Caption&) { draw_help(canvas, open, variant_); }};
}

// The narration goes under the board, or beside it where that leaves the board as large.
void GameView::draw_game(Canvas& canvas, const Caption& caption) {
  const Board& board = variant_.board;
  const int body = canvas.height() - 2;
  const Scale above = legible_scale(board, canvas.width() - narrow_panel, body - least_narration);
  const Scale next_to = legible_scale(board, canvas.width() - wide_panel, body);
  const bool beside = body >= panel_height + 6 && next_to.height >= above.height &&
                      next_to.width + 1 >= above.width &&
                      next_to.width * board.columns + wide_panel <= canvas.width();

  const int room = beside ? body : body - least_narration;
  Canvas picture = board_.draw(board, animator_.pose(), caption.players,
                               canvas.width() - (beside ? wide_panel : narrow_panel), room,
                               terminal_.has_colour());
  const auto won = [&](const Piece& piece) { return piece.square == board.last(); };
  if (caption.phase == Caption::Phase::playing) {
    last_in_play_ = drawn_at_;
  } else if (std::ranges::any_of(animator_.pose().position.pieces, won)) {
    draw_confetti(picture, drawn_at_ - last_in_play_);
  }
  const int rest = std::min(canvas.width() - picture.width(), beside ? widest_panel : wide_panel);
  const int left = (canvas.width() - picture.width() - rest) / 2;
  const int right = left + picture.width() + 1;
  const int height =
      beside ? panel_height : std::max(picture.height(), std::min(room, panel_height));

  canvas.paste(left, 1, picture);
  canvas.paste(right, 1,
               draw_panel(caption, animator_.pose(), variant_, forecasts_,
                          std::min(rest, wide_panel) - 1, height));
  draw_narration(canvas,
                 beside ? Box{right + 2, 1 + height, rest - 3, body - height - 1}
                        : Box{left, 1 + height, canvas.width() - left, body - height},
                 animator_.narration());
}

void GameView::draw_page(Canvas& canvas, const Caption& caption) const {
  canvas.write(2, 2, page_->title, bold);
  Canvas inside{std::min(canvas.width() - 4, 120), canvas.height() - 6};
  page_->draw(inside, caption);
  canvas.paste(2, 4, inside);
}

void GameView::draw_keys(Canvas& canvas, const std::vector<Action>& actions) const {
  const int y = canvas.height() - 1;
  if (page_) {
    canvas.write(0, y, "Press any key to go back.", dim);
  } else if (!question_.empty()) {
    int x = canvas.write(0, y, ' ' + question_ + ' ', {Colour::black, Colour::yellow}) + 1;
    for (const Action& choice : choices_) x = draw_hint(canvas, x, y, choice);
    draw_hint(canvas, x, y, {key::escape, "cancel", {}});
  } else {
    // The last two, which list the keys and quit, always have their place.
    const auto last = std::span{actions}.last(2);
    const int end = canvas.width() + 2 - width_of_hint(last[0]) - width_of_hint(last[1]);
    draw_hint(canvas, draw_hint(canvas, end, y, last[0]), y, last[1]);
    for (int x = 0; const Action& action : std::span{actions}.first(actions.size() - 2)) {
      if (action.label.empty()) continue;
      if (x + width_of_hint(action) > end) break;
      x = draw_hint(canvas, x, y, action);
    }
  }
}

}  // namespace ladders
