// JSON in the browser's storage. If the browser refuses, nothing is stored and the page works on.
import { type Signal, signal } from "@preact/signals";

/** "tab" lasts through a reload; "device" lasts until the user clears it. */
export type Scope = "tab" | "device";

function attempt<T>(scope: Scope, use: (storage: Storage) => T): T | undefined {
  try {
    return use(scope === "tab" ? sessionStorage : localStorage);
  } catch {
    return undefined;
  }
}

export const readStored = <T>(scope: Scope, key: string): T | undefined =>
  attempt(scope, (storage) => JSON.parse(storage.getItem(key) ?? "null") ?? undefined);

export const writeStored = (scope: Scope, key: string, value: unknown): void =>
  attempt(scope, (storage) => storage.setItem(key, JSON.stringify(value)));

export const removeStored = (scope: Scope, key: string): void =>
  attempt(scope, (storage) => storage.removeItem(key));

export const storedKeys = (scope: Scope): string[] => attempt(scope, Object.keys) ?? [];

/** The sound items of a list on the device. What is stored may be damaged, or another version's. */
export function readList<T>(key: string, isSound: (item?: T) => boolean): T[] {
  const stored = readStored("device", key);
  return Array.isArray(stored) ? stored.filter(isSound) : [];
}

/** A signal whose value outlives the page. It starts afresh if what is stored is not sound. */
export function storedSignal<T>(
  key: string,
  initial: T,
  isSound = (stored: T): boolean => typeof stored === typeof initial,
): Signal<T> {
  const stored = readStored<T>("device", key) ?? initial;
  const value = signal(isSound(stored) ? stored : initial);
  value.subscribe((latest) => writeStored("device", key, latest));
  return value;
}
