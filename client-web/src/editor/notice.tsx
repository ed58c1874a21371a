// The outcome of the latest action on the whole board. It goes when the draft changes.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { editorText as text } from "../text/rest";
import { Button, IconButton } from "../ui/controls";
import { draft } from "./history";

interface Fix {
  label: string;
  work(): Promise<string>;
}

/** A failure that one press can fix. */
export class FixableError extends Error {
  constructor(
    message: string,
    readonly fix: Fix,
  ) {
    super(message);
  }
}

const notice = signal<string | Error>("");

export function announce(outcome: string | Error): void {
  notice.value = outcome;
}

const dismiss = (): void => announce("");
draft.subscribe(dismiss);

/** Says what the work resolves to, or why it failed. */
export function attempt(work: Promise<string>): Promise<void> {
  dismiss();
  return work.then(announce, announce);
}

export function EditorNotice(): JSX.Element {
  // One may be left from before the editor was last closed.
  useLayoutEffect(dismiss, []);
  const outcome = notice.value;
  const failed = outcome instanceof Error;
  return (
    <div class="editor-notices" role="status">
      {outcome && (
        <div class={`card editor-notice ${failed ? "problem" : "note"}`}>
          <p>{failed ? outcome.message : outcome}</p>
          <IconButton icon="close" class="small" label={text.dismiss} onClick={dismiss} />
          {outcome instanceof FixableError && (
            <Button class="small brand" onClick={() => outcome.fix.work().then(announce, announce)}>
              {outcome.fix.label}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
