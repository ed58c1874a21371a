// A line that says what came of an action, beside the control that began it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Said {
  sentence: string;
  failed: boolean;
}

interface Notifier {
  notice: Said;
  say: (sentence: string) => void;
  /** Says what the work resolves to, or why it failed. */
  attempt: (work: Promise<string>) => void;
}

export function useNotice(): Notifier {
  const [notice, setNotice] = useState({ sentence: "", failed: false });
  const say = (sentence: string): void => setNotice({ sentence, failed: false });
  const attempt = (work: Promise<string>): void => {
    say("");
    work.then(say, ({ message }: Error) => setNotice({ sentence: message, failed: true }));
  };
  return { notice, say, attempt };
}

export function Notice({ notice }: { notice: Said }): JSX.Element {
  return (
    <p class={`editor-notice ${notice.failed ? "problem" : "hint"}`} role="status">
      {notice.sentence}
    </p>
  );
}
