#include "core/game/variant.hpp"

namespace ladders {
namespace {

// Turns a distance along a row into a column, and back.
int along(const Board& board, int row, int distance) {
  const bool rightwards = (row % 2 == 0) == (board.first_row == FirstRow::left_to_right);
  return rightwards ? distance : board.columns - 1 - distance;
}

}  // namespace

Cell cell_of(const Board& board, Square square) {
  const int row = (number(square) - 1) / board.columns;
  return {.column = along(board, row, (number(square) - 1) % board.columns), .row = row};
}

Square square_at(const Board& board, Cell cell) {
  return Square{cell.row * board.columns + along(board, cell.row, cell.column) + 1};
}

}  // namespace ladders
