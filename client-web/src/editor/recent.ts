// The last board of each editor tab, so that one tab's work does not overwrite another's.
import { signal } from "@preact/signals";
import { forget, keep, keys, recall } from "../storage";

const PREFIX = "editor-board:";
const TAB_KEY = "editor-key";
const MAX_BOARDS = 12;

interface Entry {
  packed: string;
  time: number;
}

// A duplicated tab gets a copy of this one's storage, and must not get its key. So the key is
// stored only while the page is away, as it is during a reload.
const ownKey = recall<string>("tab", TAB_KEY) ?? PREFIX + Math.random().toString(36).slice(2);
forget("tab", TAB_KEY);
addEventListener("pagehide", () => keep("tab", TAB_KEY, ownKey));
addEventListener("pageshow", () => forget("tab", TAB_KEY));

const newestFirst = (): (Entry & { key: string })[] =>
  keys("device")
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({ key, packed: "", time: 0, ...recall<Entry>("device", key) }))
    .sort((a, b) => b.time - a.time);

const distinct = (): string[] => [...new Set(newestFirst().map(({ packed }) => packed))];

/** Packed, the newest first. */
export const recent = signal(distinct());

addEventListener("storage", () => {
  recent.value = distinct();
});

export function keepRecent(packed: string): void {
  keep("device", ownKey, { packed, time: Date.now() } satisfies Entry);
  for (const { key } of newestFirst().slice(MAX_BOARDS)) forget("device", key);
  recent.value = distinct();
}
