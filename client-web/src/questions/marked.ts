// Which answer's mark is on show.
import { Answer } from "@ladders/client/proto";
import { effect, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Animator, Marked } from "../play/animator";
import { markMs } from "../play/clips";

/** The mark, and a function that puts it away. It has its own clock, for where nothing is animated. */
export function useMarked(animator: Animator): [Marked | undefined, () => void] {
  const shown = useSignal<Marked | undefined>(undefined);
  const putAway = (): void => {
    shown.value = undefined;
  };
  /** A person who was wrong needs time to read the right answer, however quick the next player is. */
  const isHeld = (): boolean => {
    const move = shown.peek()?.move;
    const seat = move && animator.settled.peek()?.seats[move.seat - 1];
    return move?.answer === Answer.WRONG && !seat?.bot && !seat?.covered;
  };
  // A component's own effects run a frame late, when a bot may already have answered too.
  useLayoutEffect(() => {
    let seen = animator.marked.peek();
    return effect(() => {
      const [latest, moving] = [animator.marked.value, animator.clip.value?.motion];
      const isNew = latest !== seen;
      seen = latest;
      if (isHeld()) return;
      if (isNew || moving) shown.value = isNew ? latest : undefined;
    });
  }, [animator]);
  useEffect(() => {
    const timer = shown.value && setTimeout(putAway, markMs(shown.value.move));
    return () => clearTimeout(timer);
  }, [shown.value]);
  return [shown.value, putAway];
}
