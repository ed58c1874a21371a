// A room, at whatever point it has reached.
import type { JSX } from "preact";
import { Phase } from "../proto";
import type { Session } from "../room/session";
import { text } from "../text/page";
import { Game } from "./game";
import { Lobby } from "./lobby";
import { Ended, Notice } from "./notice";

export function Room({ session }: { session: Session }): JSX.Element {
  const state = session.stage.settled.value;
  const trouble = session.trouble.value;
  if (session.ended.value) return <Ended refusal={session.ended.value} code={session.code.value} />;
  if (!state) return <Notice passing sentence={trouble ? text.unreachableYet : text.connecting} />;
  const Screen = state.phase === Phase.LOBBY && !session.isLocal ? Lobby : Game;
  return (
    <>
      <Screen session={session} state={state} />
      <div class="toasts" aria-live="polite">
        {trouble && <p class="pill">{text.trouble[trouble]}</p>}
      </div>
    </>
  );
}
