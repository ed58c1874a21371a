// A move as a list of short animations, called clips. Each shows only what the piece has reached.

import { withSeat } from "@ladders/client/apply";
import { Answer, type Asking, type Move, type State } from "@ladders/client/proto";
import { boardOf, lastSquare, seatAt } from "@ladders/client/state";
import { CELL, centre, type Point } from "../art/geometry";
import { courseOf } from "../art/jumps";
import type { SignKind } from "../art/sign";
import { wheelAngle } from "../art/wheel";
import type { Sound } from "../sound";
import { isThrow, rollsAgain } from "./move";

/** A sign above one seat's piece. */
export interface PieceSign {
  seat: number;
  sign: SignKind;
}

/** What changes from frame to frame. */
export interface Motion {
  /** A piece between squares. */
  flight?: Point & { seat: number; tilt: number };
  /** How far the dice are through their tumble, from 0 to 1. */
  tumble?: number;
  /** The roulette's angle in degrees. */
  wheel?: number;
}

export interface Clip {
  /** Infinity holds the animation, until whoever made the clip sets it to 0. */
  ms: number;
  /** Where the pieces stand while it plays. */
  state: State;
  pieceSign?: PieceSign;
  sound?: Sound;
  /** The options are still on the board, and this one has been taken. */
  taken?: number;
  /** It is a hop to this square. */
  hopsTo?: number;
  /** It is played even with reduced motion, and never sped up to catch up. */
  kept?: boolean;
  /** `t` runs from 0 to 1. */
  motion?: (t: number) => Motion;
}

const HOP_MS = 170;
const LONGEST_WALK_MS = 1500;
const SIGN_MS = 600;
// A bot may choose before its dice have come to rest here, and its options must be seen too.
const TAKEN_MS = { person: 250, bot: 700 };

const easeInOut = (t: number): number => t * t * (3 - 2 * t);

const arc = (from: Point, to: Point, height: number, t: number): Point => ({
  x: from.x + (to.x - from.x) * t,
  y: from.y + (to.y - from.y) * t - height * 4 * t * (1 - t),
});

export function rouletteClips(before: State, first: number): Clip[] {
  const angle = wheelAngle(first, before.seats.length) + 3 * 360;
  // Equal angles take ever longer, so one tick for each makes the wheel sound as it slows.
  const ticks = 18;
  const timeAt = (tick: number): number => 1 - Math.cbrt(1 - tick / ticks);
  const spin = Array.from({ length: ticks }, (_, tick): Clip => {
    const [start, length] = [timeAt(tick), timeAt(tick + 1) - timeAt(tick)];
    const motion = (t: number): Motion => ({ wheel: angle * (1 - (1 - start - length * t) ** 3) });
    return { ms: 2400 * length, state: before, sound: "tick", motion };
  });
  const state = { ...before, next: first };
  return [...spin, { ms: 900, state, sound: "again", motion: () => ({ wheel: angle }) }];
}

export const throwClips = (state: State): Clip[] => [
  { ms: 480, state, sound: "dice", motion: (tumble) => ({ tumble }) },
  { ms: 220, state },
];

/** How long an answer's mark is shown. After a wrong one there is the right one to read. */
export const markMs = ({ answer, right }: Move): number =>
  answer === Answer.RIGHT ? 1000 : Math.min(2400 + 60 * right.join().length, 8000);

const markClip = (state: State, move: Move): Clip => ({
  ms: markMs(move),
  state,
  sound: move.answer === Answer.RIGHT ? "again" : "bounce",
});

/** The throw, or if that has been shown, the option that was taken. */
export function openingClips(state: State, { seat, distance }: Move | Asking): Clip[] {
  if (!state.rolled) return throwClips(state);
  const { bot, covered } = seatAt(state, seat);
  return [{ ms: TAKEN_MS[bot || covered ? "bot" : "person"], state, taken: distance }];
}

export function moveClips(before: State, move: Move): Clip[] {
  const { seat } = move;
  const board = boardOf(before);
  const clips = before.asked ? [markClip(before, move)] : openingClips(before, move);
  let state = before;
  const here = (): number => seatAt(state, seat).square;

  const showSign = (sign: SignKind, sound: Sound, over = seat, ms = SIGN_MS): void => {
    clips.push({ ms, state, sound, pieceSign: { seat: over, sign } });
  };
  const carry = (
    who: number,
    square: number,
    clip: Pick<Clip, "ms" | "sound" | "pieceSign" | "hopsTo">,
    path: (t: number) => Point & { tilt: number },
  ): void => {
    clips.push({ ...clip, state, motion: (t) => ({ flight: { seat: who, ...path(t) } }) });
    state = withSeat(state, who, { square });
  };
  const total = move.distance || move.dice.reduce((sum, face) => sum + face, 0);
  let count = 0;
  const hopTo = (goal: number): void => {
    while (here() !== goal) {
      const square = here() + Math.sign(goal - here());
      const [from, to] = [centre(board, here()), centre(board, square)];
      const ms = Math.min(HOP_MS, LONGEST_WALK_MS / total);
      const pieceSign = { seat, sign: ++count };
      carry(seat, square, { ms, sound: "hop", pieceSign, hopsTo: square }, (t) => ({
        ...arc(from, to, CELL * 0.35, t),
        tilt: Math.sign(to.x - from.x) * 10 * Math.sin(Math.PI * t),
      }));
    }
  };
  const ride = (to: number, sound: "ladder" | "snake"): void => {
    const jump = { from: here(), to };
    const course = courseOf(board, jump);
    const rows = Math.abs(to - jump.from) / board.columns;
    clips.push({ ms: 160, state });
    carry(seat, to, { ms: Math.min(600 + 90 * rows, 1300), sound }, (t) => ({
      ...course(easeInOut(t)),
      tilt: sound === "ladder" ? 9 * Math.sin(t * Math.PI * 8) : -22 * Math.sin(t * Math.PI),
    }));
  };
  const bump = (victim: number): void => {
    const [from, to] = [centre(board, here()), centre(board, 0)];
    showSign("bump", "bump", seat, 250);
    carry(victim, 0, { ms: 750, pieceSign: { seat, sign: "bump" } }, (t) => ({
      ...arc(from, to, CELL * 1.2, t),
      tilt: 720 * t,
    }));
  };

  for (const [i, { kind }] of move.steps.entries()) {
    if (i > 0 && isThrow(kind.case)) {
      count = 0;
      showSign("double", "again");
    }
    switch (kind.case) {
      case "walk":
        hopTo(kind.value);
        break;
      case "bounce":
        hopTo(lastSquare(board));
        showSign("bounce", "bounce", seat, 420);
        hopTo(kind.value);
        break;
      case "stay":
        showSign("stay", "stay");
        break;
      case "ladder":
      case "snake":
        ride(kind.value, kind.case);
        break;
      case "miss":
        showSign("missed", "miss");
        state = withSeat(state, seat, { owesTurn: true });
        break;
      case "bump":
        bump(kind.value);
    }
  }
  if (rollsAgain(move)) showSign("extra", "again");
  for (const skipped of move.skipped) showSign("missed", "miss", skipped);
  return clips;
}
