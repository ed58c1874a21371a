// Which answer's mark is on show.
import { Answer } from "@ladders/client/proto";
import { effect, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Animator, Marked } from "../play/animator";
import { markMs } from "../play/clips";

/**
 * The mark, and a function that puts it away. Most give way to the next, or to a moving piece. That
 * of a person's wrong answer has its full time, for them to read the right one, however quick bots are.
 */
export function useMarked(animator: Animator): [Marked | undefined, () => void] {
  const shown = useSignal<Marked | undefined>(undefined);
  const seen = useRef(animator.marked.peek());
  const putAway = (): void => {
    shown.value = undefined;
  };
  const isPersons = ({ move }: Marked): boolean => {
    const seat = animator.settled.peek()?.seats[move.seat - 1];
    return !seat?.bot && !seat?.covered;
  };
  const follow = (): void => {
    const latest = animator.marked.value;
    const present = shown.peek();
    const isHeld = present?.move.answer === Answer.WRONG && isPersons(present);
    const isNew = latest !== seen.current;
    seen.current = latest;
    if (isNew && (!isHeld || !latest || isPersons(latest))) shown.value = latest;
    if (animator.clip.value?.motion && !isHeld) putAway();
  };
  // A component's own effects run a frame late, when a bot may already have answered too.
  useLayoutEffect(() => effect(follow), [animator]);
  useEffect(() => {
    const timer = shown.value && setTimeout(putAway, markMs(shown.value.move));
    return () => clearTimeout(timer);
  }, [shown.value]);
  return [shown.value, putAway];
}
