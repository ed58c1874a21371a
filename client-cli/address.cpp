#include "client-cli/address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cctype>
#include <charconv>

namespace ladders {
namespace {

constexpr std::uint16_t usual_port(bool secure) { return secure ? 443 : 80; }

tl::unexpected<std::string> refuse(std::string_view why) {
  return tl::unexpected{fmt::format(
      "That is no server address: {}. Give one like http://127.0.0.1:{}.", why, default_port)};
}

// Takes `route` and the segment after it off the end of the path, and gives that segment.
std::string take_last(std::string_view& path, std::string_view route) {
  const std::size_t name = path.rfind('/') + 1;
  if (!path.substr(0, name).ends_with(route)) return {};
  std::string segment{path.substr(name)};
  path = path.substr(0, name - route.size());
  return segment;
}

tl::expected<void, std::string> read_authority(std::string_view authority, Address& into) {
  std::string_view host = authority;
  const std::size_t colon = authority.rfind(':');
  if (colon != std::string_view::npos && !authority.ends_with(']')) {
    host = authority.substr(0, colon);
    const char* end = authority.data() + authority.size();
    const auto [rest, error] = std::from_chars(authority.data() + colon + 1, end, into.port);
    if (error != std::errc{} || rest != end || into.port == 0) {
      return refuse("its port is not a number from 1 to 65535");
    }
  }
  const bool bracketed = host.starts_with('[') && host.ends_with(']');
  if (bracketed) host = host.substr(1, host.size() - 2);
  into.host = boost::to_lower_copy(std::string{host});
  const char* allowed =
      bracketed ? "0123456789abcdef:." : "0123456789abcdefghijklmnopqrstuvwxyz.-_";
  if (host.empty() || into.host.find_first_not_of(allowed) != std::string::npos) {
    return refuse("it names no host");
  }
  return {};
}

}  // namespace

std::string Address::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
  return port == usual_port(secure) ? name : fmt::format("{}:{}", name, port);
}

std::string Address::url() const {
  return fmt::format("{}://{}{}", secure ? "https" : "http", authority(), prefix);
}

tl::expected<WebLink, std::string> parse_link(std::string_view text) {
  const std::string trimmed = boost::trim_copy(std::string{text});
  std::string_view rest = std::string_view{trimmed}.substr(0, trimmed.find_first_of("?#"));
  if (!std::ranges::all_of(rest, [](char c) { return c > ' ' && c <= '~'; })) {
    return refuse("it has a space or a character that a URL cannot hold");
  }

  WebLink link;
  if (const std::size_t end = rest.find("://"); end != std::string_view::npos) {
    const std::string scheme = boost::to_lower_copy(std::string{rest.substr(0, end)});
    link.server.secure = scheme == "https" || scheme == "wss";
    if (!link.server.secure && scheme != "http" && scheme != "ws") {
      return refuse("it must start with http://, https://, ws:// or wss://");
    }
    link.server.port = usual_port(link.server.secure);
    rest.remove_prefix(end + 3);
  }

  const std::size_t slash = std::min(rest.find('/'), rest.size());
  if (auto read = read_authority(rest.substr(0, slash), link.server); !read) {
    return tl::unexpected{read.error()};
  }

  std::string_view path = rest.substr(slash);
  while (path.ends_with('/')) path.remove_suffix(1);
  link.room = take_last(path, "/r/");
  if (link.room.empty()) link.room = take_last(path, "/w/");
  if (link.room.empty()) link.game = take_last(path, "/g/");
  if (link.room.empty() && link.game.empty()) link.game = take_last(path, "/api/games/");
  if (path.ends_with("/ws")) path.remove_suffix(3);
  link.server.prefix = path;
  return link;
}

std::string_view invite_in(std::string_view text) {
  const std::size_t watch = text.rfind("/w/"), invite = text.rfind("/r/");
  const std::string_view route =
      watch != text.npos && (invite == text.npos || watch > invite) ? "/w/" : "/r/";
  const std::size_t first = text.find(route);
  if (first == text.npos) return text;
  const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0; };
  const auto in_code = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-'; };
  const auto in_link = [&](char c) {
    return in_code(c) || std::string_view{"._~:/[]"}.find(c) != text.npos;
  };

  std::size_t begin = first, end = first;
  while (begin > 0 && in_link(text[begin - 1])) --begin;
  while (end < text.size() && in_link(text[end])) ++end;
  if (const std::size_t scheme = text.rfind("://", first); scheme != text.npos && scheme >= begin) {
    for (begin = scheme; begin > 0 && is_letter(text[begin - 1]);) --begin;
  }
  // The server's own prefix may hold the route too.
  const std::size_t code = text.substr(0, end).rfind(route) + route.size();
  return {text.begin() + begin, std::find_if_not(text.begin() + code, text.end(), in_code)};
}

std::string_view hosts_token_in(std::string_view text) {
  constexpr std::string_view mark = "#host=";
  const std::size_t at = text.find(mark);
  if (at == text.npos) return {};
  text.remove_prefix(at + mark.size());
  return text.substr(0, text.find_first_of(" .,)"));
}

tl::expected<Address, std::string> parse_address(std::string_view text) {
  return parse_link(text).map([](const WebLink& link) { return link.server; });
}

}  // namespace ladders
