#include "core/room/looks.hpp"

#include <algorithm>
#include <vector>

#include "core/room/names.hpp"

namespace ladders {
namespace {

// The first colour or piece, from the one wanted or worn and round again, that no other seat has.
// They count from 1.
template <class Enum>
Enum next_free(const v1::State& state, const v1::Seat& own, Enum wanted, Enum last,
               Enum (v1::Seat::*worn)() const) {
  const auto taken = [&](int choice) {
    return std::ranges::any_of(state.seats(), [&](const v1::Seat& seat) {
      return &seat != &own && (seat.*worn)() == choice;
    });
  };
  int choice = std::max<int>(wanted != 0 ? wanted : (own.*worn)(), 1);
  while (taken(choice)) choice = choice % last + 1;
  return static_cast<Enum>(choice);
}

std::vector<std::string> other_names(const v1::State& state, const v1::Seat& own) {
  std::vector<std::string> names;
  for (const v1::Seat& seat : state.seats()) {
    if (&seat != &own) names.push_back(seat.name());
  }
  return names;
}

}  // namespace

Status check_looks(const Looks& looks) {
  if (const auto problem = name_problem(looks.name)) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, *problem);
  }
  if (!v1::Colour_IsValid(looks.colour) || !v1::Piece_IsValid(looks.piece)) {
    return refuse(v1::ERROR_CODE_BAD_REQUEST, {"bad_looks"});
  }
  return {};
}

void set_looks(RoomChange& change, v1::Seat& seat, const Looks& looks) {
  const v1::State& state = change.state;
  const bool may_type = state.access() == v1::ACCESS_PRIVATE && !state.given_names() &&
                        !seat.renamed() && !looks.is_imposed;
  const std::string typed = may_type ? typed_name(looks.name, other_names(state, seat)) : "";
  if (!typed.empty()) seat.set_name(typed);
  if (seat.name().empty()) give_name(change, seat);
  if (looks.is_imposed) seat.set_renamed(true);
  seat.set_colour(next_free(state, seat, looks.colour, v1::Colour_MAX, &v1::Seat::colour));
  seat.set_piece(next_free(state, seat, looks.piece, v1::Piece_MAX, &v1::Seat::piece));
}

Status impose_name(RoomChange& change, v1::Seat& seat, const std::string& name) {
  if (Status checked = check_looks({name}); !checked) return checked;
  const std::string typed = typed_name(name, other_names(change.state, seat));
  if (typed.empty()) return refuse(v1::ERROR_CODE_BAD_REQUEST, {"name_invisible"});
  seat.set_name(typed);
  seat.set_renamed(true);
  return {};
}

void give_name(RoomChange& change, v1::Seat& seat) {
  const auto& seats = change.state.seats();
  const std::size_t place =
      std::ranges::find(seats, &seat, [](const v1::Seat& each) { return &each; }) - seats.begin();
  seat.clear_renamed();
  if (change.state.has_table() && !seat.bot()) {
    const std::size_t before = std::size_t{change.state.table().number() - 1} * seats.size();
    const std::string name = name_in_group(change.hidden.table().group(), before + place);
    return seat.set_name(typed_name(name, other_names(change.state, seat)));
  }
  // A bot's name goes with its room and seat, so that it is the same at a rematch.
  const std::size_t choice = seat.bot() ? number(change.room.id()) + place
                                        : static_cast<unsigned char>(change.context.entropy(1)[0]);
  seat.set_name(given_name(seat.bot(), choice, other_names(change.state, seat)));
}

}  // namespace ladders
