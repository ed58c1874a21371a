// How this device likes its games shown. None of it changes a rule.
import { signal } from "@preact/signals";
import { storedSignal } from "./storage";

export const SPEEDS = [1, 3, 8];

export const countAlong = storedSignal("ladders.count", false);
export const readAloud = storedSignal("ladders.aloud", false);
/** For a game on this device alone. */
export const speed = storedSignal("ladders.speed", 1, (stored) => SPEEDS.includes(stored));

/** A piece is waiting to be counted along. */
export const counting = signal(false);
