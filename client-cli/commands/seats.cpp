// `ladders seats`: the places in rooms that this machine remembers. It asks no server.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client-cli/commands/inputs.hpp"
#include "client-cli/online/seat_file.hpp"
#include "client-cli/screen/words.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

std::string role_of(const Membership& membership) {
  return membership.role == "screen" ? "host" : printable(membership.role);
}

std::string how_long_ago(std::chrono::sys_seconds then) {
  using namespace std::chrono;
  const auto age = floor<minutes>(system_clock::now() - then);
  if (age >= days{1}) return counted(age / days{1}, "day") + " ago";
  if (age >= hours{1}) return counted(age / hours{1}, "hour") + " ago";
  return age >= minutes{1} ? counted(age.count(), "minute") + " ago" : "just now";
}

void print_seats_as_json(const std::vector<SavedSeat>& seats) {
  std::vector<std::string> objects;
  objects.reserve(seats.size());
  for (const auto& [seat, saved] : seats) {
    objects.push_back(fmt::format(R"({{"code":{},"role":{},"name":{},"server":{},"saved":{}}})",
                                  json_string(seat.code), json_string(role_of(seat)),
                                  json_string(seat.name), json_string(seat.server),
                                  saved.time_since_epoch().count()));
  }
  print_line(fmt::format(R"({{"seats":[{}]}})", fmt::join(objects, ",")));
}

void print_seats_as_table(const std::vector<SavedSeat>& seats) {
  std::size_t width = 0;
  for (const SavedSeat& each : seats) width = std::max(width, each.membership.server.size());
  const auto print_row = [width](std::string_view code, std::string_view role,
                                 std::string_view saved, std::string_view server,
                                 std::string_view name) {
    print_line(printable(
        fmt::format("{:7} {:8} {:15} {:{}}  {}", code, role, saved, server, width, name)));
  };
  print_row("CODE", "ROLE", "SAVED", "SERVER", "NAME");
  for (const auto& [seat, saved] : seats) {
    print_row(seat.code, role_of(seat), how_long_ago(saved), seat.server, seat.name);
  }
}

}  // namespace

Outcome run_seats(const ListingOptions& options) {
  auto seats = saved_seats();
  if (!seats) return failed(seats.error());
  if (options.server) {
    const auto server = choose_server(options.server);
    if (!server) return tl::unexpected{server.error()};
    std::erase_if(*seats, [&](const SavedSeat& each) { return !is_on(*server, each.membership); });
  }
  if (options.json) {
    print_seats_as_json(*seats);
  } else if (seats->empty() && options.server) {
    remark("No seat is saved for that server.");
  } else if (seats->empty()) {
    remark("No seat is saved. Take one with `ladders new`, `ladders join` or `ladders quick`.");
  } else {
    print_seats_as_table(*seats);
  }
  return {};
}

}  // namespace ladders
