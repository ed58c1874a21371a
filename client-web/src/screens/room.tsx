// A room, at whatever point it has reached.

import { Phase } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Stage } from "../play/stage";
import type { Session } from "../room/session";
import { text } from "../text/page";
import { Game } from "./game";
import { Lobby } from "./lobby";
import { Ended, Notice } from "./notice";
import { OpenQuestion } from "./questions";
import { ResultCard } from "./result";

/** Joins the session to the view of its game. Neither knows the other. */
function useStage(session: Session): Stage {
  const stage = useMemo(() => new Stage(), [session]);
  useLayoutEffect(() => {
    const detach = session.attach(stage);
    return () => {
      detach();
      stage.stop();
    };
  }, [session, stage]);
  return stage;
}

function LobbyOrGame({ session }: { session: Session }): JSX.Element {
  const stage = useStage(session);
  const state = stage.settled.value;
  if (!state) {
    const sentence = session.interruption.value ? text.unreachableYet : text.connecting;
    return <Notice passing sentence={sentence} />;
  }
  const result = session.results.shownOver(state);
  return (
    <>
      <div inert={result !== undefined}>
        {state.phase === Phase.LOBBY && !session.isLocal ? (
          <Lobby session={session} state={state} />
        ) : (
          <Game session={session} state={state} stage={stage} />
        )}
      </div>
      {result && <ResultCard key={result.check} session={session} state={state} result={result} />}
      <OpenQuestion state={session.state.value ?? state} />
    </>
  );
}

export function Room({ session }: { session: Session }): JSX.Element {
  const refusal = session.ended.value;
  if (refusal) return <Ended refusal={refusal} code={session.code.value} />;
  return <LobbyOrGame session={session} />;
}
