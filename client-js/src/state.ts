// Questions about a room's state.
import { create } from "@bufbuild/protobuf";
import {
  Access,
  type Board,
  BoardSchema,
  type Record as GameRecord,
  Phase,
  type Rules,
  RulesSchema,
  type Seat,
  SeatSchema,
  type State,
} from "./proto.js";

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;

const NO_BOARD = create(BoardSchema, { columns: 10, rows: 10 });
const NO_RULES = create(RulesSchema, { dice: 1, sides: 6 });
const NO_SEAT = create(SeatSchema);

export const boardOf = (source: { board?: Board }): Board => source.board ?? NO_BOARD;
export const rulesOf = (source: { rules?: Rules }): Rules => source.rules ?? NO_RULES;
export const seatAt = (state: State, seat: number): Seat => state.seats[seat - 1] ?? NO_SEAT;
export const lastSquare = (board: Board): number => board.columns * board.rows;
export const isEmpty = (seat: Seat): boolean => !seat.member && !seat.bot;
export const isServerBot = (seat: Seat): boolean => !seat.member && seat.bot;
export const heldBy = (seat: Seat, member: number): boolean => member > 0 && seat.member === member;

/** The game's players: the present seats, or once it is over, the seats as they were at its end. */
export const finalSeats = ({ finished, seats }: State): Seat[] =>
  finished?.seats.length ? finished.seats : seats;

/** A board and its rules. */
export interface Variant {
  board?: Board;
  rules?: Rules;
}

export const isSameVariant = (a: Variant, b: Variant): boolean =>
  JSON.stringify([a.board, a.rules]) === JSON.stringify([b.board, b.rules]);

/** The numbers of the seats that a member holds. */
export const seatsOf = (state: State, member: number): number[] =>
  state.seats.flatMap((seat, i) => (heldBy(seat, member) ? [i + 1] : []));

/** The names on the seats that a member holds. */
export const namesOf = (state: State, member: number): string[] =>
  state.seats.filter((seat) => heldBy(seat, member)).map(({ name }) => name);

/** A spoken question is judged by another person at the table, if one is there. */
export function mayAnswer(state: State, member: number): boolean {
  const { asked, seats } = state;
  if (!asked) return false;
  const mover = seatAt(state, asked.seat);
  const others = seats.filter((seat) => seat !== mover && seat.member && !seat.bot && !seat.away);
  const isJudged = asked.spoken && mover.member && others.length > 0;
  return (isJudged ? others : [mover]).some((seat) => heldBy(seat, member));
}

export const isUnderWay = ({ phase }: State): boolean =>
  phase === Phase.STARTING || phase === Phase.PLAYING;

export const givesNames = ({ access, givenNames }: State): boolean =>
  givenNames || access !== Access.PRIVATE;

export const hasFreeSeat = (state: State): boolean =>
  state.seats.some(
    (seat, i) => !seat.member && (!!state.finished || !state.places.includes(i + 1)),
  );

/** Whether a finished game may be followed by another. At a table that ends with the round. */
export const mayPlayAgain = ({ table }: State): boolean =>
  !table || table.round?.phase === Phase.PLAYING;

/**
 * Each seat's place as a group counts it, which a record does not hold: those who finished, and then
 * the rest by their squares. A game that does not count has none.
 */
export function ranksOf({ seats, places, moves, winner, timeUp }: GameRecord): number[] {
  if (!(timeUp ? moves.length : winner)) return [];
  const scores = seats.map(({ square }, i) =>
    places.includes(i + 1) ? Number.MAX_SAFE_INTEGER - places.indexOf(i + 1) : square,
  );
  return scores.map((own) => 1 + scores.filter((other) => other > own).length);
}

/** Whether a member has results in a group, which would not follow them to another seat. */
export const hasPlayedAtTable = ({ table }: State, member: number): boolean =>
  !!table?.standings.some((standing) => standing.member === member && standing.games > 0);
