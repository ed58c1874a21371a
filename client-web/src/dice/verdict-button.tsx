// The dice check's verdict, with its explanation a tap away.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text/page";
import { Button } from "../ui/controls";
import { CopyButton } from "../ui/copy";
import { Dialog } from "../ui/dialog";
import type { DiceCheck } from "./check";
import { reasonFor } from "./reason";

const ICONS = {
  verified: "shield",
  consistent: "check",
  forged: "warning",
  unsupported: "help",
} as const;
const words = text.check;

export function VerdictButton({ check }: { check: DiceCheck }): JSX.Element {
  const [shown, setShown] = useState(false);
  const verdict = check.verdict.value;
  if (!verdict) {
    const failure = check.failure.value && (check.lost ? words.lost : words.failed);
    return (
      <Button class="small" disabled={!failure || check.lost} onClick={() => check.run()}>
        {failure ?? words.checking}
      </Button>
    );
  }
  const title = words.verdicts[verdict.kind];
  return (
    <>
      <Button
        icon={ICONS[verdict.kind]}
        class={`small ${verdict.kind}`}
        onClick={() => setShown(true)}
      >
        {title}
      </Button>
      {shown && (
        <Dialog title={title} onClose={() => setShown(false)}>
          <p class={verdict.kind === "forged" ? "problem" : "note"}>{reasonFor(verdict)}</p>
          {verdict.kind !== "unsupported" && <p>{words.how}</p>}
          <p class="hint">{words.limits}</p>
          <p class="hint">
            {words.command}{" "}
            <code
              translate={false}
            >{`ladders verify ${location.origin}/api/games/${check.id}`}</code>
          </p>
          <CopyButton value={`${location.origin}/g/${check.id}`} label={words.copyLink} />
        </Dialog>
      )}
    </>
  );
}
