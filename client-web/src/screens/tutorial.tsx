// The rules of the game at hand, one picture for each.
import type { Variant } from "@ladders/client/state";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { currentSession } from "../room/navigation";
import { boardChoice, resolveBoard } from "../setup/board-choice";
import { text } from "../text/first";
import { Dialog } from "../ui/dialog";
import { onDemand } from "../ui/on-demand";
import { useAnswer } from "../ui/use-answer";

const variantOnScreen = signal<Variant | undefined>(undefined);

/** For a screen that shows a board without being in a room. */
export function useTutorialFor({ board, rules }: Variant): void {
  useLayoutEffect(() => {
    variantOnScreen.value = { board, rules };
    return () => {
      variantOnScreen.value = undefined;
    };
  }, [board, rules]);
}

const Lessons = onDemand(async () => (await import("../rules/lessons")).Lessons);

export function Tutorial({ onClose }: { onClose(): void }): JSX.Element {
  const { value: variant, error } = useAnswer<Variant>(
    async () =>
      currentSession.value?.state.value ?? variantOnScreen.value ?? resolveBoard(boardChoice.value),
    [],
  );
  return (
    <Dialog title={text.settings.tutorialTitle} onClose={onClose} class="wide">
      {error && <p class="problem">{error.message}</p>}
      <Lessons variant={variant} />
    </Dialog>
  );
}
