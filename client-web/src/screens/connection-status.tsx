import type { JSX } from "preact";
import type { Session } from "../room/session";
import { text } from "../text/first";

/** Says that the connection is lost or the server has an outage. It hides the rest of the top bar. */
export function ConnectionStatus({
  session,
}: {
  session: Pick<Session, "interruption">;
}): JSX.Element {
  const interruption = session.interruption.value;
  return (
    <div class="connection-status" aria-live="polite">
      {interruption && <p class={`pill ${interruption}`}>{text.interruption[interruption]}</p>}
    </div>
  );
}
