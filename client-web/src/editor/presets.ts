// The presets, as the server has them.
import type { Board, BoardReport } from "@ladders/client/proto";
import { computed } from "@preact/signals";
import { fetchBoard } from "../api";
import { PRESETS } from "../setup/board-choice";
import { pack, unpack } from "../setup/packed-board";
import { storedSignal } from "../storage";
import { boardName } from "../text/board-name";
import { editorText as text } from "../text/rest";
import type { Draft } from "./draft";

/** Packed, by name. They are stored so that they are known at once after a reload, and offline. */
const stored = storedSignal<Record<string, string>>("editor-presets", {});
const presets = computed(() => Object.values(stored.value).map(unpack));

export const isPreset = (draft: Draft): boolean =>
  Object.values(stored.value).includes(pack(draft));

export const presetDescribedBy = ({ description }: Board): Draft | undefined =>
  presets.value.find((preset) => preset?.board.description === description);

/** A board's name and description. While they are a preset's, they are in the page's language. */
export function wordsOf(board: Board): Pick<Board, "name" | "description"> {
  const preset = presetDescribedBy(board)?.board.name;
  const description = Object.entries(text.presetDescriptions).find(([name]) => name === preset);
  return description ? { name: boardName(board), description: description[1] } : board;
}

/** Whether it has a preset's description and other rules, as a file or a link may. */
export function isMisdescribed({ board, rules }: Draft): boolean {
  const preset = presetDescribedBy(board);
  return preset !== undefined && pack({ board, rules: preset.rules }) !== pack({ board, rules });
}

export async function fetchPreset(name: string): Promise<BoardReport> {
  const report = await fetchBoard({ source: { case: "preset", value: name } });
  const { board, rules } = report;
  if (board && rules) stored.value = { ...stored.value, [name]: pack({ board, rules }) };
  return report;
}

/** A preset may come in a link or a file too, so the editor must know them all. */
export function learnPresets(): void {
  void Promise.allSettled(PRESETS.filter((name) => !stored.value[name]).map(fetchPreset));
}
