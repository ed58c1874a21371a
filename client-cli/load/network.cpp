#include "client-cli/load/network.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <csignal>
#include <deque>
#include <list>
#include <utility>

#include "core/limits.hpp"

namespace ladders::load {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;

// The concrete executor spares each operation a type-erased one.
using TcpSocket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;

// Beast allocates this much for each socket, to mask what it sends. Every request is smaller.
constexpr std::size_t mask_buffer_bytes = 128;
// The standard streams, the event loop's own files and the resolver's.
constexpr std::size_t other_files = 32;

struct Server {
  Address address;
  tcp::resolver::results_type endpoints;
};

// A server's frames have no mask (RFC 6455, section 5.2).
std::size_t framed(std::size_t payload) {
  return payload + (payload < 126 ? 2 : payload < 65536 ? 4 : 10);
}

class BeastSocket final : public Socket, public std::enable_shared_from_this<BeastSocket> {
public:
  BeastSocket(asio::io_context& io, const Server& server, Listener& listener)
      : stream_(io.get_executor()), server_(server), listener_(&listener) {
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.secure_prng(false);
    stream_.write_buffer_bytes(mask_buffer_bytes);
    stream_.read_message_max(limits::server_message_bytes);
    stream_.control_callback([this](websocket::frame_type, boost::beast::string_view payload) {
      if (listener_) listener_->on_ping(framed(payload.size()));
    });
  }

  void connect(std::string path) {
    asio::async_connect(
        stream_.next_layer(), server_.endpoints,
        [self = shared_from_this(), path = std::move(path)](
            error_code error, const tcp::endpoint&) { self->upgrade(error, path); });
  }

  void send(std::string payload) override {
    outbox_.push_back(std::move(payload));
    if (outbox_.size() == 1) write();
  }

  void drop() override {
    listener_ = nullptr;
    error_code ignored;
    stream_.next_layer().close(ignored);
  }

private:
  void upgrade(error_code error, const std::string& path) {
    if (error == boost::system::errc::address_not_available) {
      return lose("This machine has no free port left to connect from.", false);
    }
    if (!error) stream_.next_layer().set_option(tcp::no_delay(true), error);
    // Closing with a reset frees the local port at once, where a FIN would hold it for a minute.
    if (!error) stream_.next_layer().set_option(tcp::socket::linger(true, 0), error);
    if (error) {
      return lose(fmt::format("Cannot reach {}: {}.", server_.address.url(), error.message()),
                  false);
    }
    auto response = std::make_shared<websocket::response_type>();
    stream_.async_handshake(*response, server_.address.authority(), path,
                            [self = shared_from_this(), response](error_code failure) {
                              self->opened(failure, response->result_int());
                            });
  }

  void opened(error_code error, unsigned status) {
    if (error == websocket::error::upgrade_declined) {
      const auto known = http::int_to_status(status);
      return lose(
          fmt::format("{} refused a WebSocket with status {}.", server_.address.url(), status),
          known == http::status::too_many_requests || known == http::status::service_unavailable);
    }
    if (error) {
      return lose(
          fmt::format("{} opened no WebSocket: {}.", server_.address.url(), error.message()), true);
    }
    if (listener_) listener_->on_open();
    read();
  }

  void read() {
    if (!listener_) return;
    stream_.async_read(inbox_, [self = shared_from_this()](error_code error, std::size_t size) {
      if (error) return self->broke(error);
      if (!self->listener_) return;
      self->listener_->on_message({static_cast<const char*>(self->inbox_.data().data()), size},
                                  framed(size));
      self->inbox_.clear();
      self->read();
    });
  }

  void write() {
    stream_.async_write(asio::buffer(outbox_.front()),
                        [self = shared_from_this()](error_code error, std::size_t) {
                          if (error) return;  // The read fails too, after any messages in transit.
                          self->outbox_.pop_front();
                          if (!self->outbox_.empty()) self->write();
                        });
  }

  void broke(error_code error) {
    if (const auto code = stream_.reason().code; code != websocket::close_code::none) {
      return lose(fmt::format("{} closed a connection with code {}.", server_.address.url(), code),
                  code == websocket::policy_error || code == websocket::try_again_later);
    }
    lose(fmt::format("Lost a connection to {}: {}.", server_.address.url(), error.message()),
         false);
  }

  void lose(const std::string& reason, bool limited) {
    Listener* const listener = listener_;
    drop();
    if (listener) listener->on_lost(reason, limited);
  }

  websocket::stream<TcpSocket, /*deflateSupported=*/false> stream_;
  const Server& server_;
  // Null once the socket has been dropped.
  Listener* listener_;
  // The message being read.
  boost::beast::flat_buffer inbox_;
  // Messages to send. The first is being written.
  std::list<std::string> outbox_;
};

class BeastFetcher final : public Fetcher, public std::enable_shared_from_this<BeastFetcher> {
public:
  BeastFetcher(asio::io_context& io, const Server& server, OnFetched on_fetched)
      : socket_(io.get_executor()), server_(server), on_fetched_(std::move(on_fetched)) {}

  void get(std::string route) override {
    auto& request = requests_.emplace_back(http::verb::get, server_.address.prefix + route, 11);
    request.set(http::field::host, server_.address.authority());
    request.set(http::field::accept_encoding, "gzip");
    if (requests_.size() == 1) begin();
  }

  void drop() override {
    on_fetched_ = nullptr;
    close();
  }

private:
  void begin() {
    is_fresh_ = !socket_.is_open();
    if (!is_fresh_) return exchange();
    asio::async_connect(socket_, server_.endpoints,
                        [self = shared_from_this()](error_code error, const tcp::endpoint&) {
                          error ? self->end(error) : self->exchange();
                        });
  }

  void exchange() {
    const auto read = [self = shared_from_this()](error_code error, std::size_t) {
      if (error) return self->end(error);
      http::async_read(self->socket_, self->inbox_, self->response_,
                       [self](error_code failure, std::size_t) { self->end(failure); });
    };
    http::async_write(socket_, requests_.front(), read);
  }

  void end(error_code error) {
    if (!on_fetched_) return;
    const unsigned status = error ? 0 : response_.result_int();
    response_ = {};
    inbox_ = {};
    if (error) close();
    // The server closes a connection that has long been idle.
    if (error && !is_fresh_) return begin();
    requests_.pop_front();
    if (!requests_.empty()) begin();
    // A copy, since it may drop this fetcher.
    OnFetched{on_fetched_}(status);
  }

  void close() {
    error_code ignored;
    socket_.close(ignored);
  }

  TcpSocket socket_;
  const Server& server_;
  // Null once it has been dropped.
  OnFetched on_fetched_;
  // The first is under way, on a connection that was or was not made for it.
  std::list<http::request<http::empty_body>> requests_;
  bool is_fresh_ = true;
  boost::beast::flat_buffer inbox_;
  http::response<http::string_body> response_;
};

}  // namespace

struct Network::Loop {
  std::deque<Server> servers;
  asio::io_context io{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  asio::steady_timer timer{io};
  asio::signal_set signals{io};
  bool interrupted = false;

  void keep_ticking(const std::function<std::optional<Time>()>& tick) {
    const std::optional<Time> next = tick();
    if (!next) return io.stop();
    timer.expires_at(*next);
    timer.async_wait([this, &tick](error_code) { keep_ticking(tick); });
  }
};

Network::Network() : loop_(std::make_unique<Loop>()) {}
Network::~Network() = default;

tl::expected<void, std::string> Network::add_server(const Address& address) {
  error_code error;
  auto endpoints =
      tcp::resolver(loop_->io).resolve(address.host, std::to_string(address.port), error);
  if (error) {
    return tl::unexpected(fmt::format("Cannot find {}: {}.", address.host, error.message()));
  }
  loop_->servers.push_back({address, std::move(endpoints)});
  return {};
}

std::shared_ptr<Socket> Network::open(std::size_t server, std::string_view route,
                                      Listener& listener) {
  const Server& chosen = loop_->servers[server];
  auto socket = std::make_shared<BeastSocket>(loop_->io, chosen, listener);
  socket->connect(chosen.address.prefix + std::string(route));
  return socket;
}

std::shared_ptr<Fetcher> Network::fetcher(std::size_t server, OnFetched on_fetched) {
  return std::make_shared<BeastFetcher>(loop_->io, loop_->servers[server], std::move(on_fetched));
}

void Network::run(const std::function<std::optional<Time>()>& tick) {
  loop_->signals.add(SIGINT);
  loop_->signals.add(SIGTERM);
  loop_->signals.async_wait([loop = loop_.get()](error_code, int) {
    loop->interrupted = true;
    loop->signals.clear();  // A second signal ends the program outright.
  });
  loop_->keep_ticking(tick);
  loop_->io.run();
}

bool Network::interrupted() const { return loop_->interrupted; }

std::size_t raise_socket_limit() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{files.rlim_max, files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  return files.rlim_cur > other_files ? files.rlim_cur - other_files : 0;
}

}  // namespace ladders::load
