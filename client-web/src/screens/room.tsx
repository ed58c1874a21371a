// A room, at whatever point it has reached.
import type { JSX } from "preact";
import { Phase } from "../proto";
import type { Session } from "../room/session";
import { text } from "../text/page";
import { Game } from "./game";
import { Lobby } from "./lobby";
import { Ended, Notice } from "./notice";
import { OpenQuestion } from "./questions";
import { ResultCard } from "./result";

export function Room({ session }: { session: Session }): JSX.Element {
  const state = session.stage.settled.value;
  const trouble = session.trouble.value;
  if (session.ended.value) return <Ended refusal={session.ended.value} code={session.code.value} />;
  if (!state) return <Notice passing sentence={trouble ? text.unreachableYet : text.connecting} />;
  const Screen = state.phase === Phase.LOBBY && !session.isLocal ? Lobby : Game;
  const result = session.results.over(state);
  return (
    <>
      <div inert={result !== undefined}>
        <Screen session={session} state={state} />
      </div>
      {result && <ResultCard key={result.check} session={session} state={state} result={result} />}
      <OpenQuestion state={session.state.value ?? state} />
    </>
  );
}
