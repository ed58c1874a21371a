// Keeps the latest playable version of each board on the picker's shelf.

import type { BoardReport } from "@ladders/client/proto";
import { useLayoutEffect } from "preact/hooks";
import { pack } from "../setup/packed-board";
import { shelve } from "../setup/shelf";
import { type Analysis, analyse } from "./analysis";
import { countOf } from "./draft";
import { draft } from "./history";
import { isPreset } from "./presets";

/** The version of the present board that its next one replaces. */
let shelved: string | undefined;

/** What follows is another board, and is shelved beside this one. */
export function startAnother(): void {
  shelved = undefined;
}

function keep({ board, rules }: BoardReport): void {
  if (!board || !rules || countOf(board) === 0 || isPreset({ board, rules })) return;
  const packed = pack({ board, rules });
  shelve(packed, shelved);
  shelved = packed;
}

export function useShelving({ report }: Analysis): void {
  useLayoutEffect(() => report && keep(report), [report]);
  // The last change before leaving has had no analysis yet.
  useLayoutEffect(() => () => void analyse(draft.value).then(keep, () => {}), []);
}
