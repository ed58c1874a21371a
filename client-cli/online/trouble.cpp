#include "client-cli/online/trouble.hpp"

#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include <boost/asio/error.hpp>
#include <boost/asio/ssl/error.hpp>
#include <boost/beast/http/error.hpp>
#include <boost/beast/websocket/error.hpp>
#include <boost/system/system_error.hpp>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "core/wire/json.hpp"
#include "ladders/v1/wire.pb.h"

namespace ladders {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;

constexpr std::string_view doubt = "Is that the address that the server printed?";

bool is_cut_off(error_code error) {
  return error == asio::error::eof || error == asio::error::connection_reset ||
         error == asio::error::broken_pipe || error == asio::ssl::error::stream_truncated ||
         error == http::error::end_of_stream || error == http::error::partial_message;
}

bool is_distrust(error_code error) {
  return error.category() == asio::error::get_ssl_category() &&
         ERR_GET_REASON(static_cast<unsigned>(error.value())) == SSL_R_CERTIFICATE_VERIFY_FAILED;
}

std::string tell_error(const std::string& url, Stage stage, error_code error) {
  if (stage == Stage::dialling) {
    return fmt::format(
        "No server answers at {}: {}.\n"
        "Start one with `ladders-server` (or `./dev run` in the source folder), or name another "
        "with --server URL or in a link.",
        url, error.message());
  }
  if (error == http::error::body_limit) {
    return fmt::format("The answer from {} is too large: the limit is {} MiB.", url,
                       limits::record_bytes >> 20);
  }
  if (error == boost::beast::websocket::error::message_too_big) {
    return fmt::format("A message from {} is too large: the limit is {} MiB.", url,
                       limits::server_message_bytes >> 20);
  }
  if (stage == Stage::open || is_cut_off(error)) {
    return fmt::format("Lost the connection to {}.", url);
  }
  if (error == asio::error::timed_out) {
    return fmt::format("The answer from {} has stalled. Try again later.", url);
  }
  if (is_distrust(error)) {
    return fmt::format(
        "Cannot trust {}: its certificate is out of date, for another name, or from an authority "
        "that this machine does not know.",
        url);
  }
  return fmt::format("Cannot talk to {}: {}. {}", url, error.message(), doubt);
}

}  // namespace

std::string tell_failure(const Address& server, Stage stage, const std::exception_ptr& thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const boost::system::system_error& error) {
    return tell_error(server.url(), stage, error.code());
  } catch (const std::exception& error) {
    return fmt::format("Cannot talk to {}: {}.", server.url(), printable(error.what()));
  }
}

std::string tell_refusal(const std::string& url, unsigned status, const std::string& body) {
  if (v1::Error error; from_json(body, error) && !error.message().empty()) {
    return printable(error.message());
  }
  const std::string told = fmt::format("{} answered with status {}.", url, status);
  if (status == 429 || status >= 500) return told + " The server is busy or down. Try again later.";
  return status == 404 || status < 400 ? fmt::format("{} {}", told, doubt) : told;
}

}  // namespace ladders
