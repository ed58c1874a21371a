#include "client-cli/commands/admin.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <map>

#include "client-cli/commands/inputs.hpp"
#include "client-cli/online/api.hpp"
#include "core/game/fair_dice.hpp"
#include "core/room/code.hpp"
#include "core/text.hpp"
#include "core/wire/json.hpp"
#include "ladders/v1/api.pb.h"

namespace ladders {
namespace {

// The server is never taken from a link, which whoever sent it could have pointed anywhere.
Outcome ask_as_admin(const AdminOptions& options, const char* method, const std::string& route,
                     google::protobuf::Message& answer) {
  const char* variable = std::getenv("LADDERS_ADMIN_TOKEN");
  const std::string token(trimmed(variable != nullptr ? variable : ""));
  if (token.empty() || !is_visible_ascii(token)) {
    return refused("Set LADDERS_ADMIN_TOKEN to the server's --admin-token.");
  }
  const auto server = choose_server(options.server);
  if (!server) return tl::unexpected{server.error()};
  const HttpCall call{.path = "/api/admin/" + route, .method = method, .bearer_token = token};
  const auto response = http_call(*server, call);
  if (!response) return failed(response.error());

  v1::Error error;
  if (response->status != 200 && from_json(response->body, error)) {
    if (error.reason() == "no_such_path") {
      return failed(fmt::format("{} has no admin. Start it with --admin-token.", server->url()));
    }
    if (error.reason() == "bad_admin_token") {
      return failed(fmt::format("LADDERS_ADMIN_TOKEN is not the token of {}.", server->url()));
    }
  }
  const auto read = read_answer(server->url() + call.path, *response, answer);
  return read ? Outcome{} : failed(read.error());
}

std::string kind_of_room(const v1::AdminRoom& room) {
  if (room.unreadable()) return "unreadable";
  if (room.is_group()) return "group";
  if (!room.group().empty()) return "table of " + printable(room.group());
  if (room.access() == v1::ACCESS_LISTED) return "listed";
  return room.access() == v1::ACCESS_QUICK ? "quick match" : "private";
}

std::string phase_of_room(const v1::AdminRoom& room) {
  const std::string name = lower_case(v1::Phase_Name(room.phase()));
  return room.unreadable() ? "" : name.substr(name.find('_') + 1);
}

void print_admin_rooms(const v1::AdminRoomList& list) {
  std::map<std::string, std::uint32_t> in_group;
  for (const v1::AdminRoom& room : list.rooms()) in_group[room.group()] += room.people();
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  const double now_ms = std::chrono::duration<double, std::milli>(now).count();

  print_line("CODE    KIND             PHASE     PEOPLE  LAST USED");
  for (const v1::AdminRoom& room : list.rooms()) {
    const std::uint32_t people = room.is_group() ? in_group[room.code()] : room.people();
    const double minutes = (now_ms - static_cast<double>(room.active_at_ms())) / 60'000;
    print_line(fmt::format("{:7} {:16} {:9} {:7} {:.0f} min ago", printable(room.code()),
                           kind_of_room(room), phase_of_room(room),
                           room.unreadable() ? "" : std::to_string(people),
                           std::max(0.0, minutes)));
  }
}

}  // namespace

Outcome run_admin_rooms(const AdminOptions& options) {
  v1::AdminRoomList list;
  for (std::string after;;) {
    v1::AdminRoomList page;
    if (auto asked = ask_as_admin(options, "GET", "rooms?after=" + after, page); !asked) {
      return asked;
    }
    list.mutable_rooms()->MergeFrom(page.rooms());
    if (page.next().empty()) break;
    if (page.next() <= after || !is_visible_ascii(page.next())) {
      return failed("The server's list of rooms is out of order.");
    }
    after = page.next();
  }
  if (options.json) {
    print_line(list.rooms().empty() ? R"({"rooms":[]})" : to_json(list));
  } else if (list.rooms().empty()) {
    remark("The server has no rooms.");
  } else {
    print_admin_rooms(list);
    remark("Each is as it was last saved, up to 30 seconds ago.");
  }
  return {};
}

Outcome run_admin_end(const AdminOptions& options) {
  const std::optional<std::string> code = read_code(options.target);
  if (!code) return refused(fmt::format("\"{}\" is no room's code.", excerpt(options.target)));
  v1::Ok ok;
  if (auto asked = ask_as_admin(options, "DELETE", "rooms/" + *code, ok); !asked) return asked;
  print_line(options.json ? fmt::format(R"({{"ended":"{}"}})", *code) : *code + " has ended.");
  return {};
}

Outcome run_admin_forget(const AdminOptions& options) {
  const auto link = parse_link(options.target);
  const std::string id = lower_case(link && !link->game.empty() ? link->game : options.target);
  if (!is_game_id(id)) {
    return refused(fmt::format("\"{}\" is no game's id or link.", excerpt(options.target)));
  }
  v1::Ok ok;
  if (auto asked = ask_as_admin(options, "DELETE", "games/" + id, ok); !asked) return asked;
  print_line(options.json ? fmt::format(R"({{"forgotten":"{}"}})", id)
                          : fmt::format("The record of game {} is deleted.", id));
  return {};
}

}  // namespace ladders
