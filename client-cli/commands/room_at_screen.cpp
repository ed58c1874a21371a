// A room on the full screen: what it says, and a key for all that can be done there.
#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "client-cli/commands/game_review.hpp"
#include "client-cli/commands/group_report.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/commands/looks.hpp"
#include "client-cli/commands/questions.hpp"
#include "client-cli/commands/room.hpp"
#include "client-cli/commands/room_keys.hpp"
#include "client-cli/commands/room_news.hpp"
#include "client-cli/screen/interrupt.hpp"
#include "client-cli/screen/words.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds entering_tick = 50ms;
constexpr std::chrono::seconds emote_time = 4s;

constexpr const char* how_dice_work =
    "Before the game, the server picked a secret and showed its fingerprint. Then the players each "
    "added random bytes. Every roll comes from the secret and those bytes together, and at the end "
    "the secret is revealed. This program has worked out each roll again, on this machine.";
constexpr const char* what_verdicts_mean =
    "Verified: all agrees and your bytes are in the dice, so the server did not choose the rolls, "
    "unless whoever runs it also held a seat. Consistent: all agrees, but without your bytes. "
    "Forged: something does not agree. Whoever runs a server can still foresee rolls, or abandon "
    "a game.";

class RoomScreen {
public:
  RoomScreen(RoomPlan plan, bool show_chances)
      : show_chances_{show_chances},
        client_{network_,
                std::move(plan),
                {.on_update = [this](const RoomUpdate& update) { hear(update); },
                 .on_notice = [this](const std::string& line) { say(line); },
                 .on_game_ended = [this](const SeenGame& game) { check_dice(game); }}} {}

  Outcome run() {
    for (client_.advance(); !client_.over() && !(view_ && view_->closed()); client_.advance()) {
      take_audits();
      take_review();
      if (view_) view_->frame(caption(), actions());
      network_.wait(view_ ? view_->frame_delay() : entering_tick);
    }
    view_.reset();
    print_summary();
    return client_.failure() ? failed(*client_.failure()) : Outcome{};
  }

private:
  const v1::State& state() const { return client_.state(); }
  // Until the room is entered there is no screen, so that a refusal reads like any other error.
  void say(const std::string& line) { view_ ? view_->animator().say(line) : remark(line); }

  void hear(const RoomUpdate& update) {
    if (!client_.entered()) return;
    if (!view_) view_.emplace(show_chances_);
    const v1::ServerMessage& message = update.message;
    if (message.has_emote()) {
      emotes_[message.emote().seat()] = {message.emote().gesture(), Clock::now()};
    }
    if (state().commitment() != update.before.commitment()) view_->forget_game();
    if (message.has_odds()) take_odds(message.odds());
    if (state().has_finished() && state().commitment() != last_commitment_) {
      last_commitment_ = state().commitment();
      last_result_ = tell_result(state());
      audit_.reset();
      reviewing_ = {};
      review_ = {};
    }
    view_->set_variant(client_.variant());

    const v1::Delta& delta = message.delta();
    const auto move = update.applied && delta.has_move() ? from_proto(delta.move()) : std::nullopt;
    if (move) {
      view_->animator().animate(*move, view_->variant());
    } else if (message.has_welcome() || delta.has_move() ||
               (state().rolls() == 0 && !state().has_rolled()) ||
               (delta.has_asked() && update.before.has_rolled()) ||
               (delta.has_finished() && update.before.has_rolled()) ||
               state().seats_size() != update.before.seats_size()) {
      view_->animator().set(position_of(state()), from_proto(state().last_move()));
    }
    const bool shows_throw = message.has_welcome() || (update.applied && delta.has_rolled());
    if (const auto faces = open_throw(state()); faces && shows_throw) {
      view_->animator().await_choice(*faces, from_proto(state().rolled()), view_->variant());
    }
    for (const std::string& line : tell_update(update, client_)) say(line);
  }

  void take_odds(const v1::LiveOdds& odds) {
    const auto is_chance = [](float win) { return win >= 0 && win <= 1; };
    const std::uint32_t moves_since = state().turn() - odds.turn();
    if (moves_since > state().rolls() || odds.win_size() != state().seats_size() ||
        !std::ranges::all_of(odds.win(), is_chance)) {
      return;
    }
    view_->add_forecast({.rolls = static_cast<int>(state().rolls() - moves_since),
                         .win = {odds.win().begin(), odds.win().end()},
                         .exact = odds.exact()});
  }

  void check_dice(const SeenGame& game) {
    if (game.state.first() == 0) return;
    auditing_.emplace_back(game.state.commitment(),
                           std::async(std::launch::async, audit, game, client_.server()));
  }

  void take_audits() {
    if (auditing_.empty() || auditing_.front().second.wait_for(0s) != std::future_status::ready) {
      return;
    }
    const Audit result = auditing_.front().second.get();
    if (auditing_.front().first == last_commitment_) {
      audit_ = result;
      reviewing_ = std::async(std::launch::async, [record = result.record] {
        return record ? review_of(*record) : GameReview{};
      });
    }
    if (auditing_.front().first == state().commitment()) {
      if (result.record) view_->set_history(history_of(*result.record).positions);
    } else {
      say(fmt::format("The last game's dice: {}. {}", result.word, result.reason));
    }
    auditing_.pop_front();
  }

  void take_review() {
    if (!reviewing_.valid() || reviewing_.wait_for(0s) != std::future_status::ready) return;
    review_ = reviewing_.get();
  }

  std::vector<Player> players() const {
    std::vector<Player> players = players_of(seats_played(state()));
    for (std::uint32_t place = 0; const v1::Seat& seat : seats_played(state())) {
      std::string& note = players[place++].note;
      if (client_.owns(seat)) note = "you";
      if (seat.away()) note = seat.covered() ? "covered" : "away";
      if (seat.member() != 0 && seat.member() == state().host()) {
        note += note.empty() ? "host" : ", host";
      }
      if (const auto emote = emotes_.find(place);
          emote != emotes_.end() && Clock::now() < emote->second.second + emote_time) {
        note = fmt::format("«{}»", words_for(emote->second.first).label);
      }
    }
    return players;
  }

  void describe_lobby(Caption& caption) const {
    caption.phase = Caption::Phase::lobby;
    caption.urgent = client_.may_play_on();
    if (state().access() == v1::ACCESS_QUICK) {
      caption.status = "Looking for players…";
    } else {
      caption.status = caption.urgent ? "Press Space to start." : "Waiting for the host.";
      caption.notes.push_back(state().closed()
                                  ? "Closed to newcomers."
                                  : "Friends join with " + printable(client_.shared_code()));
    }
    caption.notes.emplace_back("Bots fill empty seats.");
    if (state().rules().choice()) caption.notes.push_back(tell_level(state()));
    caption.notes.push_back(tell_turn_limit(state()));
    if (state().has_quiz())
      caption.notes.push_back(counted(state().quiz().questions(), "question") + ".");
    if (auto score = tell_score(state().seats(), /*least_games=*/1))
      caption.notes.push_back(std::move(*score));
  }

  void describe_play(Caption& caption) {
    const Seat next = view_->animator().pose().position.next;
    const std::string name = names_of(state().seats()).at(index(next));
    const bool mine = client_.owns(state().seats(static_cast<int>(index(next))));
    const bool idle = view_->animator().idle();
    caption.urgent = idle && client_.may_roll();
    caption.status = caption.urgent  ? tell_prompt(name)
                     : idle && !mine ? fmt::format("{} is next.", name)
                                     : tell_rolling(name);
    if (!view_->animator().pose().prospects.empty()) {
      caption.urgent = idle && client_.may_choose();
      caption.status = tell_choosing(name, caption.urgent);
    }
    if (state().has_asked() && !state().paused()) {
      const std::string asked = names_of(state().seats()).at(state().asked().seat() - 1);
      caption.card = card_of(state().asked(), asked, client_.may_answer() ? answerer_ : nullptr);
      caption.urgent = idle && client_.may_answer();
      if (idle) caption.status = tell_answering(asked);
    }
    if (state().phase() == v1::PHASE_STARTING) caption.status = "Stirring the dice…";
    if (state().asleep()) caption.status = "Waiting for a player to come back.";
    if (state().paused()) caption.status = "Paused by the host.";
  }

  Caption caption() {
    Caption caption{.title = tell_title(client_),
                    .link = printable(client_.room().invite()),
                    .players = players(),
                    .has_questions = state().has_quiz()};
    if (client_.room().watching() > 0) {
      caption.title += fmt::format(", {} watching", client_.room().watching());
    }
    if (state().has_finished() && view_->animator().idle()) {
      caption.phase = Caption::Phase::over;
      caption.status = last_result_;
      caption.urgent = true;
      if (state().first() != 0) caption.notes = {"Dice: " + (audit_ ? audit_->word : "checking…")};
      if (auto score = tell_score(seats_played(state())))
        caption.notes.push_back(std::move(*score));
      if (!state().rematch().empty()) {
        const bool agreed = wants_rematch(state(), MemberId{client_.room().member()});
        caption.notes.emplace_back(agreed || client_.first_seat() == 0
                                       ? "A rematch is waiting for answers."
                                       : "Rematch? Press n to play.");
      }
    } else if (state().phase() == v1::PHASE_LOBBY) {
      describe_lobby(caption);
    } else {
      describe_play(caption);
    }
    if (!state().has_finished() && !last_result_.empty()) {
      caption.notes.push_back("Last game: " + last_result_);
    }
    if (state().host() != 0 &&
        std::ranges::count(seats_played(state()), state().host(), &v1::Seat::member) == 0) {
      caption.notes.push_back(client_.hosting() ? "You are the host." : tell_host(state()));
    }
    if (const std::string left = tell_time_left(state().table().round(), client_.server_now_ms());
        !left.empty()) {
      caption.notes.push_back(fmt::format("Round {}: {}.", state().table().round().number(), left));
    }
    if (const auto left = client_.time_left()) {
      caption.seconds_left = std::chrono::ceil<std::chrono::seconds>(*left).count();
    }
    if (!client_.connected() || client_.in_outage()) {
      caption.status = client_.connected() ? "The server cannot save moves." : "Reconnecting…";
      caption.urgent = true;
    }
    return caption;
  }

  std::vector<Action> actions() {
    std::vector<Action> actions = room_actions(client_, *view_);
    if (client_.may_answer() && view_->animator().idle()) {
      const std::vector<Action> keys = answer_keys(state().asked(), answerer_);
      actions.insert(actions.begin(), keys.begin(), keys.end());
    }
    if (audit_) {
      actions.insert(state().has_finished() ? actions.begin() : actions.end(),
                     {'v', "verdict", [this] { explain_verdict(); }});
    }
    if (const auto key = review_key(review_, *view_)) {
      actions.insert(state().has_finished() ? actions.begin() : actions.end(), *key);
    }
    return actions;
  }

  void explain_verdict() {
    std::vector<std::string> paragraphs{last_result_, audit_->reason, how_dice_work,
                                        what_verdicts_mean};
    if (audit_->record) {
      paragraphs.push_back("For `ladders verify`, `ladders replay` or a browser: " +
                           replay_link(client_, *audit_->record));
    }
    view_->open_page("Dice: " + audit_->word, std::move(paragraphs));
  }

  // What is worth keeping once the screen has gone.
  void print_summary() const {
    if (audit_) {
      print_line(last_result_);
      for (const std::string& line : tell_missed(client_.answers())) print_line(line);
      for (const std::string& line : review_.lines) print_line(line);
      print_line(tell_audit(*audit_));
      if (audit_->record) print_line("Replay: " + replay_link(client_, *audit_->record));
    }
    if (client_.over() || state().has_finished() || client_.room().token().empty()) return;
    if (state().access() == v1::ACCESS_QUICK && client_.first_seat() == 0) return;
    remark(fmt::format("Your place is kept. Come back with: ladders {} {}",
                       client_.first_seat() == 0 ? "watch" : "join",
                       printable(client_.room().invite())));
  }

  bool show_chances_;
  Network network_;
  RoomClient client_;
  const Answerer answerer_ = std::bind_front(&RoomClient::answer, &client_);
  // Empty until the room is entered.
  std::optional<GameView> view_;
  // The last game that ended. Its result stays in view through the next, which anyone can open.
  std::string last_commitment_;
  std::string last_result_;
  // By seat, the latest gesture and when it came.
  std::map<std::uint32_t, std::pair<v1::Gesture, Clock::time_point>> emotes_;
  // Dice checks under way, oldest first, each with its game's commitment.
  std::deque<std::pair<std::string, std::future<Audit>>> auditing_;
  // The verdict on the last game that ended, once there is one.
  std::optional<Audit> audit_;
  // Its review, which follows from the verdict's record.
  std::future<GameReview> reviewing_;
  GameReview review_;
};

}  // namespace

Outcome sit_at_screen(RoomPlan plan, bool show_chances) {
  plan.with_odds = show_chances;
  return RoomScreen{std::move(plan), show_chances}.run();
}

}  // namespace ladders
