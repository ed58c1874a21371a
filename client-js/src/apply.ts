// A room's state follows from its deltas alone, as room.proto describes. No state is changed in
// place, so a caller can hold an earlier one while the room moves on.
import { create } from "@bufbuild/protobuf";
import {
  type Delta,
  type Record as GameRecord,
  type Move,
  Phase,
  type Seat,
  type Seated,
  type State,
  StateSchema,
} from "./proto.js";
import { boardOf, lastSquare, rulesOf, seatAt } from "./state.js";

export function withSeat(state: State, number: number, change: Partial<Seat>): State {
  const seats = state.seats.map((seat, i) => (i + 1 === number ? { ...seat, ...change } : seat));
  return { ...state, seats };
}

const withoutThrow = ({ rolled: _, asked: __, ...state }: State): State => state;

function afterMove(before: State, move: Move): State {
  let state = withoutThrow(before);
  for (const { kind } of move.steps) {
    if (kind.case === "bump") state = withSeat(state, kind.value, { square: 0 });
    else if (kind.case === "miss") state = withSeat(state, move.seat, { owesTurn: true });
    else if (kind.case) state = withSeat(state, move.seat, { square: kind.value });
  }
  for (const seat of move.skipped) state = withSeat(state, seat, { owesTurn: false });
  const placed =
    rulesOf(state).places && seatAt(state, move.seat).square === lastSquare(boardOf(state));
  return {
    ...state,
    places: placed ? [...state.places, move.seat] : state.places,
    next: move.next,
    turn: state.turn + 1,
    rolls: state.rolls + 1,
    lastMove: move,
  };
}

/** The fields that a `seated` event replaces, and that outlast a game. */
function seating(source: Seated | State): Omit<Seated, "$typeName" | "freshClock"> {
  const { seats, host, hostAway, turnSeconds, closed, asleep } = source;
  const { removed, givenNames, rematch, botLevel, table, answerSeconds } = source;
  const terms = { turnSeconds, answerSeconds, closed, givenNames, botLevel };
  return { seats, host, hostAway, asleep, removed, rematch, ...terms, ...(table && { table }) };
}

/** The state after `delta`, or nothing if it comes from a later release than this client. */
export function apply(state: State, { event }: Delta): State | undefined {
  switch (event.case) {
    case "move":
      return event.value.steps.every((step) => step.kind.case)
        ? afterMove(state, event.value)
        : undefined;
    case "rolled":
      return { ...state, rolled: event.value };
    case "asked":
      return { ...withoutThrow(state), asked: event.value };
    case "opened": {
      const { commitment, board, rules, revision, access, quiz } = event.value;
      const opened = { commitment, board, rules, revision, access, quiz };
      const kept = { ...seating(state), turn: Math.max(state.turn, 1) };
      return create(StateSchema, { ...kept, ...opened, phase: Phase.LOBBY });
    }
    case "configured": {
      const { board, rules, revision, quiz } = event.value;
      const { quiz: _, ...rest } = state;
      return { ...rest, board, rules, revision, ...(quiz && { quiz }) };
    }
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
    case "finished": {
      const cleared = { paused: false, next: 0 };
      return { ...withoutThrow(state), ...cleared, phase: Phase.FINISHED, finished: event.value };
    }
    default:
      return undefined;
  }
}

/** A recorded game before its first move and after each one. */
export function statesOf(record: GameRecord): State[] {
  const { board, rules, first, commitment } = record;
  // The score counts this game, and would give its end away.
  const cleared = { square: 0, owesTurn: false, away: false, covered: false, wins: 0 };
  const seats = record.seats.map((seat) => ({ ...seat, ...cleared }));
  const start = { board, rules, seats, commitment, first, next: first, phase: Phase.PLAYING };
  let state = create(StateSchema, start);
  const states = [state];
  for (const move of record.moves) {
    state = afterMove(state, move);
    states.push(state);
  }
  return states;
}
