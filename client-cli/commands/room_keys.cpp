#include "client-cli/commands/room_keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

#include "client-cli/commands/commentary.hpp"
#include "core/room/state.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"

namespace ladders {
namespace {

using Actions = std::vector<Action>;
using Request = v1::ClientMessage;

constexpr std::array presets{"classic", "arcade", "party", "tactics", "little"};
constexpr std::array turn_limits{0, 10, 30, 60, 120};
constexpr int menu_name_width = 10;

// The choices of a menu are numbered from 1.
int digit(std::size_t place) { return static_cast<int>('1' + place); }

// "red" for COLOUR_RED.
std::string word_in(const std::string& name) { return lower_case(name.substr(name.find('_') + 1)); }

class Keys {
public:
  Keys(RoomClient& client, GameView& view) : client_{client}, view_{view} {}

  Actions all() const {
    const v1::State& state = client_.state();
    const bool lobby = state.phase() == v1::PHASE_LOBBY;
    const bool seated = client_.first_seat() != 0;
    Actions actions;
    if (client_.may_roll()) actions.push_back({key::space, "roll", [&s = client_] { s.roll(); }});
    if (client_.may_choose()) {
      actions = view_.option_actions([&s = client_](int distance) { s.choose(distance); });
    }
    const bool is_round_over = state.table().round().phase() == v1::PHASE_FINISHED;
    if (state.has_finished() && !is_round_over && (seated || client_.hosting())) {
      actions.push_back(restart('n', "new game"));
    }
    if (client_.may_play_on()) add_keys_to_play_on(actions);
    if (client_.hosting()) add_hosts_keys(actions);
    if (seated) actions.push_back(menu('e', "emote", "Say", gestures()));
    if (seated && lobby) {
      actions.push_back(menu('u', "colour", "Be", colours()));
      actions.push_back(menu('i', "piece", "Be", pieces()));
    }
    const bool at_limit = seated && state.access() == v1::ACCESS_QUICK;
    if (free_seats(state) > 0 && !state.closed() && !at_limit) {
      actions.push_back(
          {'j', seated ? "one more seat" : "take a seat", [&s = client_] { s.sit(); }});
    }
    if (!client_.room().token().empty()) {
      actions.push_back(menu('l', "leave", "Leave the room for good?",
                             {{'y', "yes", [&s = client_] { s.leave(); }}}));
    }
    return actions;
  }

private:
  template <class Fill>
  Action request(int key, std::string label, Fill fill) const {
    Request message;
    fill(message);
    return {key, std::move(label), [&client = client_, message] { client.ask(message); }};
  }

  Action menu(int key, std::string label, const std::string& question,
              const Actions& choices) const {
    return {key, std::move(label),
            [&view = view_, question, choices] { view.offer(question, choices); }};
  }

  Action restart(int key, std::string label) const {
    return request(key, std::move(label), [&](Request& message) {
      message.mutable_restart()->set_commitment(client_.state().commitment());
    });
  }

  void add_keys_to_play_on(Actions& actions) const {
    const v1::State& state = client_.state();
    if (state.phase() == v1::PHASE_LOBBY) {
      actions.push_back({key::space, "start", [&s = client_] { s.start(); }});
    } else if (state.paused()) {
      actions.push_back({'p', "go on", [&s = client_] { s.go_on(); }});
    }
  }

  void add_hosts_keys(Actions& actions) const {
    const v1::State& state = client_.state();
    const auto add_menu = [&](int key, const char* label, const char* question,
                              const Actions& choices) {
      if (!choices.empty()) actions.push_back(menu(key, label, question, choices));
    };
    if (state.phase() == v1::PHASE_LOBBY) {
      actions.push_back(request('a', "add bot", [](Request& m) { m.mutable_add_bot(); }));
      add_menu('b', "board", "Play", boards());
      add_menu('s', "seats", "Have", seat_counts());
      if (state.rules().choice()) add_menu('d', "bot level", "New bots are", levels());
    } else if (!state.has_finished()) {
      if (!state.paused()) {
        actions.push_back(
            request('p', "pause", [](Request& m) { m.mutable_pause()->set_paused(true); }));
      }
      add_menu('n', "new game", "End this game for everyone?", {restart('y', "yes")});
    }
    add_menu('t', "time", "A turn lasts", limits());
    add_menu('x', "remove", "Remove", removable());
    actions.push_back(request('o', state.closed() ? "open room" : "close room",
                              [&](Request& m) { m.mutable_admit()->set_closed(!state.closed()); }));
    add_menu('w', "allow back", "Allow back", removed());
    if (state.access() == v1::ACCESS_PRIVATE) add_menu('r', "reset name", "Reset", resettable());
  }

  // The others who share that seat's device go with it.
  Action removal(std::size_t place, const std::vector<std::string>& names) const {
    const auto& seats = client_.state().seats();
    const std::uint32_t member = seats[static_cast<int>(place)].member();
    std::vector<std::string> going;
    for (int other = 0; member != 0 && other < seats.size(); ++other) {
      if (seats[other].member() == member) going.push_back(clip(names[other], menu_name_width));
    }
    const auto remove = [&](Request& m) {
      m.mutable_remove()->set_seat(place + 1);
      m.mutable_remove()->set_member(member);
    };
    const std::string label = clip(names[place], menu_name_width);
    if (going.size() < 2) return request(digit(place), label, remove);
    return menu(digit(place), label,
                fmt::format("{} share a device. Remove all?", fmt::join(going, ", ")),
                {request('y', "yes", remove)});
  }

  Actions removable() const {
    const v1::State& state = client_.state();
    const std::vector<std::string> names = names_of(state.seats());
    Actions choices;
    for (std::size_t place = 0; place < names.size(); ++place) {
      const v1::Seat& seat = state.seats(static_cast<int>(place));
      const bool needed = is_server_bot(seat) && state.phase() != v1::PHASE_LOBBY;
      if (!is_empty(seat) && !client_.owns(seat) && !needed) {
        choices.push_back(removal(place, names));
      }
    }
    return choices;
  }

  // The latest, as many as fit on the line.
  Actions removed() const {
    Actions choices;
    for (const v1::Removal& removal :
         std::views::reverse(client_.state().removed()) | std::views::take(max_seats)) {
      choices.push_back(
          request(digit(choices.size()), clip(printable(removal.name()), menu_name_width),
                  [&](Request& m) { m.mutable_readmit()->set_member(removal.member()); }));
    }
    return choices;
  }

  Actions resettable() const {
    const v1::State& state = client_.state();
    const std::vector<std::string> names = names_of(state.seats());
    Actions choices;
    for (std::size_t place = 0; place < names.size() && !state.given_names(); ++place) {
      const v1::Seat& seat = state.seats(static_cast<int>(place));
      if (seat.member() == 0 || client_.owns(seat)) continue;
      choices.push_back(request(digit(place), clip(names[place], menu_name_width),
                                [&](Request& m) { m.mutable_reset_name()->set_seat(place + 1); }));
    }
    choices.push_back(
        request('a', state.given_names() ? "let them choose" : "all, from now on",
                [&](Request& m) { m.mutable_configure()->set_given_names(!state.given_names()); }));
    return choices;
  }

  Actions boards() const {
    Actions choices;
    for (const char* name : presets) {
      choices.push_back(request(digit(choices.size()), name,
                                [&](Request& m) { m.mutable_configure()->set_preset(name); }));
    }
    return choices;
  }

  Actions levels() const {
    Actions choices;
    for (const std::string_view name : bot_levels) {
      const auto level = static_cast<BotLevel>(choices.size());
      choices.push_back(request(digit(choices.size()), std::string{name}, [&](Request& m) {
        m.mutable_configure()->set_bot_level(to_proto(level));
      }));
    }
    return choices;
  }

  Actions seat_counts() const {
    Actions choices;
    for (int count = min_seats; count <= max_seats; ++count) {
      choices.push_back(request('0' + count, "seats",
                                [&](Request& m) { m.mutable_configure()->set_seats(count); }));
    }
    return choices;
  }

  Actions limits() const {
    Actions choices;
    for (const int seconds : turn_limits) {
      if (seconds == 0 && client_.state().access() != v1::ACCESS_PRIVATE) continue;
      choices.push_back(
          request(digit(choices.size()), seconds == 0 ? "for ever" : fmt::format("{} s", seconds),
                  [&](Request& m) { m.mutable_configure()->set_turn_seconds(seconds); }));
    }
    return choices;
  }

  Actions gestures() const {
    Actions choices;
    for (int value = 1; value <= v1::Gesture_MAX; ++value) {
      const auto gesture = static_cast<v1::Gesture>(value);
      choices.push_back(request('0' + value, words_for(gesture).label,
                                [&](Request& m) { m.mutable_emote()->set_gesture(gesture); }));
    }
    return choices;
  }

  Actions colours() const {
    Actions choices;
    for (int value = 1; value <= v1::Colour_MAX; ++value) {
      const auto colour = static_cast<v1::Colour>(value);
      choices.push_back(request('0' + value, word_in(v1::Colour_Name(colour)),
                                [&](Request& m) { m.mutable_dress()->set_colour(colour); }));
    }
    return choices;
  }

  Actions pieces() const {
    Actions choices;
    for (int value = 1; value <= v1::Piece_MAX; ++value) {
      const auto piece = static_cast<v1::Piece>(value);
      choices.push_back(request('0' + value, word_in(v1::Piece_Name(piece)),
                                [&](Request& m) { m.mutable_dress()->set_piece(piece); }));
    }
    return choices;
  }

  RoomClient& client_;
  GameView& view_;
};

}  // namespace

std::vector<Action> room_actions(RoomClient& client, GameView& view) {
  return Keys{client, view}.all();
}

}  // namespace ladders
