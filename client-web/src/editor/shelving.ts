// Keeps the latest playable version of each board on the picker's shelf.

import type { BoardReport } from "@ladders/client/proto";
import { useLayoutEffect } from "preact/hooks";
import "../screens/last-setup";
import { boardChoice } from "../setup/board-choice";
import { pack } from "../setup/packed-board";
import { shelve } from "../setup/shelf";
import { type Analysis, analyse } from "./analysis";
import { countOf } from "./draft";
import { canRedo, draft, packed } from "./history";
import { isPreset } from "./presets";

/** One board, through all its changes. */
interface Lineage {
  /** Its version on the shelf, which the next replaces. */
  shelved?: string;
}

/** That of each draft, since Undo and Redo can cross from one board to another. */
const lineages = new Map<string, Lineage>();
let present: Lineage = {};
/** It was shelved at an earlier visit, and may have been taken off since. */
const firstDraft = packed.value;

packed.subscribe((step) => {
  present = lineages.get(step) ?? (canRedo.peek() ? {} : present);
  lineages.set(step, present);
});

/** The next change makes another board, which is shelved beside this one. */
export function startAnother(): void {
  present = {};
}

function keep({ board, rules }: BoardReport): void {
  if (!board || !rules || countOf(board) === 0 || isPreset({ board, rules })) return;
  const [earlier, latest] = [present.shelved, pack({ board, rules })];
  present.shelved = latest;
  if (latest === earlier || (!earlier && packed.value === firstDraft)) return;
  shelve(latest, earlier);
  const { base } = boardChoice.value;
  if (typeof base !== "string" && pack(base) === earlier)
    boardChoice.value = { base: { board, rules } };
}

export function useShelving({ report }: Analysis): void {
  useLayoutEffect(() => report && keep(report), [report]);
  // The last change before leaving has had no analysis yet.
  useLayoutEffect(() => () => void analyse(draft.value).then(keep, () => {}), []);
}
