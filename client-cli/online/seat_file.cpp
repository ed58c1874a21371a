#include "client-cli/online/seat_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <fstream>
#include <map>

#include "client-cli/online/entropy.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::days kept_for{30};

constexpr std::array<std::pair<std::string_view, std::string Membership::*>, 7> fields{{
    {"server", &Membership::server},
    {"invite-server", &Membership::invite_server},
    {"code", &Membership::code},
    {"role", &Membership::role},
    {"name", &Membership::name},
    {"token", &Membership::token},
    {"witnessed", &Membership::witnessed},
}};

// Empty if the environment names no home.
fs::path seats_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state == '/') return fs::path{state} / "ladders/seats";
  const char* home = std::getenv("HOME");
  if (home != nullptr && *home != '\0') return fs::path{home} / ".local/state/ladders/seats";
  return {};
}

Membership read(const fs::path& path) {
  Membership membership;
  std::ifstream file{path};
  for (std::string key, value; std::getline(file, key, '=') && std::getline(file, value);) {
    for (const auto& [name, field] : fields) {
      if (key == name) membership.*field = value;
    }
  }
  return membership;
}

std::string text_of(const Membership& membership) {
  std::string text;
  for (const auto& [name, field] : fields) {
    text += fmt::format("{}={}\n", name, printable(membership.*field));
  }
  return text;
}

auto files_latest_first(std::error_code& error) {
  std::multimap<fs::file_time_type, fs::path, std::greater<>> files;
  for (const auto& entry : fs::directory_iterator{seats_folder(), error}) {
    std::error_code gone;
    files.emplace(entry.last_write_time(gone), entry.path());
  }
  return files;
}

bool has_expired(fs::file_time_type written) {
  return written < fs::file_time_type::clock::now() - kept_for;
}

}  // namespace

tl::expected<std::vector<SavedSeat>, std::string> saved_seats() {
  std::vector<SavedSeat> seats;
  std::error_code error;
  for (const auto& [written, path] : files_latest_first(error)) {
    Membership found = read(path);
    if (has_expired(written) || found.code.empty()) continue;
    found.token.clear();
    found.witnessed.clear();
    seats.push_back({std::move(found), std::chrono::floor<std::chrono::seconds>(
                                           std::chrono::file_clock::to_sys(written))});
  }
  if (!error || error == std::errc::no_such_file_or_directory) return seats;
  return tl::unexpected{
      fmt::format("Cannot read {}: {}.", printable(seats_folder().string()), error.message())};
}

std::optional<Membership> SeatFile::claim(const std::function<bool(const Membership&)>& wanted) {
  std::error_code unreadable;
  for (const auto& [written, path] : files_latest_first(unreadable)) {
    if (has_expired(written)) {
      if (lock(path, 0)) erase();
    } else if (Membership found = read(path); wanted(found) && lock(path, 0)) {
      return saved_ = std::move(found);
    }
  }
  return std::nullopt;
}

tl::expected<void, std::string> SeatFile::save(const Membership& membership) {
  if (file_ && membership == saved_) return {};
  const fs::path folder = seats_folder();
  if (folder.empty()) return tl::unexpected{std::string{"HOME is not set"}};
  const auto failure = [&] {
    return tl::unexpected{fmt::format("{}: {}", printable(folder.string()), std::strerror(errno))};
  };
  if (!file_) {
    std::error_code shows_on_opening;
    fs::create_directories(folder.parent_path(), shows_on_opening);
    mkdir(folder.c_str(), S_IRWXU);
    if (!lock(folder / random_token(), O_CREAT | O_EXCL)) return failure();
  }
  // In place, because the lock belongs to this very file.
  const std::string text = text_of(membership);
  const int descriptor = fileno(file_.get());
  if (pwrite(descriptor, text.data(), text.size(), 0) != std::ssize(text) ||
      ftruncate(descriptor, std::ssize(text)) != 0) {
    return failure();
  }
  saved_ = membership;
  return {};
}

void SeatFile::erase() {
  if (file_) unlink(path_.c_str());
  file_.reset();
}

bool SeatFile::lock(const fs::path& path, int flags) {
  const int descriptor = open(path.c_str(), O_RDWR | O_CLOEXEC | flags, S_IRUSR | S_IWUSR);
  if (descriptor < 0) return false;
  file_.reset(fdopen(descriptor, "r+"));
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) file_.reset();
  path_ = path;
  return file_ != nullptr;
}

}  // namespace ladders
