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

/** A signal whose value outlives the page. */
export function storedSignal<T>(key: string, initial: T): Signal<T> {
  const value = signal(readStored<T>("device", key) ?? initial);
  value.subscribe((latest) => writeStored("device", key, latest));
  return value;
}
