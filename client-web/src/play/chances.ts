// Each seat's chance to win, which the server works out.

import { Phase, type State } from "@ladders/client/proto";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { fetchOdds } from "../api";
import { remembered } from "../storage";
import { tabVisible } from "../visible";
import type { Stage } from "./stage";

export const chancesShown = remembered("ladders.chances", true);

export interface Outlook {
  /** For each position, each seat's chance from 0 to 1. */
  chances: number[][];
  exact: boolean;
}

const SHORTEST_GAP_MS = 400;

export async function fetchOutlook(states: State[]): Promise<Outlook> {
  const positions = states.map(({ seats, next }) => ({
    squares: seats.map(({ square }) => square),
    owing: seats.flatMap(({ owesTurn }, i) => (owesTurn ? [i + 1] : [])),
    next,
  }));
  const report = await fetchOdds({ board: states[0]?.board, rules: states[0]?.rules, positions });
  return { chances: report.chances.map(({ win }) => win), exact: report.exact };
}

/** The outlook from where the animation has got to. One request is out at a time. */
export function useOutlook(stage: Stage): Outlook | undefined {
  const outlook = useSignal<Outlook | undefined>(undefined);
  const busy = useSignal(false);
  const asked = useRef("");
  useSignalEffect(() => {
    const state = stage.settled.value;
    if (!chancesShown.value || state?.phase !== Phase.PLAYING || !state.next) {
      outlook.value = undefined;
      asked.current = "";
      return;
    }
    const moment = [state.commitment, state.rolls].join();
    if (busy.value || !tabVisible.value || moment === asked.current) return;
    asked.current = moment;
    busy.value = true;
    // The game goes on without its chances if the server is too busy for them.
    void fetchOutlook([state])
      .catch(() => undefined)
      .then((answer) => {
        if (asked.current) outlook.value = answer;
        setTimeout(() => {
          busy.value = false;
        }, SHORTEST_GAP_MS);
      });
  });
  return outlook.value;
}
