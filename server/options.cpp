#include "server/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <limits>

#include "core/text.hpp"

namespace ladders {
namespace {

using std::chrono::milliseconds;

constexpr double day_seconds = 86'400;
constexpr double century_seconds = 36'500 * day_seconds;

constexpr const char* examples = R"(Examples:
  ladders-server                  Play on this machine, at http://127.0.0.1:8080
  ladders-server --lan            Play from phones on the same network
  ladders-server --public-url https://play.example.org --trusted-proxy 127.0.0.1
                                  Behind a proxy that ends TLS
  ladders-server --database postgresql://ladders@db.example.org/ladders
                                  One of several nodes

Each option can also come from the environment: --port is LADDERS_PORT, and so on.
)";

CLI::Validator rule(bool (*holds)(const std::string&), const std::string& wanted) {
  const auto complaint = [=](const std::string& text) {
    return holds(text) ? "" : fmt::format("'{}' is not {}", text, wanted);
  };
  return {complaint, ""};
}

CLI::Validator between(double least, double most, bool whole) {
  const auto complaint = [=](const std::string& text) {
    double value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, std::chars_format::fixed);
    const bool fits = error == std::errc{} && stop == end && value >= least && value <= most &&
                      (!whole || text.find('.') == std::string::npos);
    return fits ? ""
                : fmt::format("'{}' is not a {}number from {} to {}", text, whole ? "whole " : "",
                              least, most);
  };
  return {complaint, ""};
}

// Where a URL's path begins.
std::size_t origin_end(const std::string& url) { return url.find('/', url.find("://") + 3); }

std::string without_last_slashes(const std::string& url) {
  return url.substr(0, url.find_last_not_of('/') + 1);
}

bool is_url(const std::string& text) {
  const std::string url = lower_case(without_last_slashes(text));
  return (url.starts_with("http://") || url.starts_with("https://")) && printable(url) == url &&
         url.find_first_of(" ?#") == std::string::npos;
}

// Of ASCII letters, digits and those marks.
bool consists_of(const std::string& text, std::string_view marks) {
  return std::ranges::all_of(text, [&](unsigned char c) {
    return std::isalnum(c) != 0 || marks.find(static_cast<char>(c)) != std::string_view::npos;
  });
}

bool is_origin(const std::string& text) {
  return is_url(text) && origin_end(without_last_slashes(text)) == std::string::npos;
}

// It goes into a Content-Security-Policy, where other characters have meanings.
bool is_embedder(const std::string& text) {
  return is_origin(text) && consists_of(text, "-.:/*[]");
}

std::string path_of(const std::string& url) {
  const std::string whole = without_last_slashes(url);
  return whole.substr(std::min(origin_end(whole), whole.size()));
}

// A browser must send the path as it is written, and it goes into the page unescaped.
bool has_plain_path(const std::string& url) {
  const std::string path = path_of(url) + '/';
  const auto has = [&](const char* part) { return path.find(part) != std::string::npos; };
  return consists_of(path, "-._~%/") && !has("//") && !has("/./") && !has("/../");
}

// Or there would be no telling whether a proxy has stripped the path.
bool has_free_path(const std::string& url) {
  constexpr std::array routes{"/api/",     "/assets/", "/editor/", "/g/", "/healthz/",
                              "/metrics/", "/r/",      "/w/",      "/ws/"};
  const std::string path = path_of(url) + '/';
  return std::ranges::none_of(routes, [&](const char* route) { return path.starts_with(route); });
}

// Unlike the other checks, it does not repeat the value.
std::string check_admin_token(const std::string& token) {
  const bool fits = token.size() >= limits::min_token_bytes &&
                    token.size() <= limits::max_token_bytes && is_visible_ascii(token);
  return fits ? ""
              : fmt::format("it must be {} to {} random ASCII characters, without spaces",
                            limits::min_token_bytes, limits::max_token_bytes);
}

std::filesystem::path default_data() {
  const char* xdg = std::getenv("XDG_DATA_HOME");
  const char* home = std::getenv("HOME");
  if (xdg != nullptr && *xdg == '/') return std::filesystem::path(xdg) / "ladders";
  if (home != nullptr && *home != '\0') return std::filesystem::path(home) / ".local/share/ladders";
  throw CLI::ValidationError("--data", "needed, since HOME is not set");
}

void add_seconds(CLI::App& app, const char* name, milliseconds& value, double least, double most,
                 const char* help) {
  using Seconds = std::chrono::duration<double>;
  const auto set = [&value](double seconds) {
    value = std::chrono::round<milliseconds>(Seconds{seconds});
  };
  app.add_option_function<double>(name, set, help)
      ->type_name("SECONDS")
      ->default_str(fmt::format("{}", Seconds{value}.count()))
      ->check(between(least, most, false));
}

// Read as a double, since CLI11 takes an integer with a leading zero for octal.
template <class Number>
CLI::Option* add_whole(CLI::App& app, const char* name, Number& value, double least, double most,
                       const char* help) {
  const auto set = [&value](double given) { value = Number(static_cast<std::int64_t>(given)); };
  return app.add_option_function<double>(name, set, help)->check(between(least, most, true));
}

CLI::Option* add_list(CLI::App& app, const char* name, std::vector<std::string>& values,
                      const char* help) {
  const auto trim = [](const std::string& each) { return std::string(trimmed(each)); };
  return app.add_option(name, values, help)->delimiter(',')->transform(trim);
}

void add_places(CLI::App& app, Options& options) {
  app.add_option("--host", options.host, "The address to listen on")
      ->type_name("HOST")
      ->capture_default_str();
  add_whole(app, "--port", options.port, 0, 65'535, "The port to listen on; 0 takes any free one")
      ->type_name("PORT")
      ->default_str(std::to_string(options.port));
  app.add_flag("--lan", options.lan, "Listen on every interface, and print a link and QR code");
  app.add_option("--public-url", options.public_url,
                 "Where players reach the server, behind a proxy")
      ->type_name("URL")
      ->check(rule(is_url, "a URL such as https://play.example.org"))
      ->check(rule(has_plain_path, "a URL with a plain path, such as /games/ladders"))
      ->check(rule(has_free_path, "a URL that can be used: its path is one of the server's own"));
  app.add_option("--data", options.data, "The journal's folder; default ~/.local/share/ladders")
      ->type_name("DIR");
  app.add_option("--database", options.database, "A PostgreSQL journal, in place of --data")
      ->type_name("URL");
}

void add_times(CLI::App& app, HubSettings& settings) {
  add_whole(app, "--bot-delay", settings.timings.bot_delay, 0, day_seconds * 1000,
            "How long a bot waits to roll")
      ->type_name("MS")
      ->default_str(std::to_string(settings.timings.bot_delay.count()));
  add_seconds(app, "--grace", settings.timings.grace, 0, century_seconds,
              "How long a dropped player is waited for before a bot rolls for them");
  add_seconds(app, "--stir-wait", settings.timings.stir_wait, 0.05, day_seconds,
              "How long a game's start waits for the players' contributions to the dice");
  add_seconds(app, "--heartbeat", settings.heartbeat, 0.05, day_seconds,
              "The pulse and ping interval; two silent ones end a connection");
  add_seconds(app, "--room-ttl", settings.retention.rooms, 0.1, century_seconds,
              "How long a room with nobody connected is kept");
  add_seconds(app, "--record-ttl", settings.retention.records, 0, century_seconds,
              "How long a finished game's record is kept");
}

void add_limits(CLI::App& app, Options& options, bool& unlimited) {
  add_whole(app, "--max-connections", options.policy.max_connections, 1, 1e9, "The most at once")
      ->type_name("N")
      ->default_str(std::to_string(options.policy.max_connections));
  add_whole(app, "--max-rooms", options.settings.max_rooms, 1, 1e9, "The most that are kept")
      ->type_name("N")
      ->default_str(std::to_string(options.settings.max_rooms));
  app.add_flag("--no-rate-limits", unlimited,
               "For load tests: lift the rate limits and the caps on connections and rooms");
  add_list(app, "--trusted-proxy", options.policy.trusted_proxies,
           "Believe X-Forwarded-For from these addresses or networks")
      ->type_name("ADDRESS")
      ->check(rule(is_network, "an address or a network, such as 127.0.0.1 or 10.0.0.0/8"));
  add_list(app, "--allow-origin", options.policy.allowed_origins,
           "Let only these sites' pages, and the server's own, play; default any")
      ->type_name("ORIGIN")
      ->check(rule(is_origin, "an origin such as https://play.example.org"));
}

void add_permissions(CLI::App& app, Options& options) {
  add_list(app, "--allow-embed", options.site.embedders,
           "Let these sites show the page in a frame; default none")
      ->type_name("ORIGIN")
      ->check(rule(is_embedder, "an origin such as https://school.example.org"));
  app.add_option("--admin-token", options.admin_token, "Let whoever has this use `ladders admin`")
      ->type_name("TOKEN")
      ->check(CLI::Validator(check_admin_token, ""));
}

// CLI11's own `envname` will not do: from 2.4 it passes over a value that fails its check.
void read_variable(CLI::Option& option) {
  std::string name = "LADDERS_" + boost::to_upper_copy(option.get_single_name());
  std::ranges::replace(name, '-', '_');
  const char* value = std::getenv(name.c_str());
  if (value == nullptr || *value == '\0') return;
  try {
    option.add_result(std::string(value));
    if (option.empty()) throw CLI::ValidationError(option.get_name(), "the list is empty");
    option.run_callback();
  } catch (const CLI::ParseError& error) {
    throw CLI::ValidationError(fmt::format("{} (set by {})", error.what(), name));
  }
}

}  // namespace

tl::expected<Options, int> read_options(int argc, char** argv) {
  Options options;
  bool unlimited = false;
  CLI::App app("Hosts realtime Snakes and Ladders, for browsers and terminals.", "ladders-server");
  app.footer(examples);
  add_places(app, options);
  add_times(app, options.settings);
  add_limits(app, options, unlimited);
  add_permissions(app, options);
  app.add_option("--log-level", options.log_level, "What to log on standard error")
      ->capture_default_str()
      ->check(CLI::IsMember({"debug", "info", "warn", "error"}));
  const auto settable = app.get_options([&](CLI::Option* it) { return it != app.get_help_ptr(); });
  for (CLI::Option* option : settable) {
    if (option->get_expected_max() == 1) option->take_last();
  }
  app.set_version_flag("--version", "ladders-server " LADDERS_VERSION);

  try {
    app.parse(argc, argv);
    for (CLI::Option* option : settable) {
      if (option->empty()) read_variable(*option);
    }
    if (options.data.empty() && options.database.empty()) options.data = default_data();
  } catch (const CLI::Success& asked) {
    return tl::unexpected(app.exit(asked));
  } catch (const CLI::ParseError& error) {
    fmt::print(stderr, "ladders-server: {}. See --help.\n", printable(error.what()));
    return tl::unexpected(2);
  }

  if (options.lan) options.host = "0.0.0.0";
  options.policy.limited = !unlimited;
  if (unlimited) options.settings.max_rooms = std::numeric_limits<std::size_t>::max();
  options.public_url = without_last_slashes(options.public_url);
  for (std::string& origin : options.policy.allowed_origins) origin = without_last_slashes(origin);
  for (std::string& origin : options.site.embedders) origin = without_last_slashes(origin);
  options.site.prefix = path_of(options.public_url);
  return options;
}

}  // namespace ladders
