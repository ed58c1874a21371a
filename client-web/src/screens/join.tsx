// The way into somebody else's room by its code.

import { codeIn } from "@ladders/client/code";
import type { JSX } from "preact";
import { enterRoom } from "../room/navigation";
import { text } from "../text/first";
import { Button } from "../ui/controls";

const words = text.join;

interface CodeProps {
  code: string;
  onInput(code: string): void;
  onEnter(): void;
}

export function Entries({ code, full }: { code: string; full?: boolean }): JSX.Element {
  return (
    <>
      <Button
        class="small brand"
        disabled={!code || full}
        onClick={() => enterRoom(code, { watching: false })}
      >
        {words.join}
      </Button>
      <Button class="small" disabled={!code} onClick={() => enterRoom(code, { watching: true })}>
        {words.watch}
      </Button>
    </>
  );
}

export function CodeField({ code, onInput, onEnter }: CodeProps): JSX.Element {
  return (
    <div class="code-field">
      <input
        class="field"
        aria-label={text.invite.code}
        placeholder={words.placeholder}
        value={code}
        translate={false}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && onEnter()}
      />
      <Entries code={codeIn(code)} />
    </div>
  );
}
