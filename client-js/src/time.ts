// Timers and the monotonic clock. Every runtime has these globals, but ECMAScript's types do not.
declare function setTimeout(run: () => void, ms: number): unknown;
declare function clearTimeout(timer: unknown): void;
declare const performance: { now(): number };

export const now = (): number => performance.now();

/** Returns a function that cancels it. */
export function startTimer(ms: number, run: () => void): () => void {
  const timer = setTimeout(run, ms);
  return () => clearTimeout(timer);
}

export const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => startTimer(ms, resolve));
