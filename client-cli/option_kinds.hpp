// Kinds of option that CLI11 lacks, or reads in a way that would surprise.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>

#include "core/odds/bots.hpp"
#include "core/text.hpp"

namespace ladders {

// CLI11 would read 010 as octal, and -1 as a huge unsigned number.
template <class Number>
Number read_number(const std::string& option, std::string_view text, Number least, Number most) {
  text = trimmed(text);
  Number value{};
  const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || rest != text.data() + text.size() || value < least || value > most) {
    throw CLI::ValidationError{fmt::format("{} takes a whole number from {} to {}, not \"{}\".",
                                           option, least, most, excerpt(text))};
  }
  return value;
}

template <class Target, class Number>
CLI::Option* add_number(CLI::App& app, const std::string& name, Target& target, Number least,
                        Number most, const std::string& help) {
  const auto read = [=, &target](const std::string& text) {
    target = read_number(name, text, least, most);
  };
  return app.add_option_function<std::string>(name, read, help)->type_name("N");
}

template <class Target>
CLI::Option* add_numbers(CLI::App& app, const std::string& name, Target& target,
                         const std::string& help) {
  const auto read = [=, &target](std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream words{text};
    std::vector<int> numbers;
    for (std::string word; words >> word;) numbers.push_back(read_number(name, word, 0, 400));
    target = numbers;
  };
  return app.add_option_function<std::string>(name, read, help)->type_name("N,N,...");
}

inline CLI::Option* add_text(CLI::App& app, const std::string& name,
                             std::optional<std::string>& target, const std::string& help) {
  const auto read = [&target](const std::string& text) { target = text; };
  return app.add_option_function<std::string>(name, read, help);
}

inline BotLevel read_level(std::string_view text) {
  if (const std::optional<BotLevel> level = level_named(text)) return *level;
  throw CLI::ValidationError{
      fmt::format("--level is easy, normal or hard, not \"{}\".", excerpt(text))};
}

template <class Target>
CLI::Option* add_level(CLI::App& app, Target& target, const std::string& help) {
  const auto read = [&target](const std::string& text) { target = read_level(text); };
  return app.add_option_function<std::string>("--level", read, help)->type_name("LEVEL");
}

}  // namespace ladders
