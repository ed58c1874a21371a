// A dialog that asks before something is done that cannot be undone.
import type { JSX } from "preact";
import { text } from "../text/first";
import { Button } from "./controls";
import { Dialog } from "./dialog";
import { Sentence } from "./sentence";

export interface Asked {
  title: string;
  sentence: string;
  /** What the button that agrees says. */
  verb: string;
  act(): unknown;
}

/** `names` are the players' names that may be in the sentence. It closes once it has acted. */
export function Question(props: Asked & { names?: string[]; onClose(): void }): JSX.Element {
  const { title, sentence, verb, act, names = [], onClose } = props;
  const agree = async (): Promise<void> => {
    await act();
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        <Sentence words={sentence} names={names} />
      </p>
      <div class="pair">
        <Button onClick={onClose}>{text.confirm.cancel}</Button>
        <Button class="danger" onClick={agree}>
          {verb}
        </Button>
      </div>
    </Dialog>
  );
}
