// A room's state follows from its deltas alone, as room.proto describes. States are never changed
// in place, so the animation can hold an earlier one while the room moves on.
import { create } from "@bufbuild/protobuf";
import {
  Access,
  type Board,
  BoardSchema,
  type Delta,
  type Record as GameRecord,
  type Move,
  Phase,
  type Rules,
  RulesSchema,
  type Seat,
  type Seated,
  SeatSchema,
  type State,
  StateSchema,
} from "../proto";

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

/** The seats that a game is told of. Once it is over they stay, whoever comes or goes. */
export const finalSeats = ({ finished, seats }: State): Seat[] =>
  finished?.seats.length ? finished.seats : seats;

export interface Variant {
  board?: Board;
  rules?: Rules;
}

export const isSameVariant = (a: Variant, b: Variant): boolean =>
  JSON.stringify([a.board, a.rules]) === JSON.stringify([b.board, b.rules]);

/** Those who play from one member's device. */
export const namesOf = (state: State, member: number): string[] =>
  state.seats.filter((seat) => heldBy(seat, member)).map(({ name }) => name);

export const isUnderWay = ({ phase }: State): boolean =>
  phase === Phase.STARTING || phase === Phase.PLAYING;

export const givesNames = ({ access, givenNames }: State): boolean =>
  givenNames || access !== Access.PRIVATE;

export const hasRoom = (state: State): boolean =>
  state.seats.some((seat) => isEmpty(seat) || isServerBot(seat));

export function withSeat(state: State, number: number, change: Partial<Seat>): State {
  const seats = state.seats.map((seat, i) => (i + 1 === number ? { ...seat, ...change } : seat));
  return { ...state, seats };
}

export function afterMove(before: State, move: Move): State {
  let state = before;
  for (const { kind } of move.steps) {
    if (kind.case === "bump") state = withSeat(state, kind.value, { square: 0 });
    else if (kind.case === "miss") state = withSeat(state, move.seat, { owesTurn: true });
    else if (kind.case) state = withSeat(state, move.seat, { square: kind.value });
  }
  for (const seat of move.skipped) state = withSeat(state, seat, { owesTurn: false });
  return {
    ...state,
    next: move.next,
    turn: state.turn + 1,
    rolls: state.rolls + 1,
    lastMove: move,
  };
}

/** The fields that a `seated` event replaces, and that outlast a game. */
function seating(source: Seated | State): Omit<Seated, "$typeName" | "freshClock"> {
  const { seats, host, hostAway, turnSeconds, closed, asleep } = source;
  const { removed, givenNames, rematch } = source;
  return { seats, host, hostAway, turnSeconds, closed, asleep, removed, givenNames, rematch };
}

/** The state after `delta`, or nothing if it comes from a later release than this page. */
export function apply(state: State, { event }: Delta): State | undefined {
  switch (event.case) {
    case "move":
      return event.value.steps.every((step) => step.kind.case)
        ? afterMove(state, event.value)
        : undefined;
    case "opened": {
      const { commitment, board, rules, access } = event.value;
      const kept = { ...seating(state), turn: Math.max(state.turn, 1) };
      return create(StateSchema, { ...kept, commitment, board, rules, access, phase: Phase.LOBBY });
    }
    case "configured":
      return { ...state, board: event.value.board, rules: event.value.rules };
    case "seated":
      return { ...state, ...seating(event.value) };
    case "locked":
      return { ...state, phase: Phase.STARTING, seats: event.value.seats };
    case "stirred":
      return { ...state, stirs: [...state.stirs, event.value] };
    case "started": {
      const { first, stirs } = event.value;
      return { ...state, phase: Phase.PLAYING, first, next: first, stirs };
    }
    case "paused":
      return { ...state, paused: event.value.paused };
    case "finished":
      return { ...state, phase: Phase.FINISHED, finished: event.value, paused: false, next: 0 };
    default:
      return undefined;
  }
}

/** A recorded game before its first move and after each one. */
export function history(record: GameRecord): State[] {
  const { board, rules, first, commitment } = record;
  const cleared = { square: 0, owesTurn: false, away: false, covered: false };
  const seats = record.seats.map((seat) => ({ ...seat, ...cleared }));
  const opening = { board, rules, seats, commitment, first, next: first, phase: Phase.PLAYING };
  let state = create(StateSchema, opening);
  const states = [state];
  for (const move of record.moves) {
    state = afterMove(state, move);
    states.push(state);
  }
  return states;
}
