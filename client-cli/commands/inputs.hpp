// What several commands make of their options: a file, a board, a server, a way to show a game.
#pragma once

#include "client-cli/address.hpp"
#include "client-cli/commands/commands.hpp"
#include "core/game/variant.hpp"

namespace ladders {

// At most `most` bytes of it. "-" is standard input.
tl::expected<std::string, Failure> read_file(const std::string& path, std::size_t most);
Outcome write_file(const std::string& path, std::string_view bytes);

// The file, the preset, a generated board if only a size is given, or else the `usual` preset;
// then the settings. It has passed `check`.
tl::expected<Variant, Failure> choose_variant(const BoardOptions& options, std::string_view usual);
// The grid and rules that the options ask for, with no snakes or ladders.
tl::expected<Variant, Failure> choose_blank(const BoardOptions& options);

// The option, then LADDERS_SERVER, then this machine.
tl::expected<Address, Failure> choose_server(const std::optional<std::string>& option);
// From a code or an invite link. The option wins over the server that a link names.
tl::expected<WebLink, Failure> choose_room(const std::string& code,
                                           const std::optional<std::string>& option);

bool wants_screen(const ViewOptions& options);

// How long a command that follows a server waits before it looks at its input again.
inline constexpr std::chrono::milliseconds pipe_tick{25};
// Takes one line from standard input if one is there, and never waits. `begun` keeps a line that
// has not yet ended.
std::optional<std::string> take_line(std::string& begun);

// Made printable, and quoted for JSON.
std::string json_string(std::string_view text);

// A line on standard output, at once.
void print_line(std::string_view line);
// A line on standard error.
void remark(std::string_view line);

}  // namespace ladders
