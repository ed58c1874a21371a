#include "core/room/looks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "core/text.hpp"

namespace ladders {
namespace {

constexpr auto names = std::to_array<std::string_view>({
    "Badger", "Beaver",   "Bison", "Dolphin", "Falcon",  "Ferret", "Fox",   "Gecko",
    "Heron",  "Hedgehog", "Ibis",  "Koala",   "Lemur",   "Llama",  "Lynx",  "Marmot",
    "Moose",  "Narwhal",  "Otter", "Owl",     "Panda",   "Puffin", "Quail", "Rabbit",
    "Robin",  "Seal",     "Tiger", "Toucan",  "Penguin", "Wombat", "Wren",  "Zebra",
});

constexpr auto bot_names =
    std::to_array<std::string_view>({"Bolt", "Cog", "Dynamo", "Gizmo", "Pixel", "Rivet", "Widget"});

// The first of `count` choices, from `wanted` on and round again, that no other seat has.
template <class Has>
std::size_t next_free(const v1::State& state, const v1::Seat& own, std::size_t wanted,
                      std::size_t count, Has has) {
  const auto taken = [&](std::size_t choice) {
    return std::ranges::any_of(
        state.seats(), [&](const v1::Seat& seat) { return &seat != &own && has(seat, choice); });
  };
  std::size_t choice = wanted % count;
  while (taken(choice)) choice = (choice + 1) % count;
  return choice;
}

// Colours and pieces count from 1.
template <class Enum>
Enum next_free(const v1::State& state, const v1::Seat& own, Enum wanted, Enum last,
               Enum (v1::Seat::*worn)() const) {
  const auto has = [&](const v1::Seat& seat, std::size_t choice) {
    return (seat.*worn)() == static_cast<Enum>(choice + 1);
  };
  const int first = std::max<int>(wanted != 0 ? wanted : (own.*worn)(), 1);
  return static_cast<Enum>(next_free(state, own, first - 1, last, has) + 1);
}

std::string given_name(const Draft& draft, const v1::Seat& own) {
  using List = std::span<const std::string_view>;
  const List list = own.bot() ? List{bot_names} : List{names};
  const auto wanted = static_cast<unsigned char>(draft.moment.entropy(1)[0]);
  const auto has = [&](const v1::Seat& seat, std::size_t i) { return seat.name() == list[i]; };
  return std::string(list[next_free(draft.state, own, wanted, list.size(), has)]);
}

}  // namespace

Ruling check_looks(const Looks& looks) {
  if (characters(looks.name) > max_name_characters) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST,
                  fmt::format("A name can have at most {} characters.", max_name_characters));
  }
  if (!v1::Colour_IsValid(looks.colour) || !v1::Piece_IsValid(looks.piece)) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, "There is no such colour or piece.");
  }
  return {};
}

void wear(Draft& draft, v1::Seat& seat, const Looks& looks) {
  const v1::State& state = draft.state;
  const std::string typed = state.access() == v1::ACCESS_PRIVATE ? printable(looks.name) : "";
  if (!typed.empty()) seat.set_name(typed);
  if (seat.name().empty()) seat.set_name(given_name(draft, seat));
  seat.set_colour(next_free(state, seat, looks.colour, v1::Colour_MAX, &v1::Seat::colour));
  seat.set_piece(next_free(state, seat, looks.piece, v1::Piece_MAX, &v1::Seat::piece));
}

}  // namespace ladders
