// Each seat's chance to win, which the server works out.

import { Phase, type State } from "@ladders/client/proto";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { fetchOdds } from "../api";
import { storedSignal } from "../storage";
import { tabVisible } from "../visible";
import type { Animator } from "./animator";

export const chancesShown = storedSignal("ladders.chances", true);

export interface Odds {
  /** For each position, each seat's chance from 0 to 1. */
  chances: number[][];
  exact: boolean;
}

const SHORTEST_GAP_MS = 400;

export async function fetchChances(states: State[]): Promise<Odds> {
  const positions = states.map(({ seats, next }) => ({
    squares: seats.map(({ square }) => square),
    owing: seats.flatMap(({ owesTurn }, i) => (owesTurn ? [i + 1] : [])),
    next,
  }));
  const report = await fetchOdds({ board: states[0]?.board, rules: states[0]?.rules, positions });
  return { chances: report.chances.map(({ win }) => win), exact: report.exact };
}

/** The odds from where the animation has got to. One request is out at a time. */
export function useOdds(animator: Animator): Odds | undefined {
  const odds = useSignal<Odds | undefined>(undefined);
  const busy = useSignal(false);
  const asked = useRef("");
  useSignalEffect(() => {
    const state = animator.settled.value;
    if (!chancesShown.value || state?.phase !== Phase.PLAYING || !state.next) {
      odds.value = undefined;
      asked.current = "";
      return;
    }
    const moment = [state.commitment, state.rolls].join();
    if (busy.value || !tabVisible.value || moment === asked.current) return;
    asked.current = moment;
    busy.value = true;
    // The game goes on without its chances if the server is too busy for them.
    void fetchChances([state])
      .catch(() => undefined)
      .then((answer) => {
        if (asked.current) odds.value = answer;
        setTimeout(() => {
          busy.value = false;
        }, SHORTEST_GAP_MS);
      });
  });
  return odds.value;
}
