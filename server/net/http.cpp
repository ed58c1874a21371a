#include "server/net/http.hpp"

#include <algorithm>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <optional>

#include "server/net/date.hpp"
#include "server/net/websocket.hpp"

namespace ladders {
namespace {

namespace http = boost::beast::http;
using boost::system::error_code;

constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";

// A header that is a list may come in several lines.
std::string list_in(const HttpRequest& request, std::string_view header) {
  std::string list;
  for (auto [field, end] = request.equal_range(header); field != end; ++field) {
    list += (list.empty() ? "" : ",") + std::string(field->value());
  }
  return list;
}

bool expects_continue(const HttpRequest& request) {
  return request.version() >= 11 &&
         http::token_list(list_in(request, "Expect")).exists("100-continue");
}

struct Target {
  // It is empty for the prefix alone, without its slash.
  std::string_view path;
  std::string_view query;
};

// A proxy may have stripped the prefix, or not. No route begins as a prefix may.
Target target_of(const HttpRequest& request, std::string_view prefix) {
  const std::string_view target = request.target();
  std::string_view path = target.substr(0, target.find('?'));
  const std::string_view query = target.substr(std::min(path.size() + 1, target.size()));
  if (path == prefix || (path.starts_with(prefix) && path[prefix.size()] == '/')) {
    path.remove_prefix(prefix.size());
  }
  return {path, query};
}

bool is_public_api(std::string_view path) {
  return path.starts_with("/api/") && !is_admin_path(path);
}

bool is_preflight(const HttpRequest& request) {
  return request.method() == http::verb::options && !request["Origin"].empty() &&
         !request["Access-Control-Request-Method"].empty();
}

ApiResponse preflight_passed() {
  return {.status = 204,
          .headers = {{"Access-Control-Allow-Methods", "GET, HEAD, POST"},
                      {"Access-Control-Allow-Headers", "Content-Type"},
                      {"Access-Control-Max-Age", "7200"}}};
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
public:
  HttpConnection(Socket socket, const HttpContext& context)
      : timer_(socket.get_executor()),
        socket_(std::move(socket), context.environment),
        context_(context) {}

  std::weak_ptr<PacedSocket> start() {
    error_code gone;
    sender_ = socket_.next_layer().remote_endpoint(gone).address();
    ticket_.place = context_.admission.take_place();
    server_is_full_ = !ticket_.place;
    // A proxy's connection is counted against the address that each request names.
    admitted_ = (context_.admission.is_proxy(sender_) || admit(sender_)) && !server_is_full_;
    if (!admitted_) ticket_.place = context_.admission.take_place_for_refusal();
    if (!gone && ticket_.place) read();
    return std::shared_ptr<PacedSocket>(shared_from_this(), &socket_);
  }

private:
  bool admit(const Admission::Address& address) {
    const bool admitted = context_.admission.admit(address, ticket_);
    socket_.count_against(ticket_.address_limits);
    return admitted;
  }

  Target target() const { return target_of(parser_->get(), context_.site.prefix); }

  bool allows_origin() const {
    return context_.admission.allows_origin(parser_->get()["Origin"], parser_->get()["Host"]);
  }

  // Time in which the server would not read is not held against the client.
  void close_after(Clock::duration time) {
    socket_.take_time_paused();
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](error_code cancelled) {
      const auto self = weak.lock();
      if (!self || cancelled) return;
      const Clock::duration paused = self->socket_.take_time_paused();
      paused > paused.zero() ? self->close_after(paused) : self->socket_.close();
    });
  }

  // One deadline covers a whole request, so that it cannot be trickled in.
  void read() {
    parser_.emplace();
    parser_->header_limit(limits::http_header_bytes);
    parser_->body_limit(limits::deck_bytes);
    close_after(admitted_ ? limits::http_request : limits::closing);
    http::async_read_header(socket_, buffer_, *parser_,
                            [self = shared_from_this()](error_code error, std::size_t) {
                              error ? self->reject(error) : self->take_header();
                            });
  }

  // A body that is declared too long is never asked for.
  void take_header() {
    if (target().path != "/api/questions") {
      parser_->body_limit(limits::http_body_bytes);
      if (parser_->content_length().value_or(0) > limits::http_body_bytes)
        return reject(http::error::body_limit);
    }
    if (parser_->is_done()) return take_request();
    if (!expects_continue(parser_->get())) return read_body();
    boost::asio::async_write(socket_.next_layer(), boost::asio::buffer(go_on),
                             [self = shared_from_this()](error_code error, std::size_t) {
                               if (!error) self->read_body();
                             });
  }

  void read_body() {
    http::async_read(socket_, buffer_, *parser_,
                     [self = shared_from_this()](error_code error, std::size_t) {
                       error ? self->reject(error) : self->take_request();
                     });
  }

  void reject(error_code error) {
    const bool has_left = error == http::error::end_of_stream || !socket_.next_layer().is_open();
    if (has_left) return;
    if (error == http::error::body_limit) {
      refuse(413, v1::ERROR_CODE_BAD_REQUEST,
             {"body_too_large", limits::http_body_bytes / 1024, limits::deck_bytes / 1024});
    } else if (error == http::error::header_limit) {
      refuse(431, v1::ERROR_CODE_BAD_REQUEST,
             {"headers_too_large", limits::http_header_bytes / 1024});
    } else {
      refuse(400, v1::ERROR_CODE_BAD_REQUEST, {"not_http"});
    }
  }

  void take_request() {
    const HttpRequest& request = parser_->get();
    if (admitted_ && context_.admission.is_proxy(sender_)) {
      admitted_ =
          admit(context_.admission.client_behind(sender_, list_in(request, "X-Forwarded-For")));
      socket_.charge(request.body().size());
    }
    socket_.charge(limits::bytes_an_http_request);
    socket_.when_ready([self = shared_from_this()] {
      if (self->socket_.next_layer().is_open()) self->serve(self->parser_->get());
    });
  }

  void serve(const HttpRequest& request) {
    const std::string_view path = target().path;
    const bool upgrades = path == "/ws" && boost::beast::websocket::is_upgrade(request);
    const bool asks_leave = is_public_api(path) && is_preflight(request);
    const bool acts = upgrades || asks_leave || request.method() == http::verb::post;

    if (server_is_full_) {
      refuse(503, v1::ERROR_CODE_BUSY, {"server_connections"});
    } else if (!admitted_) {
      refuse(429, v1::ERROR_CODE_RATE_LIMITED, {"address_connections"});
    } else if (acts && !allows_origin()) {
      refuse(403, v1::ERROR_CODE_BAD_REQUEST, {"origin_not_allowed"});
    } else if (upgrades) {
      serve_websocket(std::move(socket_), request, std::move(ticket_), context_);
    } else if (asks_leave) {
      respond(preflight_passed(), parser_->keep_alive());
    } else if (path == "/metrics" && !request.target().starts_with(path)) {
      // Behind a proxy that strips the prefix, giving it twice would pass the proxy's guard.
      respond(no_such_path(), parser_->keep_alive());
    } else if (path.empty()) {
      redirect_to_slash();
    } else {
      route(request);
    }
  }

  void route(const HttpRequest& request) {
    close_after(limits::http_response);
    const ApiRequest asked{
        .method = request.method_string(),
        .path = target().path,
        .query = target().query,
        .body = request.body(),
        .authorization = request["Authorization"],
        .accept_encoding = list_in(request, "Accept-Encoding"),
        .if_none_match = list_in(request, "If-None-Match"),
        .asker = {ticket_.address_limits,
                  [self = shared_from_this()] { return self->socket_.has_hung_up(); }},
        .received_at = context_.environment.now()};
    const Respond answer = [self = shared_from_this()](ApiResponse response) {
      self->respond(std::move(response), self->parser_->keep_alive());
    };
    is_admin_path(asked.path) ? context_.admin.serve(asked, answer)
                              : context_.routes.serve(asked, answer);
  }

  void redirect_to_slash() {
    const std::string query(target().query);
    const std::string location = context_.site.prefix + (query.empty() ? "/" : "/?" + query);
    respond({.status = 308, .headers = {{"Location", location}}}, parser_->keep_alive());
  }

  void refuse(int status, v1::ErrorCode code, const Sentence& why) {
    respond(failure(status, code, why), /*keep_alive=*/false);
  }

  void respond(ApiResponse response, bool keep_alive) {
    if (response.refusal) context_.metrics.count_refusal(v1::ErrorCode_Name(*response.refusal));
    made_ = std::move(response.made);
    const std::string_view body = made_.empty() ? response.built_in : made_;
    held_ = std::move(response.held);
    // A longer answer was made by a worker, and has been paid for as such.
    socket_.charge(std::min(made_.size(), limits::message_bytes) / limits::encoding_divisor +
                   body.size() / limits::copy_divisor);
    response_ = {};
    response_.version(parser_->get().version());
    response_.result(response.status);
    response_.keep_alive(keep_alive);
    response_.set(http::field::date, http_date());
    if (!response.content_type.empty()) {
      response_.set(http::field::content_type, response.content_type);
    }
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    if (is_public_api(target().path)) share_with_origin();
    if (response.status != 204 && response.status != 304) response_.content_length(body.size());
    if (parser_->get().method() != http::verb::head) response_.body() = {body.data(), body.size()};
    serializer_.emplace(response_);
    write();
  }

  // CORS. A refusal is shared too, so that the page can say why.
  void share_with_origin() {
    const std::string_view origin = parser_->get()["Origin"];
    response_.set(http::field::vary, "Origin");
    if (!origin.empty() && allows_origin()) {
      response_.set(http::field::access_control_allow_origin, origin);
    }
  }

  // The deadline is for each piece, so that a long record can reach a slow reader.
  void write() {
    if (serializer_->is_done()) return response_.keep_alive() ? idle() : linger();
    close_after(limits::http_response);
    http::async_write_some(socket_.next_layer(), *serializer_,
                           [self = shared_from_this()](error_code error, std::size_t) {
                             if (!error) self->write();
                           });
  }

  // Waits for the next request to begin, holding nothing of the last.
  void idle() {
    const bool is_proxy = context_.admission.is_proxy(sender_);
    if (is_proxy) {
      ticket_ = {.place = std::move(ticket_.place)};
      socket_.count_against(nullptr);
    }
    serializer_.reset();
    parser_.reset();
    std::string().swap(made_);
    held_.reset();
    if (buffer_.size() > 0) return read();
    buffer_.shrink_to_fit();
    close_after(is_proxy ? limits::http_proxy_idle : limits::http_idle);
    socket_.next_layer().async_wait(Socket::wait_read,
                                    [self = shared_from_this()](error_code error) {
                                      if (!error) self->read();
                                    });
  }

  // Closing with part of a request unread would reset the connection, and lose the answer.
  void linger() {
    error_code ignored;
    socket_.next_layer().shutdown(Socket::shutdown_send, ignored);
    close_after(limits::closing);
    drain(socket_, [self = shared_from_this()] {});
  }

  // It closes the socket when a request, a response or the wait between them takes too long.
  Timer timer_;
  PacedSocket socket_;
  const HttpContext& context_;
  // The other end of the socket, which may be a proxy.
  Admission::Address sender_;
  AdmissionTicket ticket_;
  // It is within the limits on connections. If not, it gets one refusal and is closed.
  bool admitted_ = false;
  bool server_is_full_ = false;
  // What has been read and not yet parsed. Nothing else limits the line that begins a chunk.
  boost::beast::flat_buffer buffer_{2 * limits::http_header_bytes};
  // It holds the request until that has been answered.
  std::optional<http::request_parser<http::string_body>> parser_;
  // The response being sent, and its body unless that is built into the program.
  http::response<http::span_body<const char>> response_;
  std::string made_;
  std::shared_ptr<void> held_;
  // How much of the response has been sent.
  std::optional<http::response_serializer<http::span_body<const char>>> serializer_;
};

}  // namespace

std::weak_ptr<PacedSocket> serve_http(Socket socket, const HttpContext& context) {
  // Not make_shared, or the weak pointer would keep all of the connection's memory.
  const std::shared_ptr<HttpConnection> connection =
      std::make_unique<HttpConnection>(std::move(socket), context);
  return connection->start();
}

}  // namespace ladders
