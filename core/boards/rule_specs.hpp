// The rules that are chosen by a word. Board files, options, the schema's conversion, validation
// and the terminal's summary all follow this one list. The dice are two numbers, and stand apart.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/move.hpp"

namespace ladders {

// Reads and writes an enum or a bool in `Rules` as a number from 0.
struct RuleField {
  int (*get)(const Rules&);
  void (*set)(Rules&, int);
  // It is a bool.
  bool is_flag;
};

struct RuleValue {
  // As a board file or an option spells it.
  std::string_view word;
  // Its clause in a summary of the rules, if it has one. {top} is the top throw, such as "all 6s",
  // and {face} the top face.
  std::string_view summary{};
};

struct RuleSpec {
  // The key in a board file, the field in the schema's `Rules`, and with dashes the option.
  std::string_view key;
  RuleField field;
  // In the order of the enum, which the schema's repeats after its zero. For a flag, false first.
  std::vector<RuleValue> values;
  // What stands for the option's value in --help, and its help if a list of the words will not do.
  std::string_view placeholder{};
  std::string_view help{};
  // What a room or a record needs, if this rule has any value but its first.
  std::uint32_t revision = 1;

  const RuleValue& value_in(const Rules& rules) const { return values.at(field.get(rules)); }
  std::vector<std::string_view> words() const;
};

// In the order of board files, --help and summaries.
std::span<const RuleSpec> rule_specs();

// What this release understands. It rises with each new rule, and with any fix that would change
// how a recorded game plays: then the earlier revisions must still be played as they were.
inline constexpr std::uint32_t known_revision = 2;

// The least that a client, a node or a reader of records must understand of these rules.
std::uint32_t revision_of(const Rules& rules, Asked asked = Asked::never);

// Like "stay, bounce or win".
std::string one_of(std::span<const std::string_view> words);

}  // namespace ladders
