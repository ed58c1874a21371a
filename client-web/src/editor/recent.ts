// The last board of each editor tab, so that one tab's work does not overwrite another's.
import { signal } from "@preact/signals";
import { readStored, removeStored, storedKeys, writeStored } from "../storage";

const PREFIX = "editor-board:";
const TAB_KEY = "editor-key";
const MAX_BOARDS = 12;

interface SavedBoard {
  packed: string;
  time: number;
}

// A duplicated tab gets a copy of this one's storage, and must not get its key. So the key is
// stored only while the page is away, as it is during a reload.
const ownKey = readStored<string>("tab", TAB_KEY) ?? PREFIX + Math.random().toString(36).slice(2);
removeStored("tab", TAB_KEY);
addEventListener("pagehide", () => writeStored("tab", TAB_KEY, ownKey));
addEventListener("pageshow", () => removeStored("tab", TAB_KEY));

const newestFirst = (): (SavedBoard & { key: string })[] =>
  storedKeys("device")
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({ key, packed: "", time: 0, ...readStored<SavedBoard>("device", key) }))
    .sort((a, b) => b.time - a.time);

const distinct = (): string[] => [...new Set(newestFirst().map(({ packed }) => packed))];

/** Packed, the newest first. */
export const recent = signal(distinct());

addEventListener("storage", () => {
  recent.value = distinct();
});

export function keepRecent(packed: string): void {
  writeStored("device", ownKey, { packed, time: Date.now() } satisfies SavedBoard);
  for (const { key } of newestFirst().slice(MAX_BOARDS)) removeStored("device", key);
  recent.value = distinct();
}
