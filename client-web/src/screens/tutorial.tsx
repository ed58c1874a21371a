// The rules of the game at hand, one picture for each.
import { boardOf, rulesOf, type Variant } from "@ladders/client/state";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { currentSession } from "../room/navigation";
import { lessons } from "../rules/lessons";
import { boardChoice, resolveBoard } from "../setup/board-choice";
import { text } from "../text/page";
import { Dialog } from "../ui/dialog";
import { useAnswer } from "../ui/use-answer";

/** Set by a screen that shows a board without being in a room. */
export const variantOnScreen = signal<Variant | undefined>(undefined);

const words = text.tutorial;

export function Tutorial({ onClose }: { onClose(): void }): JSX.Element {
  const { value: variant, error } = useAnswer<Variant>(
    async () =>
      currentSession.value?.state.value ?? variantOnScreen.value ?? resolveBoard(boardChoice.value),
    [],
  );
  return (
    <Dialog title={words.title} onClose={onClose} class="wide">
      {error && <p class="problem">{error.message}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol class="lessons" tabIndex={0}>
        {variant &&
          lessons(boardOf(variant), rulesOf(variant), "screen").map(([picture, sentence]) => (
            <li>
              <div class="picture">{picture}</div>
              <p>{sentence}</p>
            </li>
          ))}
      </ol>
    </Dialog>
  );
}
