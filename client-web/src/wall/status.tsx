// What is keeping a table from playing, if anything is.

import type { TableView } from "@ladders/client/group-client";
import { Phase, type State } from "@ladders/client/proto";
import { seatAt } from "@ladders/client/state";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { text } from "../text/first";
import { wallText } from "../text/rest";

const words = wallText.status;

/** A person who takes longer than this is holding the table up. */
const SLOW_SECONDS = { roll: 15, answer: 45 };

/** How long the table has waited for a person, once that is too long. */
export function useHoldUp({ state, since }: TableView): number | undefined {
  const [, redraw] = useState({});
  const { member, covered } = seatAt(state, state.next);
  const waiting = member > 0 && !covered && !state.paused && !state.asleep;
  const slowMs = SLOW_SECONDS[state.asked ? "answer" : "roll"] * 1000;
  const ms = performance.now() - since;
  useEffect(() => {
    if (!waiting) return undefined;
    const untilChange = Math.max(slowMs - ms, 1000 - (ms % 1000));
    const timer = setTimeout(() => redraw({}), untilChange + 1);
    return () => clearTimeout(timer);
  });
  return waiting && ms >= slowMs ? Math.floor(ms / 1000) : undefined;
}

function describe({ seats, finished, paused, asleep, phase, table }: State): string | undefined {
  if (seats.every(({ member }) => !member)) return words.empty;
  if (finished) return finished.timeUp ? words.timeUp : words.finished;
  if (paused) return text.game.paused;
  if (asleep) return words.asleep;
  return phase !== Phase.PLAYING && table?.round?.phase === Phase.PLAYING
    ? words.starting
    : undefined;
}

/** `heldUp` is from `useHoldUp`. */
export function Status({ state, heldUp }: { state: State; heldUp?: number }): JSX.Element | null {
  if (heldUp) {
    return (
      <p class="status held-up">
        <Icon name="clock" />
        {words.waited(heldUp)}
      </p>
    );
  }
  const said = describe(state);
  return said ? <p class="status">{said}</p> : null;
}
