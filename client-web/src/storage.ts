// What the page remembers. A browser may refuse storage, and then the page forgets and plays on.
import { type Signal, signal } from "@preact/signals";

/** "tab" lasts through a reload; "device" lasts until the visitor clears it. */
export type Shelf = "tab" | "device";

function attempt<T>(shelf: Shelf, use: (storage: Storage) => T): T | undefined {
  try {
    return use(shelf === "tab" ? sessionStorage : localStorage);
  } catch {
    return undefined;
  }
}

export const recall = <T>(shelf: Shelf, key: string): T | undefined =>
  attempt(shelf, (storage) => JSON.parse(storage.getItem(key) ?? "null") ?? undefined);

export const keep = (shelf: Shelf, key: string, value: unknown): void =>
  attempt(shelf, (storage) => storage.setItem(key, JSON.stringify(value)));

export const forget = (shelf: Shelf, key: string): void =>
  attempt(shelf, (storage) => storage.removeItem(key));

export const keys = (shelf: Shelf): string[] => attempt(shelf, Object.keys) ?? [];

/** A signal whose value outlives the page. */
export function remembered<T>(key: string, initial: T): Signal<T> {
  const value = signal(recall<T>("device", key) ?? initial);
  value.subscribe((latest) => keep("device", key, latest));
  return value;
}
