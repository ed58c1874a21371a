#include <fmt/format.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>
#include <unistd.h>

#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <cstdlib>

#include "core/text.hpp"
#include "server/hub/hub.hpp"
#include "server/journal/postgres/postgres.hpp"
#include "server/journal/sqlite/sqlite.hpp"
#include "server/lan.hpp"
#include "server/loop/event_loop.hpp"
#include "server/net/listener.hpp"
#include "server/options.hpp"
#include "server/system_environment.hpp"

// Settings for jemalloc, so that it keeps less freed memory for each thread.
extern "C" {
const char* malloc_conf = "narenas:1,tcache_max:1024";
}

namespace ladders {
namespace {

using boost::asio::ip::tcp;

void prepare_process(const Options& options) {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("ladders"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %l: %v");
  spdlog::set_level(spdlog::level::from_str(options.log_level));
#if GOOGLE_PROTOBUF_VERSION < 4022000
  // Or any client could fill the log, with strings that are not UTF-8.
  google::protobuf::SetLogHandler(nullptr);
#endif
  // Both are failed writes, which are dealt with where they happen.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);
}

std::string url_of(const tcp::endpoint& endpoint) {
  const std::string address = endpoint.address().to_string();
  return fmt::format("http://{}:{}", endpoint.address().is_v6() ? "[" + address + "]" : address,
                     endpoint.port());
}

std::string base_url(const Options& options, const tcp::endpoint& endpoint) {
  if (!options.public_url.empty()) return options.public_url;
  if (!endpoint.address().is_unspecified()) return url_of(endpoint);
  const std::optional<std::string> address = lan_address();
  if (!address) spdlog::warn("This machine is on no network, so links will work only on it.");
  return fmt::format("http://{}:{}", address.value_or("127.0.0.1"), endpoint.port());
}

void announce(const Options& options, const tcp::endpoint& endpoint) {
  fmt::print("Listening on {}\n", url_of(endpoint));
  if (options.lan) {
    const bool in_colour = ::isatty(STDOUT_FILENO) == 1 && std::getenv("NO_COLOR") == nullptr;
    const std::string& link = options.settings.base_url;
    fmt::print("On a phone on this network, open {} or scan:\n{}", link, qr_code(link, in_colour));
  }
  std::fflush(stdout);
}

void serve(Options& options) {
  boost::asio::io_context loop;
  boost::asio::signal_set signals(loop, SIGINT, SIGTERM);
  Listener listener(loop, options.host, options.port);
  options.settings.base_url = base_url(options, listener.endpoint());

  const Storage storage = options.database.empty() ? open_sqlite(loop, options.data)
                                                   : open_postgres(loop, options.database);
  spdlog::info("Games are stored in {}.",
               options.database.empty() ? printable(options.data.string()) : "PostgreSQL");
  Metrics metrics;
  OddsCache odds;
  SystemEnvironment environment(loop, metrics, odds);
  Hub hub(options.settings, environment, *storage.journal, metrics);
  environment.on_wake([&] { hub.wake(); });
  Admission admission(options.policy, environment);
  const auto now = [&] { return environment.now(); };
  Routes routes(loop, storage, metrics, odds, now, options.settings.base_url, options.site);
  Admin admin(loop, options.admin_token, hub, storage, routes.records(), now);
  Worker decoder(loop);
  const HttpContext context{hub,         admission,    routes,
                            admin,       options.site, metrics,
                            environment, decoder,      options.settings.heartbeat};
  listener.accept(context);

  signals.async_wait([&](boost::system::error_code /*error*/, int /*signal*/) {
    spdlog::info(storage.journal->healthy()
                     ? "Stopping. Games are stored, and go on when the server is back."
                     : "Stopping during an outage of the journal.");
    listener.stop();
    hub.stop();
    storage.archive->close();
  });
  announce(options, listener.endpoint());
  run_event_loop(loop);
}

int fail(const std::exception& error, int status) {
  fmt::print(stderr, "ladders-server: {}\n", printable(error.what()));
  return status;
}

}  // namespace
}  // namespace ladders

int main(int argc, char** argv) {
  auto options = ladders::read_options(argc, argv);
  if (!options) return options.error();
  try {
    ladders::prepare_process(*options);
    ladders::serve(*options);
    return 0;
  } catch (const ladders::JournalRefused& refused) {
    return ladders::fail(refused, 2);
  } catch (const std::exception& error) {
    return ladders::fail(error, 1);
  }
}
