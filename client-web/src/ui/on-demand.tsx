// Parts of the page that are not in the first load, and are fetched when they are first shown.
import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { text } from "../text/first";
import { Button } from "./controls";

/** A browser remembers a failed import, and an upgraded server has a new name for the script. */
export function ReloadButton(): JSX.Element {
  return (
    <Button class="primary" onClick={() => location.reload()}>
      {text.tryAgain}
    </Button>
  );
}

function Gap({ failed }: { failed: boolean }): JSX.Element | null {
  return failed ? (
    <div class="stack">
      <p class="problem">{text.unreachable}</p>
      <ReloadButton />
    </div>
  ) : null;
}

/** The component that `load` gives. `StandIn` is shown until then, and if it cannot be fetched. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  StandIn: FunctionComponent<{ failed: boolean }> = Gap,
): FunctionComponent<Props> {
  const outcome = signal<{ Part?: FunctionComponent<Props> } | undefined>(undefined);
  let asked = false;
  const fetchPart = async (): Promise<void> => {
    asked = true;
    outcome.value = { Part: await load().catch(() => undefined) };
  };
  return (props) => {
    if (!asked) void fetchPart();
    const Part = outcome.value?.Part;
    return Part ? <Part {...props} /> : <StandIn failed={outcome.value !== undefined} />;
  };
}

/** For a part's own styles, which come as text in its script so that they arrive no sooner. */
export function adoptStyles(css: string): void {
  const styles = new CSSStyleSheet();
  styles.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
}
