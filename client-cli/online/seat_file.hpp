// A place in a room, remembered under the XDG state folder where only its owner can read it. A
// running client holds a lock on its file. So a client that is started again gets its seat back,
// and two that run at once are two players.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <tl/expected.hpp>

namespace ladders {

// Each field is one line of text.
struct Membership {
  // The server as it was dialled, and as its invite link names it.
  std::string server;
  std::string invite_server;
  std::string code;
  // "player", "quick" for a player among strangers, "screen" for a host without a seat, or
  // "removed" for someone who has lost theirs.
  std::string role;
  // The name that was asked for, if one was.
  std::string name;
  std::string token;
  // What was seen of the present game, and this member's contribution to its dice.
  std::string witnessed;
  bool operator==(const Membership&) const = default;
};

class SeatFile {
public:
  // Takes the latest of the wanted memberships that no running client holds.
  std::optional<Membership> claim(const std::function<bool(const Membership&)>& wanted);
  tl::expected<void, std::string> save(const Membership& membership);
  void erase();
  const Membership& saved() const { return saved_; }

private:
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  bool lock(const std::filesystem::path& path, int flags);

  // Open and locked, once a membership has been claimed or saved.
  std::unique_ptr<std::FILE, Closer> file_;
  std::filesystem::path path_;
  // What the file holds.
  Membership saved_;
};

}  // namespace ladders
