import { useEffect } from "preact/hooks";
import { tabVisible } from "../visible";

/** Keeps the screen on. A plain-HTTP page has no such lock, and a hidden tab loses its own. */
export function useWakeLock(wanted: boolean): void {
  const held = wanted && tabVisible.value;
  useEffect(() => {
    // A device that is saving its battery refuses.
    const lock = held ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
    return () => void lock?.then((granted) => granted?.release());
  }, [held]);
}
