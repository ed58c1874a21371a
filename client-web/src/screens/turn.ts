// What rolling, choosing and answering have in common.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../text/first";
import type { RoomProps } from "./seats";

/** Whether the room is still waiting for what `state`, the one on show, is. */
export function isCurrent({ session, state }: RoomProps): boolean {
  const live = session.state.value;
  const sameStep = !live?.rolled === !state.rolled && !live?.asked === !state.asked;
  return live?.turn === state.turn && sameStep && !state.paused && !session.interruption.value;
}

/** Whether the room awaits from this device a roll or a choice. */
export const isDue = ({ session, state }: RoomProps): boolean =>
  isCurrent({ session, state }) && !state.asked && session.mySeats.includes(state.next);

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
