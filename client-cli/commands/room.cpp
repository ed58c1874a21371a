// `ladders new`, `join`, `quick`, `watch`, `bot` and `rooms`.
#include "client-cli/commands/room.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>

#include "client-cli/commands/commentary.hpp"
#include "client-cli/commands/group.hpp"
#include "client-cli/commands/inputs.hpp"
#include "client-cli/commands/questions.hpp"
#include "client-cli/commands/room_news.hpp"
#include "client-cli/online/api.hpp"
#include "client-cli/screen/words.hpp"
#include "core/game/fair_dice.hpp"
#include "core/room/names.hpp"
#include "core/text.hpp"
#include "core/wire/convert.hpp"
#include "core/wire/json.hpp"
#include "ladders/v1/api.pb.h"

namespace ladders {
namespace {

using namespace std::chrono_literals;
using Entry = RoomOptions::Entry;

// On the screen, --auto leaves time to follow the move before.
constexpr std::chrono::milliseconds watchable_pace = 2s;

// A create, a join and a quick all have these.
template <class Request>
void dress(Request& request, const RoomOptions& options) {
  request.set_will_stir(true);
  v1::Colour colour{};
  v1::Piece piece{};
  if (v1::Colour_Parse("COLOUR_" + boost::to_upper_copy(options.colour), &colour)) {
    request.set_colour(colour);
  }
  if (v1::Piece_Parse("PIECE_" + boost::to_upper_copy(options.piece), &piece)) {
    request.set_piece(piece);
  }
}

Outcome check_names(std::span<const std::string> names) {
  for (const std::string& name : names) {
    if (const auto problem = name_problem(name)) {
      return refused(
          fmt::format("The name \"{}\" is too long. {}", excerpt(name), problem->message));
    }
  }
  return {};
}

Outcome describe_room(v1::Create& create, const RoomOptions& options) {
  if (options.start_when > options.game.seats) {
    return refused(fmt::format("--start-when {} would wait for ever in a room of {} seats.",
                               *options.start_when, options.game.seats));
  }
  if (std::ssize(options.names) > (options.spectate ? 1 : options.game.seats)) {
    return refused("There are more names than seats to take.");
  }
  create.set_spectate(options.spectate);
  create.set_listed(options.listed);
  return describe_game(create, options.game);
}

tl::expected<RoomPlan, Failure> plan_from(const RoomOptions& options) {
  const bool by_code = options.entry == Entry::join || options.entry == Entry::watch;
  const auto link = by_code ? choose_room(options.code, options.server)
                            : choose_server(options.server).map([](Address server) {
                                return WebLink{std::move(server)};
                              });
  if (!link) return tl::unexpected{link.error()};

  RoomPlan plan{.server = link->server, .start_when = options.start_when};
  for (const std::string& name : options.names) plan.companions.push_back(printable(name));
  std::string name;
  if (!plan.companions.empty()) {
    name = plan.companions.front();
    plan.companions.erase(plan.companions.begin());
  }
  switch (options.entry) {
    case Entry::create:
      dress(*plan.entry.mutable_create(), options);
      plan.entry.mutable_create()->set_name(name);
      return describe_room(*plan.entry.mutable_create(), options).map([&] { return plan; });
    case Entry::join:
      dress(*plan.entry.mutable_join(), options);
      plan.entry.mutable_join()->set_name(name);
      plan.entry.mutable_join()->set_code(link->room);
      break;
    case Entry::quick: dress(*plan.entry.mutable_quick(), options); break;
    case Entry::watch: plan.entry.mutable_watch()->set_code(link->room); break;
  }
  return plan;
}

std::string tell_place(const RoomClient& client) {
  std::string seats;
  for (int at = 1; const v1::Seat& seat : client.state().seats()) {
    if (client.owns(seat)) seats += fmt::format("{}{}", seats.empty() ? "" : " and ", at);
    ++at;
  }
  return seats.empty() ? "You are watching." : fmt::format("You have seat {}.", seats);
}

const char* word_for(v1::Phase phase) {
  if (phase == v1::PHASE_LOBBY) return "lobby";
  return phase == v1::PHASE_FINISHED ? "finished" : "playing";
}

}  // namespace

template <class Request>
Outcome describe_game(Request& create, const GameOptions& options) {
  const BoardOptions& board = options.board;
  const auto variant = choose_variant(board, "arcade");
  if (!variant) return tl::unexpected{variant.error()};
  if (board.file || !board.settings.empty()) {
    *create.mutable_board() = to_proto(variant->board);
    *create.mutable_rules() = to_proto(variant->rules);
  } else {
    create.set_preset(lower_case(trimmed(board.preset.value_or(""))));
  }
  auto deck = choose_deck(options.questions);
  if (!deck) return tl::unexpected{deck.error()};
  if (!deck->items().empty()) *create.mutable_questions() = std::move(*deck);
  if (options.answer_seconds) create.set_answer_seconds(*options.answer_seconds);
  create.set_seats(options.seats);
  if (options.turn_seconds) create.set_turn_seconds(*options.turn_seconds);
  create.set_given_names(options.given_names);
  if (options.level) create.set_bot_level(to_proto(*options.level));
  return {};
}

template Outcome describe_game(v1::Create&, const GameOptions&);
template Outcome describe_game(v1::CreateGroup&, const GameOptions&);

std::string tell_title(const RoomClient& client) {
  const std::string code = printable(client.shared_code());
  if (!client.state().has_table()) return "Room " + code;
  return fmt::format("Table {} of group {}", client.state().table().number(), code);
}

std::vector<std::string> tell_update(const RoomUpdate& update, const RoomClient& client) {
  const v1::ServerMessage& message = update.message;
  if (!client.entered()) return {};
  if (message.has_emote()) return tell_emote(message.emote(), client.state());
  if (update.applied) {
    std::vector<std::string> lines =
        tell_delta(client.variant(), message.delta(), update.before, client.state());
    const auto owns = [&](const v1::Seat& seat) { return client.owns(seat); };
    const bool passed_over = !update.before.rematch().empty() && client.first_seat() == 0 &&
                             std::ranges::any_of(update.before.seats(), owns);
    if (passed_over) lines.push_back(tell_place(client));
    return lines;
  }
  if (!message.has_welcome()) return {};
  std::vector<std::string> lines;
  if (update.before.seats().empty()) {
    lines = {tell_title(client), "Invite link: " + printable(client.room().invite()),
             tell_place(client)};
  }
  std::ranges::move(tell_welcome(client.variant(), update.before, message.welcome()),
                    std::back_inserter(lines));
  return lines;
}

std::string tell_audit(const Audit& audit) {
  return fmt::format("Dice: {}. {}", audit.word, audit.reason);
}

std::string replay_link(const RoomClient& client, const v1::Record& record) {
  const Address server = parse_address(client.room().invite()).value_or(client.server());
  return fmt::format("{}/g/{}", server.url(), game_id(record.commitment()));
}

Outcome run_room(const RoomOptions& options) {
  if (auto checked = check_names(options.names); !checked) return checked;
  auto plan = plan_from(options);
  if (!plan) return tl::unexpected{plan.error()};
  const bool screen = wants_screen(options.view);
  // The lobby shows the limit, so it must not change by itself when a second person joins.
  if (screen && options.entry == Entry::create && !options.game.turn_seconds && !options.listed) {
    plan->entry.mutable_create()->set_turn_seconds(0);
  }
  if (options.automatic) {
    plan->roll_after = screen ? watchable_pace : 0ms;
    if (options.entry == Entry::create && !plan->start_when) plan->start_when = options.game.seats;
  }
  GroupPlan group{plan->server, plan->entry};
  if (const std::string_view token = hosts_token_in(options.code);
      !token.empty() && options.entry == Entry::watch) {
    group.entry.mutable_resume()->set_code(plan->entry.watch().code());
    group.entry.mutable_resume()->set_token(std::string{token});
    return attend_group(std::move(group), options.view);
  }
  bool is_group = false;
  plan->on_group = [&] { is_group = true; };
  const Outcome outcome = screen ? sit_at_screen(std::move(*plan), !options.view.hide_chances)
                                 : sit_in_pipe(std::move(*plan), options.view.json);
  return is_group ? attend_group(std::move(group), options.view) : outcome;
}

Outcome run_bot(const BotOptions& options) {
  if (auto checked = check_names({&options.name, 1}); !checked) return checked;
  const auto link = choose_room(options.code, options.server);
  if (!link) return tl::unexpected{link.error()};
  RoomPlan plan{.server = link->server,
                .roll_after = 1ms * options.delay_ms,
                .autopilot = std::make_shared<Autopilot>(options.level)};
  v1::Join& join = *plan.entry.mutable_join();
  join.set_code(link->room);
  join.set_name(printable(options.name));
  join.set_bot(true);
  join.set_will_stir(true);
  return sit_as_bots(plan, options);
}

Outcome run_rooms(const ListingOptions& options) {
  const auto server = choose_server(options.server);
  if (!server) return tl::unexpected{server.error()};
  v1::RoomList list;
  if (const auto fetched = fetch(*server, "/api/rooms", list); !fetched) {
    return failed(fetched.error());
  }
  if (options.json) {
    print_line(to_json(list));
  } else if (list.rooms().empty()) {
    remark("No room is listed. Open one with `ladders new --listed`, or try `ladders quick`.");
  } else {
    print_line("CODE    PHASE     FREE    SQUARES  RULES");
    for (const v1::Listing& room : list.rooms()) {
      const auto variant = from_proto({}, room.rules());
      const std::string free =
          room.closed() ? "closed" : fmt::format("{} of {}", room.free(), room.seats());
      print_line(fmt::format("{:7} {:9} {:7} {:<8} {}", printable(room.code()),
                             word_for(room.phase()), free, room.squares(),
                             variant ? summary_of(variant->rules) : ""));
    }
  }
  return {};
}

}  // namespace ladders
