// When a room's countdown starts afresh, and from what; and when a group's round ends.
import { Access, type Delta, Phase, type Round, type State } from "./proto.js";
import { now } from "./time.js";

const QUICK_WAIT_SECONDS = 10;
const REMATCH_WAIT_SECONDS = 20;

/** The seconds on the clock after `event`: 0 if it is off, and nothing if it runs on as before. */
export function freshSeconds(event: Delta["event"], after: State): number | undefined {
  if (event.case === "configured") return undefined;
  if (event.case === "seated" && !event.value.freshClock) return undefined;
  if (after.phase === Phase.PLAYING) return after.asked ? after.answerSeconds : after.turnSeconds;
  if (after.rematch.length > 0 && after.finished) return REMATCH_WAIT_SECONDS;
  return after.phase === Phase.LOBBY && after.access === Access.QUICK ? QUICK_WAIT_SECONDS : 0;
}

/** What to add to a time by the server's clock, which now reads `nowMs`, for one by performance.now(). */
export const clockOffsetAt = (nowMs: bigint): number => now() - Number(nowMs);

/** When the round's time is up, by performance.now(). Nothing while its clock is stopped or off. */
export const roundDeadline = ({ endsAtMs }: Round, clockOffset: number): number | undefined =>
  endsAtMs ? Number(endsAtMs) + clockOffset : undefined;
