// What the animation, the log and the odds read from a move.
import { type Move, type Rules, Trigger } from "@ladders/client/proto";

export const rollsAgain = (move: Move): boolean =>
  move.next === move.seat && move.skipped.length === 0;

export const isThrow = (kind?: string): boolean =>
  kind === "walk" || kind === "bounce" || kind === "stay";

/** Whether its throw is one that the rules give another turn for. */
export function meetsExtraTurn({ dice }: Move, { extraTurn, sides }: Rules): boolean {
  const allShow = (face?: number): boolean => dice.every((shown) => shown === face);
  if (extraTurn === Trigger.TOP) return allShow(sides);
  return extraTurn === Trigger.DOUBLES && dice.length > 1 && allShow(dice[0]);
}
