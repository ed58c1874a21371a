// The commands, and their options as main.cpp reads them. Each writes its results to standard
// output and its remarks to standard error, and returns the reason if it fails.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "core/limits.hpp"
#include "core/odds/bots.hpp"

namespace ladders {

struct Failure {
  int status = 0;
  // Printable. Empty if the command has already said it.
  std::string message;
};

using Outcome = tl::expected<void, Failure>;

inline tl::unexpected<Failure> failed(std::string why) {
  return tl::unexpected{Failure{1, std::move(why)}};
}
// Wrong usage, or a refused file.
inline tl::unexpected<Failure> refused(std::string why) {
  return tl::unexpected{Failure{2, std::move(why)}};
}

struct BoardOptions {
  std::optional<std::string> preset;
  std::optional<std::string> file;
  // By the keys of a board file, as typed.
  std::map<std::string, std::string> settings;
  std::optional<std::uint64_t> seed;
};

struct ViewOptions {
  bool json = false;
  bool plain = false;
  bool hide_chances = false;
};

struct QuestionOptions {
  std::optional<std::string> file;
  // "every-roll" or "at-jumps".
  std::string asked;
};

struct PlayOptions {
  BoardOptions board;
  QuestionOptions questions;
  ViewOptions view;
  int players = 2;
  std::optional<int> people;
  std::vector<std::string> names;
  std::optional<std::vector<int>> rolls;
  std::optional<std::vector<int>> choices;
  BotLevel level = BotLevel::normal;
  // A file for the record.
  std::optional<std::string> save;

  // They have the first seats.
  int seated_people() const { return people.value_or(std::max(static_cast<int>(names.size()), 1)); }
};

// What is played in a new room, or at each of a new group's tables.
struct GameOptions {
  BoardOptions board;
  QuestionOptions questions;
  std::optional<int> answer_seconds;
  int seats = 4;
  std::optional<int> turn_seconds;
  bool given_names = false;
  std::optional<BotLevel> level;
};

struct RoomOptions {
  enum class Entry : std::uint8_t { create, join, quick, watch };
  Entry entry = Entry::create;
  std::optional<std::string> server;
  std::string code;
  ViewOptions view;
  std::vector<std::string> names;
  std::string colour;
  std::string piece;
  bool automatic = false;

  // For a new room.
  GameOptions game;
  std::optional<int> start_when;
  bool spectate = false;
  bool listed = false;
};

inline constexpr int longest_round_minutes = limits::longest_round / std::chrono::minutes{1};

struct GroupOptions {
  std::optional<std::string> server;
  ViewOptions view;
  GameOptions game;
  int minutes = 0;
  std::optional<int> start_when;
  std::optional<int> rounds;
};

struct BotOptions {
  std::optional<std::string> server;
  std::string code;
  std::string name;
  int count = 1;
  int delay_ms = 0;
  BotLevel level = BotLevel::normal;
  bool stay = false;
  bool json = false;
};

struct ArenaOptions {
  BoardOptions board;
  std::optional<std::string> server;
  // Each a bot's level, or a command.
  std::vector<std::string> players;
  int games = 1000;
  int timeout_seconds = 10;
  bool json = false;
};

struct OddsOptions {
  BoardOptions board;
  std::optional<int> players;
  std::vector<int> at;
  int next = 1;
  std::optional<std::vector<int>> thrown;
  bool json = false;
};

struct ListingOptions {
  std::optional<std::string> server;
  bool json = false;
};

struct BoardFileOptions {
  BoardOptions board;
  // For a new board.
  std::optional<int> rolls;
  bool json = false;
};

struct QuestionFileOptions {
  std::string file;
  bool json = false;
};

struct RecordOptions {
  std::string source;
  std::optional<std::string> server;
  ViewOptions view;
};

Outcome run_play(const PlayOptions& options);
Outcome run_room(const RoomOptions& options);
Outcome run_group(const GroupOptions& options);
Outcome run_bot(const BotOptions& options);
Outcome run_arena(const ArenaOptions& options);
Outcome run_rooms(const ListingOptions& options);
Outcome run_seats(const ListingOptions& options);
Outcome run_board_show(const BoardFileOptions& options);
Outcome run_board_new(const BoardFileOptions& options);
Outcome run_questions_show(const QuestionFileOptions& options);
Outcome run_odds(const OddsOptions& options);
Outcome run_verify(const RecordOptions& options);
Outcome run_replay(const RecordOptions& options);

}  // namespace ladders
