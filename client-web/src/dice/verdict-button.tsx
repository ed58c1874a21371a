// The dice check's verdict, with its explanation a tap away.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text/first";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { onDemand } from "../ui/on-demand";
import type { DiceCheck } from "./check";

const ICONS = {
  verified: "shield",
  consistent: "check",
  forged: "warning",
  unsupported: "help",
} as const;
const words = text.check;

const Explanation = onDemand(async () => (await import("./explanation")).Explanation);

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
          <Explanation id={check.id} verdict={verdict} />
        </Dialog>
      )}
    </>
  );
}
