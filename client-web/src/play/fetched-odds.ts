// The chances on the cards of a replay.
import type { Record as GameRecord } from "@ladders/client/proto";
import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { tabVisible } from "../visible";
import type { Animator } from "./animator";
import { fetchChances, type Odds, showsChances } from "./chances";

const SHORTEST_GAP_MS = 400;

/** Asks for the odds from where a replay has got to. One request is out at a time. */
export function useFetchedOdds(record: GameRecord, animator: Animator): Odds | undefined {
  const odds = useSignal<Odds | undefined>(undefined);
  const busy = useSignal(false);
  const asked = useRef<number | undefined>(undefined);
  useSignalEffect(() => {
    const state = animator.settled.value;
    if (!state || record.asked || !showsChances(state)) {
      odds.value = undefined;
      asked.current = undefined;
      return;
    }
    if (busy.value || !tabVisible.value || state.rolls === asked.current) return;
    asked.current = state.rolls;
    busy.value = true;
    // The replay goes on without its chances if the server is too busy for them.
    void fetchChances(record, [state])
      .catch(() => [])
      .then(([answer]) => {
        if (asked.current !== undefined) odds.value = answer;
        setTimeout(() => {
          busy.value = false;
        }, SHORTEST_GAP_MS);
      });
  });
  return odds.value;
}
