// A game in words, the same as the terminal's.
import {
  Answer,
  Colour,
  type Delta,
  Enter,
  type Finished,
  FirstPlayer,
  type Move,
  type PastMove,
  type Rules,
  type Seat,
  type State,
  ThirdInARow,
} from "@ladders/client/proto";
import { boardOf, finalSeats, lastSquare, rulesOf, type Variant } from "@ladders/client/state";
import { quizText, narration as say, text } from "../text/first";
import { isThrow, meetsExtraTurn, rollsAgain } from "./move";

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

/** Why a throw was not played at all, if it was not. */
function hindrance(move: Move, rules: Rules): string | undefined {
  const step = move.steps[0]?.kind;
  if (move.answer === Answer.WRONG && step?.case === "stay") return quizText.stays(step.value);
  if (move.distance || move.answer) return undefined;
  if (step?.case === "bump") return say.thirdGoesBack;
  if (step?.case !== "stay") return undefined;
  const lost = rules.thirdInARow === ThirdInARow.LOSE_TURN && !rollsAgain(move);
  if (lost && meetsExtraTurn(move, rules)) return say.thirdStays(step.value);
  const keptOut = rules.enter === Enter.TOP && step.value === 0 && !move.dice.includes(rules.sides);
  return keptOut ? say.keptOut(rules.sides) : undefined;
}

function describeRoll(move: Move, seats: Seat[], variant: Variant): string {
  const name = nameOf(seats, move.seat);
  const why = hindrance(move, rulesOf(variant));
  const sentences = [say.rolls(name, move.dice, move.distance)];
  if (move.answer) sentences.push(move.answer === Answer.RIGHT ? quizText.right : quizText.wrong);
  if (why) sentences.push(why);
  let from = seats[move.seat - 1]?.square ?? 0;
  for (const [i, { kind }] of why ? [] : move.steps.entries()) {
    if (i > 0 && isThrow(kind.case)) sentences.push(say.doubleMove);
    if (kind.case === "bump") sentences.push(say.bump(nameOf(seats, kind.value)));
    else if (kind.case) {
      sentences.push(say[kind.case](from, kind.value));
      from = kind.value;
    }
  }
  if (rollsAgain(move)) sentences.push(say.again(name));
  if (move.next && from === lastSquare(boardOf(variant))) sentences.push(say.finished(name));
  return text.sentences(sentences);
}

/** `seats` are as they were before the move. */
function narrateMove(move: Move, seats: Seat[], variant: Variant): Line[] {
  const covered = seats[move.seat - 1]?.covered ? [say.covered(nameOf(seats, move.seat))] : [];
  const missed = move.answer === Answer.WRONG ? move.right.slice(0, 1) : [];
  return [
    ...[...covered, describeRoll(move, seats, variant)].map((words) =>
      lineAbout(seats, words, move.seat),
    ),
    ...missed.map((it) => ({
      ...lineAbout(seats, quizText.answerWas(it), move.seat),
      names: [it],
    })),
    ...move.skipped.map((seat) => lineAbout(seats, say.skipped(nameOf(seats, seat)))),
  ];
}

function narrateStart(first: number, state: State, seats = state.seats): Line {
  const spun = rulesOf(state).firstPlayer === FirstPlayer.ROULETTE;
  return lineAbout(seats, say.starts(nameOf(seats, first), spun));
}

function narrateStanding(state: State): Line {
  const seats = finalSeats(state);
  return lineAbout(
    seats,
    text.sentences(seats.map(({ name, square }) => say.standsOn(name, square))),
  );
}

function narrateEnd(finished: Finished, state: State): Line[] {
  const seats = finalSeats({ ...state, finished });
  const { winner, places, ranks, timeUp } = finished;
  if (timeUp) {
    const ranked = ranks.map((rank, i) => ({ rank, name: nameOf(seats, i + 1) }));
    const told = ranked.sort((a, b) => a.rank - b.rank).map((it) => say.placed(it.name, it.rank));
    return [lineAbout(seats, text.sentences([say.timeUp, ...told]))];
  }
  const rest = places.map((seat, i) => say.placed(nameOf(seats, seat), i + 1)).slice(1);
  return [winner ? say.wins(nameOf(seats, winner)) : say.noWinner, text.sentences(rest)]
    .filter(Boolean)
    .map((words) => lineAbout(seats, words));
}

export function narrateEvent(event: Delta["event"], before: State): Line[] {
  switch (event.case) {
    case "move":
      return narrateMove(event.value, before.seats, before);
    case "started":
      return [narrateStart(event.value.first, before)];
    case "finished":
      return narrateEnd(event.value, before);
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
    if (move) lines.push(...narrateMove(move, seats, state));
  }
  if (missed > 0) lines.push(narrateStanding(state));
  if (state.finished && !logged?.finished) lines.push(...narrateEnd(state.finished, state));
  return lines;
}
