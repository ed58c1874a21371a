// Reads the arguments against the commands that main.cpp defines, and helps when they do not fit.
#pragma once

#include <CLI/CLI.hpp>
#include <span>
#include <string>
#include <vector>

#include "client-cli/commands/commands.hpp"

namespace ladders {

// Fills in the options. Gives false if it has already answered, with the help or the version.
// A --server before a command goes to that command, if it takes one and was given none.
tl::expected<bool, Failure> parse_arguments(CLI::App& root, std::vector<std::string> arguments);

// Of the command that these words name, such as "board" and "show".
Outcome print_help(const CLI::App& root, std::span<const std::string> words);

}  // namespace ladders
