import type { JSX } from "preact";
import { text } from "../text/first";
import { Button } from "./controls";
import { toast } from "./toast";

// A plain-HTTP page has no navigator.clipboard, and this older way works everywhere.
export function copy(value: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement("textarea"), { value, readOnly: true });
  field.className = "sr-only";
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

interface CopyProps {
  value: string;
  label: string;
  /** What is shown if the browser will not copy. By default the value, to be copied by hand. */
  fallback?: string;
}

export function CopyButton({ value, label, fallback = value }: CopyProps): JSX.Element {
  return (
    <Button
      icon="copy"
      class="small"
      onClick={({ currentTarget }) => toast(copy(value, currentTarget) ? text.copied : fallback)}
    >
      {label}
    </Button>
  );
}
