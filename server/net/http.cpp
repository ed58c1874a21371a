#include "server/net/http.hpp"

#include <fmt/core.h>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <optional>

#include "server/net/websocket.hpp"

namespace ladders {
namespace {

namespace http = boost::beast::http;
using boost::system::error_code;

// Enough for the page to reach a phone on a poor link.
constexpr std::chrono::seconds time_to_send{30};

std::string forwarded_for(const HttpRequest& request) {
  std::string senders;
  for (auto [field, end] = request.equal_range("X-Forwarded-For"); field != end; ++field) {
    senders += (senders.empty() ? "" : ",") + std::string(field->value());
  }
  return senders;
}

class Session : public std::enable_shared_from_this<Session> {
public:
  Session(Socket socket, const Site& site)
      : timer_(socket.get_executor()), socket_(std::move(socket)), site_(site) {}

  std::weak_ptr<Socket> start() {
    error_code gone;
    sender_ = socket_.remote_endpoint(gone).address();
    pass_.place = site_.gate.take_place();
    // A proxy's connection is counted against the address that each request names.
    admitted_ = pass_.place && (site_.gate.is_proxy(sender_) || site_.gate.admit(sender_, pass_));
    if (!gone) read();
    return std::shared_ptr<Socket>(shared_from_this(), &socket_);
  }

private:
  // A deadline covers a whole request, so that one cannot be trickled in.
  void close_after(Clock::duration time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](error_code cancelled) {
      const auto self = weak.lock();
      if (self && !cancelled) self->socket_.close(cancelled);
    });
  }

  void read() {
    parser_.emplace();
    parser_->header_limit(limits::http_header_bytes);
    parser_->body_limit(limits::http_body_bytes);
    close_after(admitted_ ? limits::http_request : limits::farewell);
    http::async_read(socket_, buffer_, *parser_,
                     [self = shared_from_this()](error_code error, std::size_t) {
                       error ? self->reject(error) : self->serve(self->parser_->get());
                     });
  }

  void reject(error_code error) {
    const bool has_left = error == http::error::end_of_stream || !socket_.is_open();
    if (has_left) return;
    if (error == http::error::body_limit) {
      refuse(413, v1::ERROR_CODE_BAD_REQUEST,
             fmt::format("A request's body can be at most {} KiB, and a board file 64 KiB.",
                         limits::http_body_bytes / 1024));
    } else if (error == http::error::header_limit) {
      refuse(431, v1::ERROR_CODE_BAD_REQUEST,
             fmt::format("A request's headers can be at most {} KiB.",
                         limits::http_header_bytes / 1024));
    } else {
      refuse(400, v1::ERROR_CODE_BAD_REQUEST, "That is not an HTTP request.");
    }
  }

  void serve(const HttpRequest& request) {
    Gate& gate = site_.gate;
    if (admitted_ && gate.is_proxy(sender_)) {
      admitted_ = gate.admit(gate.client_behind(sender_, forwarded_for(request)), pass_);
    }
    const std::string_view target = request.target();
    const std::string_view path = target.substr(0, target.find('?'));
    const bool upgrades = path == "/ws" && boost::beast::websocket::is_upgrade(request);
    const bool acts = upgrades || request.method() == http::verb::post;

    if (!pass_.place) {
      refuse(503, v1::ERROR_CODE_BUSY, "The server has too many connections. Try again later.");
    } else if (!admitted_) {
      refuse(429, v1::ERROR_CODE_RATE_LIMITED, "Too many connections from your address.");
    } else if (acts && !gate.allows_origin(request["Origin"], request["Host"])) {
      refuse(403, v1::ERROR_CODE_BAD_REQUEST, "This server does not allow that page's origin.");
    } else if (upgrades) {
      serve_websocket(std::move(socket_), request, std::move(pass_), site_.hub, site_.heartbeat);
    } else {
      close_after(time_to_send);
      site_.routes.serve(
          {request.method_string(), path, request.body(), request[http::field::accept_encoding],
           request[http::field::if_none_match], pass_.allowance.get()},
          [self = shared_from_this()](Response response) {
            self->respond(std::move(response), self->parser_->keep_alive());
          });
    }
  }

  void refuse(int status, v1::ErrorCode code, const std::string& message) {
    respond(failure(status, code, message), /*keep_alive=*/false);
  }

  void respond(Response response, bool keep_alive) {
    if (response.refusal) site_.metrics.count_refusal(v1::ErrorCode_Name(*response.refusal));
    made_ = std::move(response.made);
    const std::string_view body = made_.empty() ? response.built_in : made_;
    response_ = {};
    response_.version(parser_->get().version());
    response_.result(response.status);
    response_.keep_alive(keep_alive);
    response_.set(http::field::content_type, response.content_type);
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    if (response_.result() != http::status::not_modified) response_.content_length(body.size());
    if (parser_->get().method() != http::verb::head) response_.body() = {body.data(), body.size()};

    http::async_write(socket_, response_, [self = shared_from_this()](error_code error, auto) {
      if (!error) self->response_.keep_alive() ? self->read() : self->linger();
    });
  }

  // Closing with part of a request unread would reset the connection, and lose the answer.
  void linger() {
    error_code ignored;
    socket_.shutdown(Socket::shutdown_send, ignored);
    close_after(limits::farewell);
    drain(socket_, [self = shared_from_this()] {});
  }

  Timer timer_;
  Socket socket_;
  const Site& site_;
  Gate::Address sender_;
  Pass pass_;
  bool admitted_ = false;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  std::string made_;
  http::response<http::span_body<const char>> response_;
};

}  // namespace

std::weak_ptr<Socket> serve_http(Socket socket, const Site& site) {
  // Not make_shared, or the weak pointer would keep all of the session's memory.
  const std::shared_ptr<Session> session = std::make_unique<Session>(std::move(socket), site);
  return session->start();
}

}  // namespace ladders
