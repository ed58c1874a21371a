// Makes a piece wait before each hop of its move. The room has made the move already, and goes on.
import { withSeat } from "@ladders/client/apply";
import { signal } from "@preact/signals";
import { reducedMotion } from "../../play/animator";
import type { Clip } from "../../play/clips";

/** For the last number to be seen and heard, before a ladder or the next player takes over. */
const REST_MS = 700;

/** The hops of one throw, up to a bounce or to whatever the piece lands on. */
export class Walk {
  /** The squares that it goes through, each with the clip that waits before the hop to it. */
  readonly steps: { square: number; wait: Clip }[] = [];
  /** How many of them have been counted. */
  readonly counted = signal(0);

  step(): void {
    const next = this.steps[this.counted.value];
    if (!next) return;
    next.wait.ms = 0;
    this.counted.value++;
  }
}

/** Each clip of a counted move, with its walk if it is part of one. */
export const countedClips = new WeakMap<Clip, Walk | undefined>();

/** The clips of a seat's move, with a wait before each hop. The sign over the piece has its square. */
export function withWaits(clips: Clip[], seat: number): Clip[] {
  const still = reducedMotion.matches;
  const played: Clip[] = [];
  let walk: Walk | undefined;
  const add = (clip: Clip): Clip => {
    played.push(clip);
    countedClips.set(clip, walk);
    return clip;
  };
  for (const [i, clip] of clips.entries()) {
    const { hopsTo: square, state } = clip;
    const motion = still ? undefined : clip.motion;
    if (!square) {
      walk = undefined;
      add({ ...clip, motion, kept: clips.slice(i).some(({ hopsTo }) => hopsTo) });
      continue;
    }
    const lastSign = walk && played.at(-1)?.pieceSign;
    walk ??= new Walk();
    walk.steps.push({
      square,
      wait: add({ ms: Infinity, state, pieceSign: lastSign, kept: true }),
    });
    const pieceSign = { seat, sign: square };
    const landed = withSeat(state, seat, { square });
    add({ ...clip, state: still ? landed : state, motion, pieceSign, kept: true });
    if (!clips[i + 1]?.hopsTo) add({ ms: REST_MS, state: landed, pieceSign, kept: true });
  }
  return played;
}
