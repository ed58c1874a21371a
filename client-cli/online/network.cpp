#include "client-cli/online/network.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <deque>

#include "client-cli/online/trouble.hpp"
#include "core/limits.hpp"

namespace ladders {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using boost::system::error_code;
using std::chrono::steady_clock;
using Secure = asio::ssl::stream<tcp::socket>;

// A flood of messages must not keep the keyboard waiting.
constexpr int max_handlers_at_once = 256;
// Beast reads no more at a time than its buffer has room for.
constexpr std::size_t download_buffer_bytes = 64 * limits::kib;

asio::ssl::context& trusted() {
  static asio::ssl::context context = [] {
    asio::ssl::context made{asio::ssl::context::tls_client};
    made.set_default_verify_paths();
    made.set_verify_mode(asio::ssl::verify_peer);
    return made;
  }();
  return context;
}

awaitable<void> dial(tcp::socket& socket, const Address& server) {
  tcp::resolver resolver{socket.get_executor()};
  const std::string port = std::to_string(server.port);
  const auto endpoints = co_await resolver.async_resolve(server.host, port, use_awaitable);
  co_await asio::async_connect(socket, endpoints, use_awaitable);
  socket.set_option(tcp::no_delay{true});
}

awaitable<void> greet(Secure& stream, const Address& server) {
  error_code is_name;
  asio::ip::make_address(server.host, is_name);
  if (is_name) SSL_set_tlsext_host_name(stream.native_handle(), server.host.c_str());
  stream.set_verify_callback(asio::ssl::host_name_verification{server.host});
  co_await stream.async_handshake(asio::ssl::stream_base::client, use_awaitable);
}

template <class Stream>
awaitable<void> reach(Stream& stream, const Address& server, bool& answered) {
  co_await dial(beast::get_lowest_layer(stream), server);
  answered = true;
  if constexpr (std::is_same_v<Stream, Secure>) co_await greet(stream, server);
}

struct Progress {
  bool answered = false;
  // When to give up, unless more has come by then.
  steady_clock::time_point deadline = steady_clock::now() + limits::server_connection;
};

template <class Stream>
awaitable<Response> ask(Stream stream, const Address& server, const HttpCall& call,
                        Progress& progress) {
  co_await reach(stream, server, progress.answered);
  http::request<http::empty_body> request{http::string_to_verb(call.method),
                                          server.prefix + call.path, 11};
  request.set(http::field::host, server.authority());
  if (!call.bearer_token.empty()) {
    request.set(http::field::authorization, "Bearer " + call.bearer_token);
  }
  co_await http::async_write(stream, request, use_awaitable);
  beast::flat_buffer buffer{download_buffer_bytes};
  buffer.reserve(download_buffer_bytes);
  http::response_parser<http::string_body> parser;
  parser.body_limit(limits::record_bytes);
  while (!parser.is_done()) {
    progress.deadline = steady_clock::now() + limits::server_response;
    const std::size_t due = parser.get().body().size() + limits::server_progress_bytes;
    while (!parser.is_done() && parser.get().body().size() < due) {
      co_await http::async_read_some(stream, buffer, parser, use_awaitable);
    }
  }
  Response response{parser.get().result_int(), std::move(parser.get().body())};
  co_return response;
}

}  // namespace

struct Network::Loop {
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> busy{io.get_executor()};
};

Network::Network() : loop_{std::make_unique<Loop>()} {}
Network::~Network() = default;

void Network::wait(std::chrono::milliseconds longest) {
  loop_->io.run_one_for(longest);
  for (int run = 0; run < max_handlers_at_once && loop_->io.poll_one() > 0;) ++run;
}

struct Socket::Channel : std::enable_shared_from_this<Channel> {
  virtual ~Channel() = default;
  virtual void open() = 0;
  virtual void flush() = 0;
  virtual void end(std::string why) = 0;

  // Messages received and not yet taken, and those not yet written.
  std::deque<std::string> inbox;
  std::deque<std::string> outbox;
  // The handshake has succeeded.
  bool opened = false;
  // Why the socket ended, once it has.
  std::optional<std::string> ending;
};

namespace {

template <class Stream>
class ChannelOver final : public Socket::Channel {
public:
  ChannelOver(Stream stream, Address server)
      : socket_{std::move(stream)}, server_{std::move(server)} {}

  void open() override {
    auto ended = [this, alive = shared_from_this()](const std::exception_ptr& thrown) {
      if (!thrown) return;
      const Stage stage = opened ? Stage::open : answered_ ? Stage::asking : Stage::dialling;
      end(tell_failure(server_, stage, thrown));
    };
    asio::co_spawn(socket_.get_executor(), listen(), std::move(ended));
  }

  void flush() override {
    if (!opened || ending || writing_ || outbox.empty()) return;
    writing_ = true;
    // A failed write needs no handling here: the read fails too, after any messages still on their
    // way.
    socket_.async_write(asio::buffer(outbox.front()),
                        [this, alive = shared_from_this()](error_code error, std::size_t) {
                          if (error) return;
                          writing_ = false;
                          outbox.pop_front();
                          flush();
                        });
  }

  void end(std::string why) override {
    if (!ending) ending = std::move(why);
    beast::close_socket(beast::get_lowest_layer(socket_));
  }

private:
  awaitable<void> listen() {
    co_await reach(socket_.next_layer(), server_, answered_);
    if (ending) co_return;

    const std::string host = server_.authority();
    const std::string path = server_.prefix + "/ws";
    beast::websocket::response_type response;
    error_code error;
    auto noting_error = asio::redirect_error(use_awaitable, error);
    co_await socket_.async_handshake(response, host, path, noting_error);
    if (error == beast::websocket::error::upgrade_declined) {
      end(tell_refusal(server_.url(), response.result_int(), response.body()));
      co_return;
    }
    if (error) throw boost::system::system_error{error};

    socket_.binary(true);
    socket_.read_message_max(limits::server_message_bytes);
    opened = true;
    flush();
    for (beast::flat_buffer buffer;; buffer.clear()) {
      co_await socket_.async_read(buffer, use_awaitable);
      inbox.push_back(beast::buffers_to_string(buffer.data()));
    }
  }

  beast::websocket::stream<Stream, false> socket_;
  Address server_;
  bool answered_ = false;
  bool writing_ = false;
};

}  // namespace

Socket::Socket(Network& network, const Address& server) {
  asio::io_context& io = network.loop_->io;
  if (server.secure) {
    channel_ = std::make_shared<ChannelOver<Secure>>(Secure{io, trusted()}, server);
  } else {
    channel_ = std::make_shared<ChannelOver<tcp::socket>>(tcp::socket{io}, server);
  }
  channel_->open();
}

Socket::~Socket() { channel_->end({}); }

void Socket::send(std::string message) {
  channel_->outbox.push_back(std::move(message));
  channel_->flush();
}

std::optional<std::string> Socket::receive() {
  if (channel_->inbox.empty()) return std::nullopt;
  std::string message = std::move(channel_->inbox.front());
  channel_->inbox.pop_front();
  return message;
}

bool Socket::has_opened() const { return channel_->opened; }
const std::optional<std::string>& Socket::ending() const { return channel_->ending; }

tl::expected<Response, std::string> http_call(const Address& server, const HttpCall& call) {
  Progress progress;
  std::optional<Response> response;
  auto failure = std::make_exception_ptr(boost::system::system_error{asio::error::timed_out});
  asio::io_context io{1};
  asio::co_spawn(io,
                 server.secure ? ask(Secure{io, trusted()}, server, call, progress)
                               : ask(tcp::socket{io}, server, call, progress),
                 [&](const std::exception_ptr& thrown, Response whole) {
                   failure = thrown;
                   if (!thrown) response = std::move(whole);
                 });
  while (!io.stopped() && steady_clock::now() < progress.deadline) io.run_until(progress.deadline);
  if (response) return std::move(*response);
  const Stage stage = progress.answered ? Stage::asking : Stage::dialling;
  return tl::unexpected{tell_failure(server, stage, failure)};
}

}  // namespace ladders
