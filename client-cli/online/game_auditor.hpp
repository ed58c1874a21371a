// Keeps what a client sees of each game, so that at the end the dice are checked against that and
// not against whatever the server says by then.
#pragma once

#include <optional>
#include <string>

#include "client-cli/address.hpp"
#include "core/record/verify.hpp"
#include "ladders/v1/room.pb.h"

namespace ladders {

struct SeenGame {
  Witness witness;
  // The last that was seen of the game. It has no ending if the room has since moved on.
  v1::State state;
  // Every move and the ending were seen as they happened.
  bool whole = false;
};

class GameAuditor {
public:
  // Takes each state of the room, and gives a game once it has ended.
  std::optional<SeenGame> see(const v1::State& state, bool from_snapshot);
  // Random, and the same throughout one game.
  const std::string& contribution();

  // On one line: all that must outlast the program, which leaves out the moves.
  std::string to_text() const;
  static GameAuditor from_text(const std::string& text);

private:
  bool is_same_game(const v1::State& state) const;

  // The present game, or the last one until the next opens.
  SeenGame game_;
  // Its ending has been seen and reported.
  bool ended_ = false;
};

struct Audit {
  // One of the verdicts, or "not checked" if the server will not give the record.
  std::string word;
  std::string reason;
  std::optional<v1::Record> record;
};

// This may have to fetch the record, so it can block for seconds.
Audit audit(const SeenGame& game, const Address& server);

}  // namespace ladders
