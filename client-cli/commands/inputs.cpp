#include "client-cli/commands/inputs.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <sstream>

#include "client-cli/screen/terminal.hpp"
#include "core/boards/file.hpp"
#include "core/boards/generator.hpp"
#include "core/boards/presets.hpp"
#include "core/limits.hpp"
#include "core/room/code.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

Failure refusal(const Problem& problem) { return refused(describe(problem)).value(); }

tl::expected<Settings, Failure> read_settings(const BoardOptions& options) {
  Settings settings;
  for (const auto& [key, value] : options.settings) {
    if (const auto read = set(settings, key, value); !read)
      return refused(read.error().why.message);
  }
  return settings;
}

tl::expected<Variant, Failure> from_file(const std::string& path, const Settings& settings) {
  const auto bytes = read_file(path, limits::board_file_bytes + 1);
  if (!bytes) return tl::unexpected{bytes.error()};
  const auto file = read_board(path, *bytes, settings);
  if (!file) return refused(fmt::format("{}: {}", printable(path), describe(file.error())));
  for (const Sentence& note : file->notes) {
    remark(fmt::format("{}: {}", printable(path), note.message));
  }
  return file->variant;
}

tl::expected<Variant, Problem> checked(Variant variant) {
  if (auto problem = check(variant)) return tl::unexpected{std::move(*problem)};
  return variant;
}

}  // namespace

tl::expected<std::string, Failure> read_file(const std::string& path, std::size_t most) {
  std::ifstream file{path == "-" ? "/dev/stdin" : path, std::ios::binary};
  std::string bytes;
  for (std::array<char, 64 * limits::kib> piece{}; file && bytes.size() < most;) {
    file.read(piece.data(),
              static_cast<std::streamsize>(std::min(piece.size(), most - bytes.size())));
    bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (!file.is_open() || file.bad()) {
    return refused(fmt::format("Cannot read {}: {}.", printable(path), std::strerror(errno)));
  }
  return bytes;
}

Outcome write_file(const std::string& path, std::string_view bytes) {
  std::ofstream file{path, std::ios::binary};
  file << bytes << std::flush;
  if (file) return {};
  return failed(fmt::format("Cannot write {}: {}.", printable(path), std::strerror(errno)));
}

tl::expected<Variant, Failure> choose_variant(const BoardOptions& options, std::string_view usual) {
  const auto settings = read_settings(options);
  if (!settings) return tl::unexpected{settings.error()};
  if (options.file) return from_file(*options.file, *settings);
  if (!options.preset && (settings->size || settings->columns || settings->rows)) {
    return with_settings({}, *settings)
        .and_then([&](const Variant& blank) { return generate(blank, options.seed.value_or(0)); })
        .map_error(refusal);
  }
  return preset(options.preset ? *options.preset : usual)
      .and_then([&](const Variant& own) { return with_settings(own, *settings); })
      .and_then(checked)
      .map_error(refusal);
}

tl::expected<Variant, Failure> choose_blank(const BoardOptions& options) {
  const auto settings = read_settings(options);
  if (!settings) return tl::unexpected{settings.error()};
  Variant blank;
  if (options.preset || options.file) {
    const auto model = choose_variant({.preset = options.preset, .file = options.file}, {});
    if (!model) return model;
    blank.board.columns = model->board.columns;
    blank.board.rows = model->board.rows;
    blank.board.first_row = model->board.first_row;
    blank.rules = model->rules;
  }
  return with_settings(blank, *settings).map_error(refusal);
}

tl::expected<Address, Failure> choose_server(const std::optional<std::string>& option) {
  const char* variable = std::getenv("LADDERS_SERVER");
  if (!option && (variable == nullptr || *variable == '\0')) return Address{};
  const auto server = parse_address(option ? *option : variable);
  if (server) return *server;
  return refused(fmt::format("{}: {}", option ? "--server" : "LADDERS_SERVER", server.error()));
}

tl::expected<WebLink, Failure> choose_room(const std::string& code,
                                           const std::optional<std::string>& option) {
  const bool pasted = code.find('/') != std::string::npos;
  WebLink link{.room = printable(code)};
  if (pasted) link = parse_link(invite_in(link.room)).value_or(WebLink{});
  if (link.room.empty()) {
    return refused(
        "Give a room's code, like KQZM7P, or its invite link, like http://HOST/r/KQZM7P.");
  }
  const std::optional<std::string> read = read_code(link.room);
  const auto in_code = [](unsigned char c) { return std::isalnum(c) != 0; };
  if (read && !pasted && std::ranges::count_if(link.room, in_code) > std::ssize(*read)) {
    return refused(fmt::format(
        "There are words after the code {}. A name needs --name, and a number of bots --count.",
        *read));
  }
  // Text that is not a valid code is sent unchanged, so that the server says what is wrong.
  link.room = read.value_or(link.room);
  if (pasted && !option) return link;
  return choose_server(option).map(
      [&](const Address& server) { return WebLink{server, link.room}; });
}

bool wants_screen(const ViewOptions& options) {
  return !options.json && !options.plain && has_terminal();
}

// A byte at a time, so that the lines after it are left for later turns.
std::optional<std::string> take_line(std::string& begun) {
  constexpr std::size_t longest_kept = 1024;
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  char byte = 0;
  for (int read_so_far = 0; read_so_far < BUFSIZ; ++read_so_far) {
    if (poll(&input, 1, 0) != 1 || read(STDIN_FILENO, &byte, 1) != 1) break;
    if (byte == '\n') return std::exchange(begun, {});
    if (begun.size() < longest_kept) begun += byte;
  }
  return std::nullopt;
}

std::string json_string(std::string_view text) {
  // Printable text has nothing to escape but quotes and backslashes.
  std::ostringstream json;
  json << std::quoted(printable(text));
  return json.str();
}

void print_line(std::string_view line) {
  fmt::print("{}\n", line);
  if (std::fflush(stdout) != 0) {
    throw std::system_error{errno, std::generic_category(), "Cannot write to standard output"};
  }
}

void remark(std::string_view line) { fmt::print(stderr, "{}\n", line); }

}  // namespace ladders
