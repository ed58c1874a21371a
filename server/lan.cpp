#include "server/lan.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <qrencode.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

namespace ladders {
namespace {

// Bridges for containers and tunnels have addresses too, which no phone can reach.
int likelihood(const ifaddrs& interface, std::string_view address) {
  constexpr auto unlikely = std::to_array<std::string_view>(
      {"docker", "br-", "virbr", "lxc", "lxd", "podman", "cni", "tun", "wg", "tailscale"});
  const std::string_view name = interface.ifa_name;
  const bool is_virtual =
      std::ranges::any_of(unlikely, [&](std::string_view each) { return name.starts_with(each); });
  if (is_virtual || address.starts_with("169.254.")) return 1;
  if ((interface.ifa_flags & IFF_RUNNING) == 0) return 2;
  return address.starts_with("192.168.") ? 4 : 3;
}

}  // namespace

std::optional<std::string> lan_address() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> list(first, ::freeifaddrs);

  std::optional<std::string> best;
  int best_likelihood = 0;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool usable = (each->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
    if (!usable || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr,
                text.data(), text.size());
    if (const int rank = likelihood(*each, text.data()); rank > best_likelihood) {
      best = text.data();
      best_likelihood = rank;
    }
  }
  return best;
}

std::string qr_code(const std::string& text, bool in_colour) {
  const std::unique_ptr<QRcode, decltype(&::QRcode_free)> code(
      ::QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), ::QRcode_free);
  if (!code) return "";
  const int width = code->width;
  const auto light = [&](int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= width || (code->data[y * width + x] & 1) == 0;
  };

  // A character is twice as tall as it is wide, so each holds two modules.
  constexpr auto blocks = std::to_array<std::string_view>({" ", "▄", "▀", "█"});
  constexpr int margin = 2;
  std::string lines;
  for (int y = -margin; y < width + margin; y += 2) {
    if (in_colour) lines += "\x1b[97;40m";
    for (int x = -margin; x < width + margin; ++x) {
      lines += blocks.at((light(x, y) ? 2 : 0) + (light(x, y + 1) ? 1 : 0));
    }
    lines += in_colour ? "\x1b[0m\n" : "\n";
  }
  return lines;
}

}  // namespace ladders
