// A game in words, the same as the terminal's.
import {
  Colour,
  type Delta,
  type Finished,
  FirstPlayer,
  type Move,
  type PastMove,
  type Seat,
  type State,
} from "@ladders/client/proto";
import { finalSeats, rulesOf } from "@ladders/client/state";
import { narration as say } from "../text/narration";
import { isThrow, rollsAgain } from "./move";

/** A line of the log. It keeps its names and colour, whoever has the seats later. */
export interface Line {
  words: string;
  names: string[];
  colour: Colour;
  /** A screen reader has heard it already, and is not to announce it again. */
  quiet?: boolean;
}

/** With `mover`, the line has that seat's colour. */
const lineAbout = (seats: Seat[], words: string, mover = 0): Line => ({
  words,
  names: seats.map(({ name }) => name),
  colour: seats[mover - 1]?.colour ?? Colour.UNSPECIFIED,
});

const nameOf = (seats: Seat[], seat: number): string => seats[seat - 1]?.name ?? "";

function describeRoll(move: Move, seats: Seat[]): string {
  const sentences = [say.rolls(nameOf(seats, move.seat), move.dice)];
  let from = seats[move.seat - 1]?.square ?? 0;
  for (const [i, { kind }] of move.steps.entries()) {
    if (i > 0 && isThrow(kind.case)) sentences.push(say.doubleMove);
    if (kind.case === "bump") sentences.push(say.bump(nameOf(seats, kind.value)));
    else if (kind.case) {
      sentences.push(say[kind.case](from, kind.value));
      from = kind.value;
    }
  }
  if (rollsAgain(move)) sentences.push(say.again(nameOf(seats, move.seat)));
  return sentences.join(" ");
}

/** `seats` are as they were before the move. */
function narrateMove(move: Move, seats: Seat[]): Line[] {
  const covered = seats[move.seat - 1]?.covered ? [say.covered(nameOf(seats, move.seat))] : [];
  return [
    ...[...covered, describeRoll(move, seats)].map((words) => lineAbout(seats, words, move.seat)),
    ...move.skipped.map((seat) => lineAbout(seats, say.skipped(nameOf(seats, seat)))),
  ];
}

function narrateStart(first: number, state: State, seats = state.seats): Line {
  const spun = rulesOf(state).firstPlayer === FirstPlayer.ROULETTE;
  return lineAbout(seats, say.starts(nameOf(seats, first), spun));
}

function narrateStanding(state: State): Line {
  const seats = finalSeats(state);
  return lineAbout(seats, seats.map(({ name, square }) => say.standsOn(name, square)).join(" "));
}

function narrateEnd(finished: Finished, state: State): Line {
  const seats = finalSeats({ ...state, finished });
  const { winner } = finished;
  return lineAbout(seats, winner ? say.wins(nameOf(seats, winner)) : say.noWinner);
}

export function narrateEvent(event: Delta["event"], before: State): Line[] {
  switch (event.case) {
    case "move":
      return narrateMove(event.value, before.seats);
    case "started":
      return [narrateStart(event.value.first, before)];
    case "finished":
      return [narrateEnd(event.value, before)];
    default:
      return [];
  }
}

/** What has happened since `logged`, an earlier state of this game, or else since its start. */
export function narrateMissed(logged: State | undefined, state: State, recent: PastMove[]): Line[] {
  const missed = state.rolls - (logged?.rolls ?? 0);
  const known = missed > 0 ? recent.slice(-missed) : [];
  const unknown = missed - known.length;
  const lines: Line[] = [];
  // A log with no move in it says only where everyone stands, and does not count the missing.
  if (unknown > 0 && (logged || known.length > 0)) lines.push(lineAbout([], say.notShown(unknown)));
  if (unknown === 0 && state.first && !logged?.first) {
    lines.push(narrateStart(state.first, state, known[0]?.seats));
  }
  for (const { move, seats } of known) {
    if (move) lines.push(...narrateMove(move, seats));
  }
  if (missed > 0) lines.push(narrateStanding(state));
  if (state.finished && !logged?.finished) lines.push(narrateEnd(state.finished, state));
  return lines;
}
