// The Roll button, and the keys that press it.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { play } from "../sound";
import { text } from "../text/first";
import { shield } from "../ui/double-tap";
import type { RoomProps } from "./seats";
import { isDue, useTurnKeys } from "./turn";

const words = text.game;

/** So that Space rolls, or the arrows reach the options. It does nothing on another's turn, or under a dialog or a result. */
export const focusRoll = (): void =>
  document.querySelector<HTMLElement>(".roll, .options")?.focus();

function isRollKey({ key, code, target }: KeyboardEvent): boolean {
  // A Cyrillic layout has no R, so the key where QWERTY has it counts too.
  const isR = key.toLowerCase() === "r" || code === "KeyR";
  return isR || (key === " " && target === document.body);
}

export function RollButton({ session, state }: RoomProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [sent, setSent] = useState(0);
  const { turn } = state;
  const enabled = isDue({ session, state }) && sent !== turn;
  const resultShown = session.results.shownOver(state) !== undefined;
  const roll = async (event: MouseEvent): Promise<void> => {
    // With no animation to wait for, an option, an answer or the next person's button is here at once.
    if (session.mySeats.length > 1 || state.rules?.choice || state.quiz) shield(event);
    setSent(turn);
    if (!(await session.request({ case: "roll", value: { turn } }))) setSent(0);
  };
  // A disabled button loses the focus, so it is handed back when each turn comes round.
  useEffect(() => {
    if (enabled && !document.activeElement?.closest(".emotes .card, form")) focusRoll();
  }, [enabled, resultShown]);
  useEffect(() => {
    if (enabled && !session.isLocal) play("yourTurn");
  }, [enabled, session]);
  useTurnKeys(enabled, button, (event) => isRollKey(event) && button.current?.click());
  return (
    <button
      type="button"
      class="button primary big roll"
      disabled={!enabled}
      onClick={roll}
      // A held Enter would roll for everyone on the device in turn.
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      ref={button}
    >
      {words.roll}
    </button>
  );
}
