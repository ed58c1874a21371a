// The draft, with all that can be undone and redone. It outlives the page.
import { computed, signal } from "@preact/signals";
import { keep, recall } from "../storage";
import { BLANK, type Draft, pack, unpack } from "./draft";

const KEY = "editor";
const MAX_UNDO = 100;

interface History {
  /** Packed, the oldest first. */
  drafts: string[];
  /** Which of them is shown. */
  at: number;
}

// A tab keeps its own work through a reload, and a new tab takes up the latest work of any.
const kept = signal(
  recall<History>("tab", KEY) ?? recall<History>("device", KEY) ?? { drafts: [pack(BLANK)], at: 0 },
);

/** The field whose typing made the latest change, if one did. */
let typingIn: string | undefined;

function settle(history: History, field?: string): void {
  typingIn = field;
  kept.value = history;
  keep("tab", KEY, history);
  keep("device", KEY, history);
}

const packed = computed(() => kept.value.drafts[kept.value.at] ?? "");

export const draft = computed(() => unpack(packed.value) ?? BLANK);
export const canUndo = computed(() => kept.value.at > 0);
export const canRedo = computed(() => kept.value.at < kept.value.drafts.length - 1);

/** Makes a step that can be undone. A run of typing in one `field` is one step. */
export function change(part: Partial<Draft>, field?: string): void {
  const next = pack({ ...draft.value, ...part });
  if (next === packed.value) return;
  const { drafts, at } = kept.value;
  const before = drafts.slice(0, field && field === typingIn ? at : at + 1).slice(-MAX_UNDO);
  settle({ drafts: [...before, next], at: before.length }, field);
}

export function undo(): void {
  if (canUndo.value) settle({ ...kept.value, at: kept.value.at - 1 });
}

export function redo(): void {
  if (canRedo.value) settle({ ...kept.value, at: kept.value.at + 1 });
}
