// The draft, with all that can be undone and redone. It outlives the page.

import type { Board, Rules } from "@ladders/client/proto";
import { computed, signal } from "@preact/signals";
import { pack, unpack } from "../setup/packed-board";
import { readStored, writeStored } from "../storage";
import { BLANK, countOf, type Draft, fitted } from "./draft";
import { presetDescribedBy } from "./presets";
import { keepRecent } from "./recent";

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
  readStored<History>("tab", KEY) ??
    readStored<History>("device", KEY) ?? { drafts: [pack(BLANK)], at: 0 },
);
writeStored("tab", KEY, kept.value);

/** The field whose typing made the latest change, if one did. */
let typingIn: string | undefined;

export const packed = computed(() => kept.value.drafts[kept.value.at] ?? "");

/** With what lies past the last square, which comes back if the board grows. */
const whole = computed(() => unpack(packed.value) ?? BLANK);

/** What is shown, analysed, saved, shared and played. */
export const draft = computed((): Draft => ({ ...whole.value, board: fitted(whole.value.board) }));

/** How many snakes, ladders and marks lie past the last square. */
export const overflow = computed(() => countOf(whole.value.board) - countOf(draft.value.board));

export const canUndo = computed(() => kept.value.at > 0);
export const canRedo = computed(() => kept.value.at < kept.value.drafts.length - 1);

function commit(history: History, field?: string): void {
  typingIn = field;
  kept.value = history;
  writeStored("tab", KEY, history);
  writeStored("device", KEY, history);
  keepRecent(packed.value);
}

/** Makes a step that can be undone. A run of typing in one `field` is one step. */
export function replaceDraft(next: Draft, field?: string): void {
  const step = pack(next);
  if (step === packed.value) return;
  const { drafts, at } = kept.value;
  const before = drafts.slice(0, field && field === typingIn ? at : at + 1).slice(-MAX_UNDO);
  commit({ drafts: [...before, step], at: before.length }, field);
}

export function changeWords(field: "name" | "description", words: string): void {
  const { board, rules } = whole.value;
  replaceDraft({ board: { ...board, [field]: words }, rules }, field);
}

/** A preset's description is not true of another game, so it goes. */
function changeGame({ board, rules }: Draft): void {
  if (pack({ board, rules }) === packed.value) return;
  const description = presetDescribedBy(board) ? "" : board.description;
  replaceDraft({ board: { ...board, description }, rules });
}

/** `edit` is given the board with what lies past its last square. */
export const changeBoard = (edit: (board: Board) => Board): void =>
  changeGame({ ...whole.value, board: edit(whole.value.board) });

export const changeRules = (rules: Rules): void => changeGame({ ...whole.value, rules });

export function undo(): void {
  if (canUndo.value) commit({ ...kept.value, at: kept.value.at - 1 });
}

export function redo(): void {
  if (canRedo.value) commit({ ...kept.value, at: kept.value.at + 1 });
}
