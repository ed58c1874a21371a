// In a game on one device, asks each bot to play as soon as the last move has been seen.
import { isServerBot, seatAt } from "@ladders/client/state";
import { effect } from "@preact/signals";
import { type Animator, reducedMotion } from "../../play/animator";
import type { Session } from "../../room/session";
import { tabVisible } from "../../visible";

/** Each is divided by the speed. With no animation, or with a question, there is more to take in. */
const GAP_MS = { usual: 400, slow: 1600 };

/** Goes on until the function that it returns is called. */
export const startHurrying = (session: Session, animator: Animator, speed: number): (() => void) =>
  effect(() => {
    const state = session.state.value;
    if (!state || state !== animator.settled.value || animator.clip.value) return;
    const stopped = state.paused || session.interruption.value || !tabVisible.value;
    if (stopped || !isServerBot(seatAt(state, state.next))) return;
    const gap = GAP_MS[state.asked || reducedMotion.matches ? "slow" : "usual"];
    const timer = setTimeout(
      () => session.request({ case: "roll", value: { turn: state.turn, forBot: true } }),
      gap / speed,
    );
    return () => clearTimeout(timer);
  });
