import type { JSX } from "preact";
import { text } from "../text/page";
import { Button } from "./controls";
import { toast } from "./toast";

// A plain-HTTP page has no navigator.clipboard, and this older way works everywhere.
function copy(value: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement("textarea"), { value, readOnly: true });
  field.className = "sr-only";
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

export function CopyButton({ value, label }: { value: string; label: string }): JSX.Element {
  return (
    <Button
      icon="copy"
      class="small"
      onClick={({ currentTarget }) => toast(copy(value, currentTarget) ? text.copied : value)}
    >
      {label}
    </Button>
  );
}
