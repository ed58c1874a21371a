// Reads a board in YAML, or in JSON, which is a kind of YAML.
#include <utf8.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>
#include <utility>

#include "core/boards/parsed_board.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

using Finding = std::optional<Problem>;
// Absent where snakes and ladders are listed together.
using Kind = std::optional<JumpKind>;

constexpr std::array<std::string_view, 8> board_keys{"name",
                                                     "description",
                                                     "snakes",
                                                     "ladders",
                                                     "chutes",
                                                     "jumps",
                                                     "extra_turn_squares",
                                                     "missed_turn_squares"};

// A fault that is found here, and not by yaml-cpp.
struct Unloadable : YAML::ParserException {
  Unloadable(const YAML::Mark& at, Reason<0> named) : ParserException(at, ""), reason(named) {}
  Reason<0> reason;
};

// Stops the parser at what would be slow to load, or silently left out.
class NestingGuard : public YAML::EventHandler {
public:
  void OnDocumentStart(const YAML::Mark&) override { ++documents_; }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark&, YAML::anchor_t) override {}
  void OnAlias(const YAML::Mark&, YAML::anchor_t) override {}
  void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                const std::string&) override {
    enter(mark);
    --depth_;
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                       YAML::EmitterStyle::value) override {
    enter(mark);
  }
  void OnSequenceEnd() override { --depth_; }
  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t,
                  YAML::EmitterStyle::value) override {
    enter(mark);
  }
  void OnMapEnd() override { --depth_; }

private:
  void enter(const YAML::Mark& mark) {
    if (documents_ > 1) throw Unloadable(mark, "yaml_more_follows");
    if (++depth_ > limits::yaml_depth) throw Unloadable(mark, "yaml_too_deep");
  }

  // How many documents have begun, and how many nodes are open.
  int documents_ = 0;
  int depth_ = 0;
};

// The UTF-16 unit in an escape such as \ud83d at the start of `text`, or 0.
char16_t escaped_unit(std::string_view text) {
  std::uint16_t unit = 0;
  if (text.size() < 6 || !text.starts_with("\\u")) return 0;
  const std::string_view digits = text.substr(2, 4);
  return std::from_chars(digits.begin(), digits.end(), unit, 16).ptr == digits.end() ? unit : 0;
}

// JSON escapes an emoji as two halves, which yaml-cpp refuses.
std::string with_halves_joined(std::string_view text) {
  std::string joined;
  while (!text.empty()) {
    const char16_t high = escaped_unit(text);
    const char16_t low = high == 0 ? 0 : escaped_unit(text.substr(6));
    if ((high & 0xfc00) == 0xd800 && (low & 0xfc00) == 0xdc00) {
      joined += utf8::utf16to8(std::u16string{high, low});
      text.remove_prefix(12);
    } else {
      const std::size_t length = text.starts_with("\\\\") ? 2 : 1;
      joined += text.substr(0, length);
      text.remove_prefix(length);
    }
  }
  return joined;
}

Problem unloadable(std::string_view text, const YAML::Mark& mark, Sentence why) {
  // yaml-cpp's own words do not name these causes, which cannot be seen in an editor.
  if (text.find(":\u00a0") != text.npos) {
    why = {"yaml_no_break_space", why.message};
  } else if (!trimmed(text).starts_with('{') && text.find("\n\t") != text.npos) {
    why = {"yaml_tabs", why.message};
  }
  // A bracket that is never closed is reported on the line after the last.
  const int lines = static_cast<int>(std::ranges::count(text, '\n'));
  return {.why = std::move(why), .line = std::min(mark.line + 1, lines)};
}

tl::expected<YAML::Node, Problem> parse(const std::string& text) {
  try {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    NestingGuard guard;
    // After a stray comma, yaml-cpp finds empty documents for ever.
    for (int documents = 1; parser.HandleNextDocument(guard); ++documents) {
      if (documents > limits::yaml_documents) throw Unloadable({}, "yaml_stray_comma");
    }
    return YAML::Load(text);
  } catch (const Unloadable& error) {
    return tl::unexpected(unloadable(text, error.mark, {error.reason}));
  } catch (const YAML::Exception& error) {
    return tl::unexpected(
        unloadable(text, error.mark, {"yaml_unreadable", excerpt(error.msg, 80)}));
  }
}

int line_of(const YAML::Node& node) { return node.Mark().line + 1; }

Problem fault(const YAML::Node& node, Sentence why) {
  return {.why = std::move(why), .line = line_of(node)};
}

// So that "First Row", "first-row" and "firstRow" all match "first_row".
std::string squeezed(std::string_view key) {
  std::string letters = lower_case(key);
  std::erase_if(letters, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return letters;
}

tl::expected<std::string_view, Problem> known_key(const YAML::Node& node) {
  std::vector<std::string_view> keys(board_keys.begin(), board_keys.end());
  std::ranges::copy(setting_keys(), std::back_inserter(keys));
  const std::string shown = excerpt(node.Scalar());
  const std::string written = squeezed(shown);
  if (written == "width") return "columns";
  if (written == "height") return "rows";
  if (const auto key = std::ranges::find(keys, written, squeezed); key != keys.end()) return *key;
  const std::string_view nearest = std::ranges::min(
      keys, {}, [&](std::string_view key) { return edit_distance(written, squeezed(key)); });
  return tl::unexpected(is_near(written, squeezed(nearest))
                            ? fault(node, {"misspelt_key", shown, nearest})
                            : fault(node, {"unknown_key", shown}));
}

Finding add_jump(ParsedBoard& parsed, Kind kind, std::string_view from, std::string_view to,
                 int line) {
  const auto start = read_square(from, line);
  if (!start) return start.error();
  if (to.empty()) {
    return Problem{.why = {"jump_needs_end", number(*start)}, .line = line};
  }
  const auto end = read_square(to, line);
  if (!end) return end.error();
  return parsed.add_jump(kind, *start, *end, line);
}

Finding read_jump_map(ParsedBoard& parsed, Kind kind, const YAML::Node& map) {
  for (const auto& entry : map) {
    std::string_view from = entry.first.Scalar();
    std::string_view to = entry.second.Scalar();
    // To YAML, {16:6} is one key with no value.
    if (const auto colon = from.find(':'); entry.second.IsNull() && colon != std::string::npos) {
      to = from.substr(colon + 1);
      from = from.substr(0, colon);
    }
    if (Finding problem = add_jump(parsed, kind, from, to, line_of(entry.first))) return problem;
  }
  return std::nullopt;
}

const char* plural(Kind kind) { return kind ? key_of(*kind) : "jumps"; }

Sentence ends_wanted(Kind kind) {
  if (!kind) return {"jump_needs_ends"};
  if (kind == JumpKind::snake) return {"snake_needs_ends"};
  return {"ladder_needs_ends"};
}

Sentence stray_key(Kind kind, const std::string& key) {
  if (!kind) return {"stray_key_in_jump", key};
  if (kind == JumpKind::snake) return {"stray_key_in_snake", key};
  return {"stray_key_in_ladder", key};
}

Finding read_jump_object(ParsedBoard& parsed, Kind kind, const YAML::Node& object) {
  std::optional<std::string> from;
  std::optional<std::string> to;
  bool typed = false;
  for (const auto& entry : object) {
    const std::string key = lower_case(entry.first.Scalar());
    if (is_among(key, {"type", "kind"}) && !std::exchange(typed, true)) {
      const Kind named = kind_named(lower_case(trimmed(entry.second.Scalar())));
      if (!named || kind.value_or(*named) != named) {
        return fault(entry.first,
                     {"jump_of_other_kind", key, excerpt(entry.second.Scalar()), plural(kind)});
      }
      kind = named;
      continue;
    }
    const std::optional<EndWord> end = end_word(key);
    if (!end || (kind && end->kind && end->kind != kind) || (end->starts ? from : to)) {
      return fault(entry.first, stray_key(kind, excerpt(entry.first.Scalar())));
    }
    if (end->kind) kind = end->kind;
    (end->starts ? from : to) = entry.second.Scalar();
  }
  if (!from) return fault(object, ends_wanted(kind));
  return add_jump(parsed, kind, *from, to.value_or(""), line_of(object));
}

Finding read_jumps(ParsedBoard& parsed, Kind kind, const YAML::Node& jumps) {
  const auto misshapen = [&](const YAML::Node& node) {
    return kind == JumpKind::snake ? fault(node, {"snake_not_a_pair"})
                                   : fault(node, {"jump_not_a_pair", plural(kind)});
  };
  if (jumps.IsMap()) return read_jump_map(parsed, kind, jumps);
  if (!jumps.IsSequence()) return misshapen(jumps);
  for (const auto& jump : jumps) {
    Finding problem;
    if (jump.IsSequence() && jump.size() == 2) {
      problem = add_jump(parsed, kind, jump[0].Scalar(), jump[1].Scalar(), line_of(jump));
    } else if (!jump.IsMap()) {
      problem = misshapen(jump);
    } else if (jump.size() == 1 && whole_number(jump.begin()->first.Scalar())) {
      problem = read_jump_map(parsed, kind, jump);
    } else {
      problem = read_jump_object(parsed, kind, jump);
    }
    if (problem) return problem;
  }
  return std::nullopt;
}

Finding read_squares(ParsedBoard& parsed, std::string_view key, const YAML::Node& list,
                     std::set<Square>& into) {
  const auto add = [&](const YAML::Node& node) -> Finding {
    if (!node.IsScalar()) {
      return fault(node, {"key_takes_squares", key});
    }
    const auto square = read_square(node.Scalar(), line_of(node));
    if (!square) return square.error();
    into.insert(*square);
    parsed.mark(key, *square, line_of(node));
    return std::nullopt;
  };
  if (!list.IsSequence()) return add(list);
  for (const auto& node : list) {
    if (Finding problem = add(node)) return problem;
  }
  return std::nullopt;
}

Finding read_value(ParsedBoard& parsed, std::string_view key, const YAML::Node& value) {
  Board& board = parsed.board;
  if (key == "snakes" || key == "chutes") return read_jumps(parsed, JumpKind::snake, value);
  if (key == "ladders") return read_jumps(parsed, JumpKind::ladder, value);
  if (key == "jumps") return read_jumps(parsed, std::nullopt, value);
  if (key == "extra_turn_squares")
    return read_squares(parsed, key, value, board.extra_turn_squares);
  if (key == "missed_turn_squares") {
    return read_squares(parsed, key, value, board.missed_turn_squares);
  }
  if (key == "dice" && !value.IsScalar()) {
    return fault(value, {"dice_not_one_value"});
  }
  if (!value.IsScalar()) return fault(value, {"key_takes_one_value", key});
  if (key == "name" || key == "description") {
    if (!utf8::is_valid(value.Scalar())) {
      return fault(value, {"key_not_utf8", key});
    }
    (key == "name" ? board.name : board.description) = printable(value.Scalar());
    return std::nullopt;
  }
  const auto done = set(parsed.settings, key, value.Scalar());
  if (!done) return fault(value, done.error().why);
  return std::nullopt;
}

bool starts_with_digit(const YAML::Node& node) {
  return !node.Scalar().empty() && node.Scalar()[0] >= '0' && node.Scalar()[0] <= '9';
}

}  // namespace

tl::expected<ParsedBoard, Problem> read_document(const std::string& text) {
  const auto root = parse(with_halves_joined(text));
  if (!root) return tl::unexpected(root.error());
  if (root->IsNull() || (root->IsSequence() && root->size() == 0))
    return tl::unexpected(empty_file());
  ParsedBoard parsed;
  if (root->IsSequence() || (root->size() > 0 && starts_with_digit(root->begin()->first))) {
    parsed.jumps_only = true;
    if (Finding problem = read_jumps(parsed, std::nullopt, *root)) return tl::unexpected(*problem);
    return parsed;
  }
  if (!root->IsMap()) {
    return tl::unexpected(fault(*root, {"not_a_board"}));
  }
  std::set<std::string_view> given;
  for (const auto& entry : *root) {
    const auto key = known_key(entry.first);
    if (!key) return tl::unexpected(key.error());
    if (!given.insert(*key).second) {
      return tl::unexpected(fault(entry.first, {"key_twice", *key}));
    }
    if (entry.second.IsNull()) continue;
    parsed.mark(*key, line_of(entry.first));
    if (Finding problem = read_value(parsed, *key, entry.second)) return tl::unexpected(*problem);
  }
  return parsed;
}

}  // namespace ladders
