#include "server/net/websocket.hpp"

#include <algorithm>
#include <array>
#include <boost/beast/websocket/stream.hpp>
#include <optional>

#include "server/hub/hub.hpp"
#include "server/net/date.hpp"
#include "server/net/outbox.hpp"

namespace ladders {
namespace {

namespace websocket = boost::beast::websocket;
using boost::system::error_code;

// Heartbeats fall on a grid of this many steps an interval, so that one wake-up serves many.
constexpr int heartbeat_steps = 32;

// A whole message from a server needs only these bytes before it (RFC 6455, section 5.2). Beast's
// own writer would cost several more cache misses for each recipient.
std::string frame_header(Format format, std::size_t size) {
  const int length_bytes = size < 126 ? 0 : size < 65536 ? 2 : 8;
  const std::size_t length_code = length_bytes == 0 ? size : length_bytes == 2 ? 126 : 127;
  std::string header{format == Format::json ? '\x81' : '\x82', static_cast<char>(length_code)};
  for (int byte = length_bytes - 1; byte >= 0; --byte)
    header += static_cast<char>(size >> 8 * byte);
  return header;
}

bool is_slow_to_decode(std::string_view bytes, Format format) {
  return bytes.size() > (format == Format::json ? limits::short_json_bytes : limits::message_bytes);
}

class WebSocketConnection final : public Transport,
                                  public std::enable_shared_from_this<WebSocketConnection> {
public:
  WebSocketConnection(PacedSocket socket, AdmissionTicket ticket, const HttpContext& context)
      : outbox_(std::move(socket)),
        stream_(outbox_),
        timer_(outbox_.get_executor()),
        ticket_(std::move(ticket)),
        hub_(context.hub),
        decoder_(context.decoder),
        heartbeat_(context.heartbeat) {}

  void start(const HttpRequest& upgrade) {
    outbox_.set_owner(weak_from_this());
    stream_.read_message_max(limits::deck_message_bytes);
    stream_.control_callback([this](auto /*kind*/, auto /*payload*/) {
      heard_at_ = Clock::now();
      charge(limits::bytes_a_message);
    });
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set("Date", http_date()); }));
    error_code error;
    stream_.accept(upgrade, error);
    if (error) return;

    heard_at_ = asked_at_ = sent_at_ = Clock::now();
    beat();
    client_ = &hub_.connect(*this, ticket_.address_limits);
    read_next();
  }

  void send(Outgoing& outgoing) override {
    if (!stream_.is_open()) return;
    const Format format = format_.value_or(Format::json);
    const std::string_view payload = outgoing.encoded(format);
    outbox_.add(frame_header(format, payload.size()), payload, outgoing.can_wait);
    sent_at_ = Clock::now();
    // It is the answer to a request, or came of one.
    if (!reading_) charge(payload.size());
  }

  // Beast may have the next message already, so waiting to read the socket is not enough.
  void read_next() override {
    if (closing_) return;
    reading_ = true;
    outbox_.paced().when_ready([self = shared_from_this()] {
      if (!self->closing_) self->read();
    });
  }

  void charge(std::size_t bytes) override { outbox_.paced().charge(bytes); }
  bool has_hung_up() override { return outbox_.paced().has_hung_up(); }

  void close(CloseReason reason) override {
    close(reason == CloseReason::come_back ? websocket::close_code::service_restart
                                           : websocket::close_code::normal);
  }

private:
  void read() {
    stream_.async_read_some(boost::asio::buffer(piece_),
                            [self = shared_from_this()](error_code error, std::size_t size) {
                              self->take(error, {self->piece_.data(), size});
                            });
  }

  void take(error_code error, std::string_view piece) {
    if (client_ == nullptr) return;
    if (error) return closing_ ? end() : end_in_turn();
    message_ += piece;
    if (message_.size() > limits::message_bytes && !make_room_for_deck()) {
      return close({websocket::close_code::too_big, "Too many large messages at once."});
    }
    if (!stream_.is_message_done()) {
      read();
      return;
    }
    reading_ = false;
    heard_at_ = asked_at_ = Clock::now();
    const Format format = stream_.got_text() ? Format::json : Format::binary;
    if (!format_) format_ = format;
    charge(client_->in_room() != nullptr ? limits::bytes_a_message : limits::bytes_a_visit);
    if (is_slow_to_decode(message_, format)) charge(message_.size());
    outbox_.paced().when_ready([self = shared_from_this(), format] { self->hand_over(format); });
  }

  bool make_room_for_deck() {
    if (deck_share_ || !ticket_.address_limits) return true;
    deck_share_ = ticket_.address_limits->deck_messages;
    return deck_share_.use_count() <= 1 + limits::address_deck_messages;
  }

  void receive(Incoming incoming, std::size_t bytes) {
    deck_share_.reset();
    if (bytes > limits::message_bytes && !brings_deck(incoming.message)) {
      return close(websocket::close_code::too_big);
    }
    hub_.receive(*client_, std::move(incoming));
  }

  void hand_over(Format format) {
    if (closing_) return;
    // The hub may ask for the next message before it returns, which reuses the buffer.
    std::string bytes = std::exchange(message_, {});
    const std::size_t size = bytes.size();
    if (!is_slow_to_decode(bytes, format)) return receive(decode(bytes, format), size);
    decoder_.post([bytes = std::move(bytes), format] { return decode(bytes, format); },
                  [weak = weak_from_this(), size](Incoming incoming) {
                    const auto self = weak.lock();
                    if (self && !self->closing_) self->receive(std::move(incoming), size);
                  });
  }

  // Pings a silent client and gives up on it, and pulses one that has been sent nothing.
  void beat() {
    const Clock::time_point now = Clock::now();
    const Clock::duration step = heartbeat_ / heartbeat_steps;
    // While its request is being dealt with, nothing is read, so its silence means nothing.
    if (!reading_) heard_at_ = now;
    if (now - heard_at_ >= limits::heartbeats_of_silence * heartbeat_) {
      end();
      return;
    }
    if (reading_ && client_->in_room() == nullptr &&
        now - asked_at_ >= limits::heartbeats_outside_a_room * heartbeat_) {
      close({websocket::close_code::policy_error, "No room was entered in time."});
      return;
    }

    if (now + step >= std::max(heard_at_, pinged_at_) + heartbeat_ && stream_.is_open()) {
      error_code ignored;
      stream_.ping({}, ignored);
      pinged_at_ = now;
    }
    if (now + step >= sent_at_ + heartbeat_) {
      if (format_) Hub::pulse(*client_);
      sent_at_ = now;
    }
    const auto due = std::min(std::max(heard_at_, pinged_at_), sent_at_) + heartbeat_;
    const auto on_grid = due - due.time_since_epoch() % step;
    wait_until(std::min(on_grid, heard_at_ + limits::heartbeats_of_silence * heartbeat_));
  }

  void wait_until(Clock::time_point time) {
    timer_.expires_at(time);
    timer_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (cancelled || self->client_ == nullptr || self->timer_.expiry() > Clock::now()) return;
      self->closing_ ? self->end() : self->beat();
    });
  }

  void close(const websocket::close_reason& reason) {
    if (std::exchange(closing_, true)) return;
    if (!stream_.is_open()) return wait_until(Clock::now());
    wait_until(Clock::now() + limits::closing);
    stream_.async_close(reason, [self = shared_from_this()](error_code) { self->end(); });
  }

  // Its room must be told, so a crowd that drops at once costs as much as one that arrives.
  void end_in_turn() {
    if (client_->in_room() != nullptr) charge(limits::bytes_a_visit);
    outbox_.paced().when_ready([self = shared_from_this()] { self->end(); });
  }

  void end() {
    if (client_ == nullptr) return;
    closing_ = true;
    timer_.cancel();
    outbox_.close();
    hub_.disconnect(*std::exchange(client_, nullptr));
  }

  // That of its first message, in which it is then sent everything.
  std::optional<Format> format_;
  // When it was last sent a message.
  Clock::time_point sent_at_;
  Outbox outbox_;
  // Without compression, whose buffers would dwarf the connection and save nothing on a move.
  websocket::stream<Outbox&, /*deflateSupported=*/false> stream_;

  // For the next heartbeat, or once closing, for the time allowed for that.
  Timer timer_;
  AdmissionTicket ticket_;
  Hub& hub_;
  Worker& decoder_;
  // Null before the handshake, and once the hub has been told of the end.
  Client* client_ = nullptr;
  // The hub has asked for a message that has not yet come.
  bool reading_ = false;
  bool closing_ = false;

  // A message is gathered piece by piece. Most fit in one.
  std::array<char, 64> piece_{};
  std::string message_;
  // Held while that is too large to be anything but a deck.
  std::shared_ptr<void> deck_share_;

  Clock::duration heartbeat_;
  // When it last sent any frame, last sent a request, and was last pinged.
  Clock::time_point heard_at_;
  Clock::time_point asked_at_;
  Clock::time_point pinged_at_;
};

}  // namespace

void serve_websocket(PacedSocket socket, const HttpRequest& upgrade, AdmissionTicket ticket,
                     const HttpContext& context) {
  std::make_shared<WebSocketConnection>(std::move(socket), std::move(ticket), context)
      ->start(upgrade);
}

}  // namespace ladders
