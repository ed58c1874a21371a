import type { JSX } from "preact";
import type { Session } from "../room/session";
import { text } from "../text/page";

/** Word of a lost connection. It takes the place of what follows it in the top bar. */
export function Trouble({ session }: { session: Session }): JSX.Element {
  const trouble = session.interruption.value;
  return (
    <div class="trouble" aria-live="polite">
      {trouble && <p class={`pill ${trouble}`}>{text.trouble[trouble]}</p>}
    </div>
  );
}
