// When a room's countdown starts afresh, and from what.
import { Access, type Delta, Phase, type State } from "./proto";

const QUICK_WAIT_SECONDS = 10;
const REMATCH_WAIT_SECONDS = 20;

/** The seconds on the clock after `event`: 0 if it is off, and nothing if it runs on as before. */
export function freshSeconds(event: Delta["event"], after: State): number | undefined {
  if (event.case === "configured") return undefined;
  if (event.case === "seated" && !event.value.freshClock) return undefined;
  if (after.phase === Phase.PLAYING) return after.turnSeconds;
  if (after.rematch.length > 0 && after.finished) return REMATCH_WAIT_SECONDS;
  return after.phase === Phase.LOBBY && after.access === Access.QUICK ? QUICK_WAIT_SECONDS : 0;
}
