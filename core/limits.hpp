// Every limit on what a client can send or make the server hold, and on what the terminal reads.
// Each is above what a school brings, and docs/limits.md lists them. Which boards can be played,
// and how long a game may last, are rules of the game: see boards/check.hpp and game/move.hpp.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

namespace ladders {

// So many at once, and then one for each interval.
struct Rate {
  int burst = 0;
  std::chrono::microseconds interval{};
};

namespace limits {

using namespace std::chrono_literals;

inline constexpr std::size_t kib = 1024;

// Messages.
inline constexpr std::size_t message_bytes = 32 * kib;
// One that holds a deck, in JSON that may spell each letter as an escape.
inline constexpr std::size_t deck_message_bytes = kib * kib;
inline constexpr std::size_t http_header_bytes = 16 * kib;
inline constexpr std::size_t http_body_bytes = 128 * kib;
inline constexpr int json_depth = 16;

// Board files. A board nests three deep; the slack lets a small mistake get a more exact message.
inline constexpr std::size_t board_file_bytes = 64 * kib;
inline constexpr int yaml_depth = 8;
inline constexpr int yaml_documents = 8;
// With aliases, a small file could have one very long number read thousands of times.
inline constexpr std::size_t number_characters = 64;
inline constexpr std::size_t jumps_side_by_side = 16;
inline constexpr std::size_t table_notes = 10;

// Questions. The bytes are those of a file, or of a deck's text.
inline constexpr int questions = 500;
inline constexpr std::size_t deck_bytes = 256 * kib;
inline constexpr std::size_t question_characters = 500;
inline constexpr std::size_t answer_characters = 200;
inline constexpr std::size_t bytes_a_character = 8;
inline constexpr int answers = 8;
inline constexpr int deck_notes = 20;
// Of what a room's members have answered. It is part of every snapshot.
inline constexpr std::size_t kept_answer_bytes = 256 * kib;

// What the terminal takes from a file or a server.
// No JSON is longer than a game's record, which 10,000 moves of 800 steps bring to 120 MB.
inline constexpr std::size_t record_bytes = 128 * kib * kib;
inline constexpr std::size_t server_message_bytes = kib * kib;
inline constexpr std::chrono::seconds server_connection = 10s;
// A download goes on for as long as each such time brings that much more.
inline constexpr std::chrono::seconds server_response = 30s;
inline constexpr std::size_t server_progress_bytes = 16 * kib;

// Rooms. One character, as a reader counts them, can be any number of bytes.
inline constexpr std::size_t name_characters = 32;
inline constexpr std::size_t name_bytes = 256;
inline constexpr std::size_t min_token_bytes = 16;
inline constexpr std::size_t max_token_bytes = 128;
inline constexpr std::size_t typed_code_bytes = 512;
inline constexpr std::chrono::seconds longest_turn = 24h;
// Removals are copied into every entry that changes the seating.
inline constexpr int removals = 16;
// The moves that a welcome's `recent` is worked out from. Chained jumps can make one very long.
inline constexpr std::uint32_t recent_moves = 24;
inline constexpr int recent_bytes = 8 * kib;
inline constexpr std::size_t listed_rooms = 100;
inline constexpr std::size_t admin_rooms_a_page = 100;
// The rooms that a join with `overflow` may go on through.
inline constexpr int overflow_rooms = 100;

// Groups. Standings are copied into every entry that changes a table's seating.
inline constexpr std::size_t group_people = 200;
inline constexpr std::size_t group_tables = 100;
inline constexpr std::chrono::seconds longest_round = 24h;
inline constexpr int placings = 50;
inline constexpr int former_standings = 8;

// Odds. The rolls are those that estimate chances under collisions, and take a second or two.
inline constexpr int odds_positions = 64;
inline constexpr std::int64_t odds_rolls = 150'000'000;
inline constexpr std::int64_t review_rolls = 100'000'000;
// For one position of a room's live odds, and how many such may wait, and for how long.
inline constexpr std::int64_t live_odds_rolls = 5'000'000;
inline constexpr std::size_t live_odds_waiting = 8;
inline constexpr std::chrono::seconds live_odds_wait = 3s;
inline constexpr std::size_t cached_boards = 256;
inline constexpr std::size_t cached_bytes = 32 * kib * kib;
inline constexpr std::size_t cached_estimates_a_board = 4096;

// Queues.
inline constexpr std::size_t unsent_bytes = 256 * kib;
inline constexpr int socket_buffer_bytes = 128 * kib;
inline constexpr std::size_t waiting_jobs = 256;
// For each kind of slow work. An address has one at a time.
inline constexpr std::size_t workers = 4;
// A record that is smaller than this, as stored, is not counted.
inline constexpr std::size_t large_record_bytes = 16 * kib;
inline constexpr std::size_t unread_record_bytes = 128 * kib * kib;
// Connections past a limit that are kept long enough to be told so.
inline constexpr std::size_t refused_connections = 256;
inline constexpr std::size_t waiting_database_jobs = 50'000;

// Deadlines.
inline constexpr std::chrono::seconds http_request = 10s;
// For a response to be made, and then for each piece of it to be read.
inline constexpr std::chrono::seconds http_response = 30s;
// Between requests. A balancer must be the one to close, or it may send into a closing connection:
// most wait a minute or two, and Google Cloud's ten. A browser's connections count against its
// address, so they get less.
inline constexpr std::chrono::seconds http_idle = 75s;
inline constexpr std::chrono::seconds http_proxy_idle = 620s;
inline constexpr std::chrono::seconds closing = 2s;
// A disk or a database that takes longer has begun an outage.
inline constexpr std::chrono::seconds journal_answer = 3s;
inline constexpr int heartbeats_of_silence = 2;
inline constexpr int heartbeats_outside_a_room = 4;

// In all. Options can change these two, and --no-rate-limits lifts them and all that follow.
inline constexpr std::size_t connections = 16'384;
inline constexpr std::size_t rooms = 200'000;

// For each connection. A roll that moves a piece is not counted as a request.
inline constexpr Rate requests{200, 20ms};
inline constexpr Rate emotes{10, 500ms};
inline constexpr Rate traffic{2'000, 2ms};

// For each address.
inline constexpr std::size_t address_connections = 1'000;
inline constexpr long address_deck_messages = 8;
inline constexpr Rate address_requests{10'000, 1ms};
inline constexpr Rate address_wrong_codes{150, 2s};
inline constexpr Rate address_wrong_tokens{10, 60s};
inline constexpr Rate address_rooms{500, 4s};
inline constexpr Rate address_games{1'000, 500ms};
inline constexpr Rate address_boards{300, 50ms};
inline constexpr Rate address_odds{500, 20ms};
inline constexpr Rate address_stored_bytes{32'000'000, 50us};
// The loop serves a burst without a break, so it must be a few milliseconds' work at most.
inline constexpr Rate address_traffic{20'000, 1us};
// In microseconds: a minute, and then half of a core.
inline constexpr Rate address_work{60'000'000, 2us};
inline constexpr std::size_t address_unread_record_bytes = 16 * kib * kib;

// Traffic is counted in the bytes of JSON that the event loop could decode in the same time. A
// read, a message and each recipient of one count as this many more.
inline constexpr std::size_t bytes_a_message = 64;
inline constexpr std::size_t bytes_an_http_request = 512;
// Asking for a room, and dropping out of one.
inline constexpr std::size_t bytes_a_visit = 4 * kib;
// Being the first to ask for a group, which opens all its tables.
inline constexpr std::size_t bytes_a_group = 32 * kib;
// JSON that is longer counts twice, and is decoded off the loop.
inline constexpr std::size_t short_json_bytes = 512;
// A byte of a snapshot or an HTTP answer counts for less, and less again if it is only copied.
inline constexpr std::size_t encoding_divisor = 4;
inline constexpr std::size_t copy_divisor = 64;

}  // namespace limits
}  // namespace ladders
