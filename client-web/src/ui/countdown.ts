import { useEffect, useState } from "preact/hooks";

/** The whole seconds left until a time on performance.now(), kept up to date. */
export function useSecondsLeft(deadline?: number): number | undefined {
  const [, redraw] = useState({});
  const left = deadline === undefined ? 0 : Math.max(deadline - performance.now(), 0);
  useEffect(() => {
    const timer = left > 0 ? window.setTimeout(() => redraw({}), (left % 1000) + 1) : 0;
    return () => clearTimeout(timer);
  });
  return deadline === undefined ? undefined : Math.ceil(left / 1000);
}
