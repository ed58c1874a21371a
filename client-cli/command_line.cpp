#include "client-cli/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "client-cli/commands/inputs.hpp"
#include "client-cli/spelling.hpp"
#include "core/boards/rule_specs.hpp"
#include "core/boards/settings.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

// A rule such as --choice may be followed by true or false, but must not swallow an arena's player.
void close_flags(std::vector<std::string>& arguments) {
  for (std::size_t at = 0; at + 1 < arguments.size(); ++at) {
    for (const RuleSpec& rule : rule_specs()) {
      Settings unused;
      if (rule.field.is_flag && arguments[at] == fmt::format("--{}", rule.key) &&
          !set(unused, rule.key, arguments[at + 1])) {
        arguments[at] += "=true";
      }
    }
  }
}

bool asks_for_arena(const std::vector<std::string>& arguments) {
  std::size_t at = 0;
  while (at < arguments.size() && arguments[at].starts_with("--server")) {
    at += arguments[at] == "--server" ? 2 : 1;
  }
  return at < arguments.size() && arguments[at] == "arena";
}

// In the order that CLI11 wants. An option may be spelt like its key in a board file: --extra_turn.
std::vector<std::string> normalized(std::vector<std::string> arguments) {
  for (std::string& argument : arguments) {
    if (!argument.starts_with("--")) continue;
    std::replace(argument.begin(), std::ranges::find(argument, '='), '_', '-');
  }
  if (asks_for_arena(arguments)) close_flags(arguments);
  std::ranges::reverse(arguments);
  return arguments;
}

void hand_down_server(CLI::App& command, std::vector<std::string> servers) {
  if (CLI::Option* own = command.get_option_no_throw("--server")) {
    if (!own->empty()) {
      servers = own->results();
    } else if (!servers.empty()) {
      own->add_result(servers)->run_callback();
    }
  }
  for (CLI::App* chosen : command.get_subcommands()) hand_down_server(*chosen, servers);
}

// With no filter, CLI11 would give only those that were asked for.
std::vector<const CLI::App*> subcommands_of(const CLI::App& command) {
  return command.get_subcommands([](const CLI::App*) { return true; });
}

// Like "ladders board show".
std::string full_name(const CLI::App& command) {
  const CLI::App* parent = command.get_parent();
  return parent == nullptr ? command.get_name() : full_name(*parent) + " " + command.get_name();
}

std::string did_you_mean(const std::vector<std::string>& guesses) {
  return guesses.empty() ? "" : fmt::format(" Did you mean `{}`?", fmt::join(guesses, "` or `"));
}

std::string no_such_command(const CLI::App& parent, const std::string& word) {
  std::vector<std::string> names;
  std::vector<std::string> guesses;
  for (const CLI::App* command : subcommands_of(parent)) {
    names.push_back(command->get_name());
    for (const CLI::App* inner : subcommands_of(*command)) {
      if (inner->get_name() == word) guesses.push_back(full_name(*inner));
    }
  }
  if (guesses.empty()) {
    for (const std::string& name : likely_meant(word, names)) {
      guesses.push_back(full_name(parent) + " " + name);
    }
  }
  return fmt::format("`{0}` has no command \"{1}\".{2}\nSee `{0} --help`.", full_name(parent),
                     excerpt(word), did_you_mean(guesses));
}

std::string no_such_option(const CLI::App& command, const std::string& argument) {
  // What follows an = may be a secret.
  const std::string typed = argument.substr(0, argument.find('='));
  std::vector<std::string> names;
  for (const CLI::Option* option : command.get_options()) {
    std::ranges::copy(option->get_lnames(), std::back_inserter(names));
  }
  const std::size_t dashes = typed.starts_with("--") ? 2 : 1;
  std::vector<std::string> guesses = likely_meant(typed.substr(dashes), names);
  for (std::string& guess : guesses) guess.insert(0, "--");
  return fmt::format("`{0}` has no option {1}.{2}\nSee `{0} --help`.", full_name(command),
                     excerpt(typed), did_you_mean(guesses));
}

// After a parse: the complaint about the first argument left over, if it names no command or
// option.
std::optional<std::string> unknown_name(const CLI::App& command) {
  const std::vector<std::string> left = command.remaining();
  if (left.empty()) {
    const std::vector<CLI::App*> chosen = command.get_subcommands();
    return chosen.empty() ? std::nullopt : unknown_name(*chosen.front());
  }
  const std::string& first = left.front();
  if (first == "-" || first == "--") return std::nullopt;
  if (first.starts_with('-')) return no_such_option(command, first);
  if (subcommands_of(command).empty()) return std::nullopt;
  return no_such_command(command, first);
}

}  // namespace

tl::expected<bool, Failure> parse_arguments(CLI::App& root, std::vector<std::string> arguments) {
  try {
    root.parse(normalized(std::move(arguments)));
    hand_down_server(root, {});
    return true;
  } catch (const CLI::Success& success) {
    if (auto complaint = unknown_name(root)) return refused(std::move(*complaint));
    root.exit(success);
    return false;
  } catch (const CLI::ParseError& error) {
    return refused(unknown_name(root).value_or(printable(error.what()) +
                                               "\nAdd --help to see what can be given."));
  }
}

Outcome print_help(const CLI::App& root, std::span<const std::string> words) {
  const CLI::App* command = &root;
  for (const std::string& word : words) {
    const std::vector<const CLI::App*> inner = subcommands_of(*command);
    const auto found = std::ranges::find(inner, word, &CLI::App::get_name);
    if (found == inner.end()) return refused(no_such_command(*command, word));
    command = *found;
  }
  // App::help would describe the command that is running, which is `help`.
  std::string text =
      command->get_formatter()->make_help(command, full_name(*command), CLI::AppFormatMode::Normal);
  if (text.ends_with('\n')) text.pop_back();
  print_line(text);
  return {};
}

}  // namespace ladders
