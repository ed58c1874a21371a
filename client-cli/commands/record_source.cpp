#include "client-cli/commands/record_source.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "client-cli/commands/inputs.hpp"
#include "client-cli/commands/offline_record.hpp"
#include "client-cli/online/api.hpp"
#include "core/limits.hpp"
#include "core/record/verify.hpp"
#include "core/text.hpp"
#include "core/wire/json.hpp"

namespace ladders {
namespace {

constexpr std::size_t game_id_digits = 32;

// Unknown fields are ignored, so nearly any JSON object reads as an empty record.
bool holds_a_game(const v1::Record& record) {
  return !record.secret().empty() || !record.moves().empty() ||
         record.ending() != v1::ENDING_UNSPECIFIED;
}

std::string no_record(std::string_view source,
                      std::string_view why = "It has no moves, secret or ending.") {
  return fmt::format("{} is no game record. {}",
                     source == "-" ? "Standard input" : printable(source), why);
}

tl::expected<CheckedRecord, Failure> with_fault(v1::Record record, std::string_view id = {}) {
  if (const auto why = why_unsupported(record)) return refused("Unsupported. " + why->message);
  // A game with an id was played on a server, which must show its secret.
  const bool offline = id.empty() && is_offline(record);
  auto fault = offline ? offline_fault(record) : first_fault(record, id);
  return CheckedRecord{std::move(record), offline, std::move(fault)};
}

tl::expected<CheckedRecord, Failure> load_file(const std::string& path) {
  const auto bytes = read_file(path, limits::record_bytes + 1);
  if (!bytes) return tl::unexpected{bytes.error()};
  if (bytes->size() > limits::record_bytes) {
    return refused(fmt::format("{} is too large: the limit is {} MiB.", printable(path),
                               limits::record_bytes >> 20));
  }
  const std::string_view text =
      std::string_view{*bytes}.substr(bytes->starts_with("\xef\xbb\xbf") ? 3 : 0);
  v1::Record record;
  if (const auto read = from_json(text, record); !read) {
    return refused(no_record(path, read.error().message));
  }
  if (!holds_a_game(record)) return refused(no_record(path));
  return with_fault(std::move(record));
}

tl::expected<CheckedRecord, Failure> download(const Address& server, const std::string& path,
                                              std::string_view id = {}) {
  v1::Record record;
  if (const auto fetched = fetch(server, path, record); !fetched) return failed(fetched.error());
  if (!holds_a_game(record)) return failed(no_record(server.url() + path));
  return with_fault(std::move(record), id);
}

tl::expected<CheckedRecord, Failure> load_game(const std::string& id,
                                               const std::optional<std::string>& option) {
  return choose_server(option).and_then(
      [&](const Address& server) { return download(server, record_path(id), id); });
}

tl::expected<CheckedRecord, Failure> load_link(const RecordOptions& options) {
  const auto link = parse_link(options.source);
  if (!link) return refused(link.error());
  if (!link->room.empty()) {
    return refused(
        "That link invites to a room. A game's link, shown when it ends, has /g/ in it.");
  }
  if (link->game.empty()) return download(link->server, link->server.prefix.empty() ? "/" : "");
  if (options.server) return load_game(link->game, options.server);
  return download(link->server, record_path(link->game), link->game);
}

}  // namespace

tl::expected<CheckedRecord, Failure> load_record(const RecordOptions& options) {
  if (options.source.find("://") != std::string::npos) return load_link(options);
  const std::string id = lower_case(options.source);
  std::error_code unreadable;
  if (id.size() == game_id_digits &&
      id.find_first_not_of("0123456789abcdef") == std::string::npos &&
      !std::filesystem::exists(options.source, unreadable)) {
    return load_game(id, options.server);
  }
  return load_file(options.source);
}

}  // namespace ladders
