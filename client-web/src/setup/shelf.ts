// The playable boards that were made in the editor on this device.
import { signal } from "@preact/signals";
import { readList, writeStored } from "../storage";

const KEY = "ladders.shelf";
const BOARDS_KEPT = 24;

const read = (): string[] => readList<string>(KEY, (packed) => typeof packed === "string");

/** Packed, the newest first. */
export const shelf = signal(read());

addEventListener("storage", () => {
  shelf.value = read();
});

function write(boards: string[]): void {
  shelf.value = boards.slice(0, BOARDS_KEPT);
  writeStored("device", KEY, shelf.value);
}

/** Puts a board first, in place of its `earlier` version. */
export const shelve = (packed: string, earlier?: string): void =>
  write([packed, ...shelf.value.filter((other) => other !== packed && other !== earlier)]);

export const unshelve = (packed: string): void =>
  write(shelf.value.filter((other) => other !== packed));
