import { useEffect, useState } from "preact/hooks";

/** A keyboard takes more of the window than this, and a browser's own bars take less. */
const LEAST_KEYBOARD_PX = 120;

/** While a keyboard covers part of the window, where the rest is, as a fixed element's style. */
export function useRoomAboveKeyboard(): { top: number; height: number } | undefined {
  const [, redraw] = useState({});
  useEffect(() => {
    const listeners = new AbortController();
    for (const type of ["resize", "scroll"]) {
      visualViewport?.addEventListener(type, () => redraw({}), listeners);
    }
    return () => listeners.abort();
  }, []);
  if (!visualViewport) return undefined;
  const { offsetTop: top, height, scale } = visualViewport;
  const covered = document.documentElement.clientHeight - height * scale;
  return covered > LEAST_KEYBOARD_PX ? { top, height } : undefined;
}
