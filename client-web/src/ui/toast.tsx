// Sentences that show for a few seconds and need no answer. In a rush, the later ones wait.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Sentence } from "./sentence";

const SHOWN_MS = 5000;
const SHOWN_AT_ONCE = 3;

interface Message {
  words: string;
  names: string[];
}

const queue = signal<Message[]>([]);

/** `names` are the players' names that may be in it. */
export function toast(words: string, names: string[] = []): void {
  queue.value = [...queue.peek().filter((other) => other.words !== words), { words, names }];
}

/** What was said in one room means nothing on the next screen. */
export function clearToasts(): void {
  queue.value = [];
}

function Pill({ message }: { message: Message }): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(() => {
      queue.value = queue.value.filter((other) => other !== message);
    }, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <p class="pill">
      <Sentence {...message} />
    </p>
  );
}

export function Toast(): JSX.Element {
  return (
    <div class="toasts" aria-live="polite">
      {queue.value.slice(0, SHOWN_AT_ONCE).map((message) => (
        <Pill key={message.words} message={message} />
      ))}
    </div>
  );
}
