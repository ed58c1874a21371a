// A place in a room, remembered under the XDG state folder where only its owner can read it. A
// running client holds a lock on its file. So a client that is started again gets its seat back,
// and two that run at once are two players.
#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "client-cli/online/membership.hpp"

namespace ladders {

struct SavedSeat {
  // Without its token, or what it has witnessed.
  Membership membership;
  std::chrono::sys_seconds saved;
};

// The latest first. It takes no lock, which would keep a returning client from its seat.
tl::expected<std::vector<SavedSeat>, std::string> saved_seats();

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
