// A seat's name, colour and piece.
#pragma once

#include <string>

#include "core/room/change.hpp"

namespace ladders {

// What someone asked for. Any part may be absent.
struct Looks {
  std::string name;
  v1::Colour colour = v1::COLOUR_UNSPECIFIED;
  v1::Piece piece = v1::PIECE_UNSPECIFIED;
  // The name is to be one of the server's, and stay so.
  bool is_imposed = false;
};

template <class Request>
Looks looks_in(const Request& request) {
  return {request.name(), request.colour(), request.piece()};
}

Status check_looks(const Looks& looks);

// Dresses one of the room's seats as nearly as asked. What is taken gives way to the next free
// one; what is absent stays, or is chosen. Where the server gives the names, a typed one is not
// used.
void set_looks(RoomChange& change, v1::Seat& seat, const Looks& looks);

// For the host, whose choice stands even where the server gives the names.
Status impose_name(RoomChange& change, v1::Seat& seat, const std::string& name);

// Replaces the name of one of the room's seats with one of the server's.
void give_name(RoomChange& change, v1::Seat& seat);

}  // namespace ladders
