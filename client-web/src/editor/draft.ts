// A board being made, and the changes that can be made to it. Nothing here knows whether a board
// can be played: the server says that.
import { create } from "@bufbuild/protobuf";
import {
  type Board,
  BoardSchema,
  FirstRow,
  type Jump,
  JumpSchema,
  type Rules,
} from "@ladders/client/proto";
import { times } from "../art/drawing";
import { squareAt } from "../art/geometry";
import { courseOf, type Ends } from "../art/jumps";
import type { MarkKind } from "../art/marks";
import { DEFAULT_RULES } from "../rules/rules";

export interface Draft {
  board: Board;
  rules: Rules;
}

/** How many columns, and how many rows, a board may have. */
export const SIDES = { min: 4, max: 20 };

export const BLANK: Draft = {
  board: create(BoardSchema, { columns: 10, rows: 10, firstRow: FirstRow.LEFT_TO_RIGHT }),
  rules: DEFAULT_RULES,
};

export const jumpsOf = (board: Board): Jump[] => [...board.ladders, ...board.snakes];

export function markOn(board: Board, square: number): MarkKind | undefined {
  if (board.extraTurnSquares.includes(square)) return "extra";
  return board.missedTurnSquares.includes(square) ? "missed" : undefined;
}

function keepJumps(board: Board, wanted: (jump: Jump) => boolean): Board {
  return { ...board, snakes: board.snakes.filter(wanted), ladders: board.ladders.filter(wanted) };
}

function keepMarks(board: Board, wanted: (square: number) => boolean): Board {
  return {
    ...board,
    extraTurnSquares: board.extraTurnSquares.filter(wanted),
    missedTurnSquares: board.missedTurnSquares.filter(wanted),
  };
}

export const withoutJump = (board: Board, from: number): Board =>
  keepJumps(board, (jump) => jump.from !== from);

export const withoutMark = (board: Board, square: number): Board =>
  keepMarks(board, (marked) => marked !== square);

/** Adds a snake or a ladder, in place of any that started on the same square. */
export function withJump(board: Board, { from, to }: Ends): Board {
  const rest = withoutJump(board, from);
  const list = from > to ? "snakes" : "ladders";
  return { ...rest, [list]: [...rest[list], create(JumpSchema, { from, to })] };
}

/** Marks a square, in place of any mark that it had. */
export function withMark(board: Board, square: number, kind: MarkKind): Board {
  const rest = withoutMark(board, square);
  const list = kind === "extra" ? "extraTurnSquares" : "missedTurnSquares";
  return { ...rest, [list]: [...rest[list], square] };
}

/** The board without whatever lies beyond square `last`. */
export function trimmed(board: Board, last: number): Board {
  const fitting = keepJumps(board, ({ from, to }) => Math.max(from, to) <= last);
  return keepMarks(fitting, (square) => square <= last);
}

export const fitted = (board: Board): Board => trimmed(board, board.columns * board.rows);

/** The board with another's snakes and ladders, and the grid that they were laid on. */
export function withJumpsOf(board: Board, { columns, rows, snakes, ladders }: Board): Board {
  return { ...board, columns, rows, snakes, ladders };
}

/** The board, grown on its shorter side until it has enough squares, or as big as it can be. */
export function enlarged(board: Board, squares: number): Board {
  let { columns, rows } = board;
  while (columns * rows < squares && Math.min(columns, rows) < SIDES.max) {
    if (rows <= columns) rows++;
    else columns++;
  }
  return { ...board, columns, rows };
}

/** How many snakes, ladders and marks there are. */
export const countOf = (board: Board): number =>
  jumpsOf(board).length + board.extraTurnSquares.length + board.missedTurnSquares.length;

/** Enough points to meet every square along the longest jump. */
const SAMPLES = 100;

/** The jump that starts on a square; failing that one that ends there, or else one that crosses it. */
export function jumpAt(board: Board, square: number): Jump | undefined {
  const jumps = jumpsOf(board).reverse();
  const crosses = (jump: Jump): boolean => {
    const course = courseOf(board, jump);
    return times(SAMPLES, (i) => squareAt(board, course(i / SAMPLES))).includes(square);
  };
  return (
    jumps.find(({ from }) => from === square) ??
    jumps.find(({ to }) => to === square) ??
    jumps.find(crosses)
  );
}
