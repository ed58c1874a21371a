// What both the animation and the log read from a move.
import type { Move } from "@ladders/client/proto";

export const rollsAgain = (move: Move): boolean =>
  move.next === move.seat && move.skipped.length === 0;

export const isThrow = (kind?: string): boolean =>
  kind === "walk" || kind === "bounce" || kind === "stay";
