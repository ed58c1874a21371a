// What rolling and choosing have in common.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../text/page";
import type { RoomProps } from "./seats";

/** Whether the room awaits from this device just what `state`, the one on show, does. */
export function isDue({ session, state }: RoomProps): boolean {
  const live = session.state.value;
  const current = live?.turn === state.turn && !live.rolled === !state.rolled;
  return (
    current && session.mySeats.includes(state.next) && !state.paused && !session.interruption.value
  );
}

/** While `due`, the tab's title says so, and plain keys reach `onKey` unless `control` is covered. */
export function useTurnKeys(
  due: boolean,
  control: RefObject<HTMLElement>,
  onKey: (event: KeyboardEvent) => void,
): void {
  useLayoutEffect(() => {
    if (!due) return;
    document.title = text.game.titleOnTurn;
    const listener = (event: KeyboardEvent): void => {
      const { repeat, ctrlKey, metaKey, altKey } = event;
      if (repeat || ctrlKey || metaKey || altKey || control.current?.closest("[inert]")) return;
      onKey(event);
    };
    addEventListener("keydown", listener);
    return () => {
      document.title = text.title;
      removeEventListener("keydown", listener);
    };
  }, [due]);
}
