// Where a server is, from whatever people type or paste.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

namespace ladders {

inline constexpr std::uint16_t default_port = 8080;

struct Address {
  bool secure = false;
  // A name or an IP address, without the brackets that IPv6 has in a URL.
  std::string host = "127.0.0.1";
  std::uint16_t port = default_port;
  // What a proxy puts before every route: empty, or like "/games/ladders".
  std::string prefix;

  // The value of a Host header.
  std::string authority() const;
  // Like "https://example.org/ladders". Every spelling of one address gives the same.
  std::string url() const;
  bool operator==(const Address&) const = default;
};

struct WebLink {
  Address server;
  // The code in an invite link, /r/CODE, or one that watches, /w/CODE; otherwise empty.
  std::string room;
  // The id in a game's link, /g/ID or /api/games/ID; otherwise empty.
  std::string game;
};

// Takes http, https, ws and wss URLs, and a bare HOST or HOST:PORT. A bare host has the default
// port. A final /ws, a query and a fragment are dropped. The error is a printable sentence.
tl::expected<WebLink, std::string> parse_link(std::string_view text);

// The invite link in a pasted message, without the words and punctuation around it.
std::string_view invite_in(std::string_view text);

// Empty unless it is the private link of a group's host.
std::string_view hosts_token_in(std::string_view text);

// The server that any such link names.
tl::expected<Address, std::string> parse_address(std::string_view text);

}  // namespace ladders
