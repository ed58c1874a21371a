// All that the screen says about a game, apart from the moves. Its text is printable.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client-cli/screen/card.hpp"

namespace ladders {

struct Player {
  // Empty for an empty seat.
  std::string name;
  Colour colour = Colour::none;
  wchar_t piece = L' ';
  // Like "you", "bot" or "away".
  std::string note;
};

// The colours and pieces in the schema's order, which is also how they are dealt out.
inline constexpr std::array player_colours{Colour::red,   Colour::blue,   Colour::yellow,
                                           Colour::green, Colour::purple, Colour::orange};
inline constexpr std::array player_pieces{L'♟', L'♞', L'♜', L'♝', L'♛', L'♚'};

// The keys for a throw's options, in their order. Digits would be taken for distances.
inline constexpr std::array option_keys{'a', 's', 'd'};

struct Caption {
  enum class Phase : std::uint8_t { lobby, playing, over };

  std::string title;
  // In the top right corner, if it fits.
  std::string link;
  Phase phase = Phase::playing;
  std::vector<Player> players;
  std::string status;
  // The status asks something of the person at the keyboard, or names a winner.
  bool urgent = false;
  std::optional<int> seconds_left;
  // Under the status: the dice's verdict, or the terms of a room.
  std::vector<std::string> notes;
  // The question that is open. The view shows it once the moves before it have been animated.
  std::optional<Card> card;
  // The game has questions, of which chances take no account.
  bool has_questions = false;
};

// An option's key, as it stands on the board and in the panel. Gives the column after it.
inline int draw_option_key(Canvas& canvas, int x, int y, std::size_t option) {
  return canvas.write(x, y, std::string{'[', option_keys.at(option), ']'},
                      {.ink = Colour::black, .paper = Colour::yellow, .bold = true});
}

// A piece on its colour, with its seat's number if it fits: one to four columns.
inline void draw_badge(Canvas& canvas, int x, int y, const Player& player, int seat, int width) {
  const Style style{.ink = Colour::black, .paper = player.colour};
  canvas.write(x, y, std::string(static_cast<std::size_t>(width), ' '), style);
  if (width == 4) ++x;
  canvas.put(x, y, player.piece, style);
  // Some fonts draw a chess piece wider than its column.
  if (width > 1) canvas.put(x + (width > 2 ? 2 : 1), y, L'0' + seat, style);
}

}  // namespace ladders
