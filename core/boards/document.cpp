// Reads a board in YAML, or in JSON, which is a kind of YAML.
#include <fmt/core.h>
#include <utf8.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <sstream>

#include "core/boards/draft.hpp"
#include "core/text.hpp"

namespace ladders {
namespace {

using Finding = std::optional<Problem>;

constexpr std::array<std::string_view, 7> board_keys{"name",
                                                     "description",
                                                     "snakes",
                                                     "ladders",
                                                     "chutes",
                                                     "extra_turn_squares",
                                                     "missed_turn_squares"};

// A board goes three deep. The slack lets a small mistake get a more exact message.
constexpr int max_depth = 8;

// Stops the parser at what would be slow to load, or silently left out.
class Guard : public YAML::EventHandler {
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
    if (documents_ > 1) throw YAML::ParserException(mark, "more follows the end of the board");
    if (++depth_ > max_depth) throw YAML::ParserException(mark, "it is nested too deeply");
  }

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

// yaml-cpp's own words do not name these causes, which cannot be seen in an editor.
std::string_view hint_for(std::string_view text) {
  if (text.find(":\u00a0") != text.npos)
    return " Put a plain space after a colon, not a no-break one.";
  const bool json = trimmed(text).starts_with('{');
  return !json && text.find("\n\t") != text.npos ? " Indent with spaces, not tabs." : "";
}

tl::expected<YAML::Node, Problem> parse(const std::string& text) {
  try {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    Guard guard;
    // After a stray comma, yaml-cpp finds empty documents for ever.
    for (int documents = 1; parser.HandleNextDocument(guard); ++documents) {
      if (documents > max_depth) throw YAML::ParserException({}, "there is a stray comma or ---");
    }
    return YAML::Load(text);
  } catch (const YAML::Exception& error) {
    // A bracket that is never closed is reported on the line after the last.
    const int lines = static_cast<int>(std::ranges::count(text, '\n'));
    return tl::unexpected(
        Problem{.message = fmt::format("This cannot be read as YAML or JSON: {}.{}",
                                       excerpt(error.msg, 80), hint_for(text)),
                .line = std::min(error.mark.line + 1, lines)});
  }
}

int line_of(const YAML::Node& node) { return node.Mark().line + 1; }

Problem fault(const YAML::Node& node, std::string message) {
  return {.message = std::move(message), .line = line_of(node)};
}

// So that "First Row", "first-row" and "firstRow" all match "first_row".
std::string squeezed(std::string_view key) {
  std::string letters = lower_case(key);
  std::erase_if(letters, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return letters;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t swapped = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({swapped, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

tl::expected<std::string_view, Problem> known_key(const YAML::Node& node) {
  std::vector<std::string_view> keys(board_keys.begin(), board_keys.end());
  keys.insert(keys.end(), setting_keys.begin(), setting_keys.end());
  const std::string shown = excerpt(node.Scalar());
  const std::string written = squeezed(shown);
  if (const auto key = std::ranges::find(keys, written, squeezed); key != keys.end()) return *key;
  const std::string_view nearest = std::ranges::min(
      keys, {}, [&](std::string_view key) { return edit_distance(written, squeezed(key)); });
  return tl::unexpected(
      fault(node, fmt::format("Unknown key \"{}\". Did you mean \"{}\"?", shown, nearest)));
}

Finding add_jump(BoardDraft& draft, JumpKind kind, std::string_view from, std::string_view to,
                 int line) {
  const auto start = read_square(from, line);
  if (!start) return start.error();
  if (to.empty()) {
    return Problem{
        .message = fmt::format("The jump from {} needs one square to end on.", number(*start)),
        .line = line};
  }
  const auto end = read_square(to, line);
  if (!end) return end.error();
  return draft.add_jump(kind, *start, *end, line);
}

Finding read_jump_map(BoardDraft& draft, JumpKind kind, const YAML::Node& map) {
  for (const auto& entry : map) {
    std::string_view from = entry.first.Scalar();
    std::string_view to = entry.second.Scalar();
    // To YAML, {16:6} is one key with no value.
    if (const auto colon = from.find(':'); entry.second.IsNull() && colon != std::string::npos) {
      to = from.substr(colon + 1);
      from = from.substr(0, colon);
    }
    if (Finding problem = add_jump(draft, kind, from, to, line_of(entry.first))) return problem;
  }
  return std::nullopt;
}

Finding read_jump_object(BoardDraft& draft, JumpKind kind, const YAML::Node& object) {
  const char* wanted = kind == JumpKind::snake ? "from and to, start and end, or head and tail"
                                               : "from and to, start and end, or bottom and top";
  std::optional<std::string> from;
  std::optional<std::string> to;
  for (const auto& entry : object) {
    const std::string& key = entry.first.Scalar();
    const std::optional<EndWord> end = end_word(lower_case(key));
    if (!end || end->kind.value_or(kind) != kind || (end->starts ? from : to)) {
      return fault(entry.first, fmt::format("The key \"{}\" does not belong here. Each of the {} "
                                            "has {}.",
                                            excerpt(key), key_of(kind), wanted));
    }
    (end->starts ? from : to) = entry.second.Scalar();
  }
  if (!from) return fault(object, fmt::format("Each of the {} needs {}.", key_of(kind), wanted));
  return add_jump(draft, kind, *from, to.value_or(""), line_of(object));
}

Finding read_jumps(BoardDraft& draft, JumpKind kind, const YAML::Node& jumps) {
  const auto misshapen = [&](const YAML::Node& node) {
    return fault(node, fmt::format("Each of the {} needs two squares, as in {}.", key_of(kind),
                                   kind == JumpKind::snake ? "{16: 6} or [[16, 6]]"
                                                           : "{1: 38} or [[1, 38]]"));
  };
  if (jumps.IsMap()) return read_jump_map(draft, kind, jumps);
  if (!jumps.IsSequence()) return misshapen(jumps);
  for (const auto& jump : jumps) {
    Finding problem;
    if (jump.IsSequence() && jump.size() == 2) {
      problem = add_jump(draft, kind, jump[0].Scalar(), jump[1].Scalar(), line_of(jump));
    } else if (!jump.IsMap()) {
      problem = misshapen(jump);
    } else if (jump.size() == 1 && whole_number(jump.begin()->first.Scalar())) {
      problem = read_jump_map(draft, kind, jump);
    } else {
      problem = read_jump_object(draft, kind, jump);
    }
    if (problem) return problem;
  }
  return std::nullopt;
}

Finding read_squares(BoardDraft& draft, std::string_view key, const YAML::Node& list,
                     std::set<Square>& into) {
  const auto add = [&](const YAML::Node& node) -> Finding {
    if (!node.IsScalar()) {
      return fault(node, fmt::format("{} must be a list of squares, such as [12, 33].", key));
    }
    const auto square = read_square(node.Scalar(), line_of(node));
    if (!square) return square.error();
    into.insert(*square);
    draft.mark(key, *square, line_of(node));
    return std::nullopt;
  };
  if (!list.IsSequence()) return add(list);
  for (const auto& node : list) {
    if (Finding problem = add(node)) return problem;
  }
  return std::nullopt;
}

Finding read_value(BoardDraft& draft, std::string_view key, const YAML::Node& value) {
  Board& board = draft.board;
  if (key == "snakes" || key == "chutes") return read_jumps(draft, JumpKind::snake, value);
  if (key == "ladders") return read_jumps(draft, JumpKind::ladder, value);
  if (key == "extra_turn_squares") return read_squares(draft, key, value, board.extra_turn_squares);
  if (key == "missed_turn_squares") {
    return read_squares(draft, key, value, board.missed_turn_squares);
  }
  if (!value.IsScalar()) return fault(value, fmt::format("{} takes one value, not a list.", key));
  if (key == "name" || key == "description") {
    if (!utf8::is_valid(value.Scalar())) {
      return fault(value, fmt::format("The {} is not in UTF-8. Save the file as UTF-8.", key));
    }
    (key == "name" ? board.name : board.description) = printable(value.Scalar());
    return std::nullopt;
  }
  const auto done = set(draft.settings, key, value.Scalar());
  if (!done) return fault(value, done.error().message);
  return std::nullopt;
}

}  // namespace

tl::expected<BoardDraft, Problem> read_document(const std::string& text) {
  const auto root = parse(with_halves_joined(text));
  if (!root) return tl::unexpected(root.error());
  if (root->IsNull()) return tl::unexpected(empty_file());
  if (!root->IsMap()) {
    return tl::unexpected(fault(*root,
                                "A board file holds keys such as \"snakes: {16: 6}\". For a table "
                                "of jumps, end the file's name in .csv, .tsv or .txt."));
  }
  BoardDraft draft;
  std::set<std::string_view> given;
  for (const auto& entry : *root) {
    const auto key = known_key(entry.first);
    if (!key) return tl::unexpected(key.error());
    if (!given.insert(*key).second) {
      return tl::unexpected(fault(entry.first, fmt::format("The key {} is given twice.", *key)));
    }
    if (entry.second.IsNull()) continue;
    draft.mark(*key, line_of(entry.first));
    if (Finding problem = read_value(draft, *key, entry.second)) return tl::unexpected(*problem);
  }
  return draft;
}

}  // namespace ladders
