// A sentence that shows for a few seconds and needs no answer.
import { signal } from "@preact/signals";
import type { JSX } from "preact";

const SHOWN_MS = 5000;
const message = signal("");
let timer = 0;

export function toast(words: string): void {
  message.value = words;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

export function Toast(): JSX.Element {
  return (
    <div class="toasts" aria-live="assertive">
      {message.value && <p class="pill">{message.value}</p>}
    </div>
  );
}
